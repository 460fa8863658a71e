import type { Manifest } from "../manifests/manifest";
import type { JsonObject } from "../support/json";
import type { PolicyInstance } from "./policy";

export interface FixtureCase {
  readonly manifest: Manifest;
  /** The exact messages. None for a document that is allowed. */
  readonly expected: readonly string[];
}

/** One folder of fixtures: documents that one policy judges, each alone, against one cluster. */
export interface Scenario {
  readonly instance: PolicyInstance;
  readonly inventory: JsonObject;
  readonly cases: readonly FixtureCase[];
}
