// Answers what a chart asks about the cluster, from the files of `--cluster` and from a live cluster or its snapshot.
import { Cluster } from "../../kubernetes/cluster";
import { kindOf } from "../../kubernetes/inventory";
import { matchesSelector } from "../../kubernetes/selectors";
import type { ChartCluster, ObjectQuery, QueryResult } from "../../manifests/helm/chart-cluster";
import type { Manifest } from "../../manifests/manifest";
import { type JsonObject, valueAt } from "../../support/json";
import { memoizedByKey } from "../../support/memo";
import type { ClusterReader } from "../../toolchain/kubectl";
import { objectKey } from "./snapshot/reader";

const NOT_IN_FILES = "the files of --cluster show only part of a cluster; add what it finds to them, or use --context";

/** Nothing has any other name, and it could not be part of a URL or a selector. */
const POSSIBLE_NAME = /^(?!\.\.?$)[^/%]*$/;
const POSSIBLE_NAMESPACE = /^[a-z0-9-]*$/;
const POSSIBLE_RELEASE = /^[a-z0-9.-]+$/;

export class StateForCharts implements ChartCluster {
  readonly given: readonly JsonObject[];
  private readonly files: Cluster;

  constructor(
    files: readonly Manifest[],
    private readonly reader: ClusterReader | undefined,
  ) {
    this.files = Cluster.of(files);
    this.given = this.files.objects;
  }

  readonly lookUp: (query: ObjectQuery) => Promise<QueryResult> = memoizedByKey(
    (query: ObjectQuery) => this.read(query),
    (query) => JSON.stringify(query),
  );

  async recordsOf(release: string, namespace: string): Promise<QueryResult> {
    if (!POSSIBLE_RELEASE.test(release)) return { objects: [] };
    const query = { apiVersion: "v1", kind: "Secret", namespace, name: "" };
    const { objects, gap } = await this.read(query, `owner=helm,name=${release},status!=superseded`);
    const matchLabels = { owner: "helm", name: release };
    return {
      objects: objects.filter((one) => matchesSelector({ matchLabels }, valueAt(one, "metadata", "labels"))),
      gap,
    };
  }

  /** The files override the server's objects. */
  private async read(query: ObjectQuery, selector?: string): Promise<QueryResult> {
    const key = kindOf({ ...query });
    const namespace = this.files.resourceOf(key).namespaced && query.namespace !== "" ? query.namespace : undefined;
    const named = query.name === "" ? undefined : this.files.get(key, query.name, namespace);
    if (named) return { objects: [named] };
    const listed = query.name === "" ? this.files.list(key, namespace) : [];
    const { objects, gap } = this.reader
      ? await fromServer(this.reader, query, selector)
      : { objects: [], gap: NOT_IN_FILES };
    return { objects: [...new Map([...objects, ...listed].map((one) => [objectKey(one), one])).values()], gap };
  }
}

async function fromServer(reader: ClusterReader, query: ObjectQuery, selector?: string): Promise<QueryResult> {
  const { apiVersion, kind, name } = query;
  const served = (await reader.discover()).kinds.get(kindOf({ ...query }));
  if (!served)
    return {
      objects: [],
      gap: `the cluster does not serve ${kind}, and Helm fails on an API version that is missing; test .Capabilities first`,
    };
  const namespace = served.namespaced ? query.namespace : "";
  const lacksNamespace = served.namespaced && name !== "" && namespace === "";
  if (lacksNamespace || !POSSIBLE_NAME.test(name) || !POSSIBLE_NAMESPACE.test(namespace)) return { objects: [] };
  const { objects, refusals } =
    name === ""
      ? await reader.list([{ ...served, apiVersion }], namespace || undefined, selector)
      : await reader.find([{ apiVersion, kind, metadata: { name, ...(namespace && { namespace }) } }]);
  return { objects, gap: refusals[0]?.reason };
}
