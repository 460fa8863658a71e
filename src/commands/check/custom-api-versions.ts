import { stringAt, valueAt } from "../../support/json";
import { builtInKind } from "../../kubernetes/kinds";
import { arrayAt } from "../../kubernetes/review";
import type { Manifest } from "../../manifests";
import { Cluster } from "../../kubernetes/cluster";
import type { ClusterReader } from "../../toolchain/kubectl";

/** The entries of a chart's `.Capabilities.APIVersions` that come from this cluster's custom kinds. */
export async function customApiVersions(state: readonly Manifest[], reader?: ClusterReader): Promise<string[]> {
  const live = reader ? [...(await reader.discover()).kinds.values()] : [];
  const defined = Cluster.of(state)
    .list("apiextensions.k8s.io/CustomResourceDefinition")
    .flatMap(({ spec }) =>
      arrayAt(spec, "versions")
        .filter((version) => valueAt(version, "served") === true)
        .map((version) => ({
          apiVersion: `${stringAt(spec, "group") ?? ""}/${stringAt(version, "name") ?? ""}`,
          kind: stringAt(spec, "names", "kind") ?? "",
        })),
    );
  const kinds = [...live.filter(({ key }) => !builtInKind(key)), ...defined];
  return [...new Set(kinds.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`]))];
}
