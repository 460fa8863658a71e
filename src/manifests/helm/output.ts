import { Cluster } from "../../kubernetes/cluster";
import { kindOf } from "../../kubernetes/inventory";
import { isJsonObject, type JsonObject } from "../../support/json";
import {
  type DuplicateKey,
  type HelmRelease,
  type InputNote,
  joinSets,
  type Manifest,
  type ManifestSet,
  type SourceFile,
} from "../manifest";
import { parseManifests } from "../parse";
import { type Chart, chartFileName } from "./chart";
import { withOwnership } from "./ownership";
import { helmRoleOf } from "./roles";
import { tracer } from "./trace";

/** Some versions of Helm leave the chart's name out of the path of a CRD. */
const IN_CRDS_FOLDER = /^(?!templates\/)([^/]+\/)?(charts\/[^/]+\/)*crds\//;

/** What Helm has printed for one document of a template, or for one file in crds/. */
export interface OutputPiece {
  readonly path: string;
  readonly text: string;
  readonly isFromCrds: boolean;
}

export function piecesOf(output: string): OutputPiece[] {
  const [, ...parts] = output.split(/^---\r?\n# Source: (.*)\r?\n/m);
  return parts.flatMap((path, at) =>
    at % 2 === 0
      ? { path, text: parts[at + 1] ?? "", isFromCrds: IN_CRDS_FOLDER.test(path.replaceAll("\\", "/")) }
      : [],
  );
}

/** The objects that `helm template` printed, as Helm would send them, with positions in their templates. */
export function manifestsOfOutput(output: string, chart: Chart, helm: HelmRelease): ManifestSet {
  const set = joinSets(
    piecesOf(output).map(({ path, text, isFromCrds }) => {
      const template = chart.fileAtHelmPath(path) ?? chart.file(path) ?? chart.file(chartFileName);
      const parsed = parseRendered(template ?? { name: chart.root, text: "" }, text);
      const rendering = { root: chart.root, helm, isFromCrds };
      return { ...parsed, manifests: parsed.manifests.map((manifest) => ({ ...manifest, rendering })) };
    }),
  );
  const cluster = Cluster.of(set.manifests);
  const manifests = set.manifests.map((manifest) => {
    const placed = inNamespace(manifest.document, helm.namespace, cluster);
    return { ...manifest, document: helmRoleOf(manifest) === "resource" ? withOwnership(placed, helm) : placed };
  });
  return { ...set, manifests };
}

function inNamespace(document: JsonObject, namespace: string, cluster: Cluster): JsonObject {
  const { metadata } = document;
  const { namespaced } = cluster.resourceOf(kindOf(document));
  if (!namespaced || !isJsonObject(metadata) || (metadata.namespace ?? "") !== "") return document;
  return { ...document, metadata: { ...metadata, namespace } };
}

function parseRendered(template: SourceFile, text: string): ManifestSet {
  const rendered = parseManifests({ name: template.name, text });
  const trace = tracer(template, text);
  const key = (one: DuplicateKey): DuplicateKey => ({ ...one, position: trace(one.position) });
  const note = (one: InputNote): InputNote => ({ ...one, position: one.position && trace(one.position) });
  const manifests = rendered.manifests.map((manifest): Manifest => ({
    source: template,
    document: manifest.document,
    duplicates: manifest.duplicates.map(key),
    overwrittenByMerge: manifest.overwrittenByMerge?.map(key),
    locate: (path) => trace(manifest.locate(path)),
  }));
  // Everything that a template renders is sent to the cluster, so a document that is not a manifest is an error.
  return { manifests, skipped: [], errors: [...rendered.errors, ...rendered.skipped].map(note) };
}
