import type { JsonObject } from "../../support/json";

/** The arguments of `lookup`. An empty name asks for a list, and an empty namespace for all namespaces. */
export interface ObjectQuery {
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespace: string;
  readonly name: string;
}

export interface QueryResult {
  readonly objects: readonly JsonObject[];
  /** Why the cluster may have further objects that match, and how to find out. */
  readonly gap?: string;
}

/** What a chart can learn about the cluster. */
export interface ChartCluster {
  /** The objects that the user has given in files. */
  readonly given: readonly JsonObject[];
  lookUp(query: ObjectQuery): Promise<QueryResult>;
  /** The Secrets in which Helm has stored the revisions of a release. */
  recordsOf(release: string, namespace: string): Promise<QueryResult>;
}

const NOTHING_KNOWN: QueryResult = { objects: [], gap: "no cluster was given; use --cluster or --context" };

export const UNKNOWN_CLUSTER: ChartCluster = {
  given: [],
  lookUp: () => Promise.resolve(NOTHING_KNOWN),
  recordsOf: () => Promise.resolve(NOTHING_KNOWN),
};
