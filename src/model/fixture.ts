import type { Manifest } from "../manifests/manifest";
import type { JsonObject } from "../support/json";
import type { PolicyInstance } from "./policy";

export interface FixtureCase {
  readonly manifest: Manifest;
  /** The exact messages. The list is empty for a document that is allowed. */
  readonly expected: readonly string[];
}

/** One folder of fixtures. One policy evaluates each document separately, against the same cluster state. */
export interface Scenario {
  readonly instance: PolicyInstance;
  readonly inventory: JsonObject;
  readonly cases: readonly FixtureCase[];
}
