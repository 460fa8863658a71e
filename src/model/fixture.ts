import type { Manifest } from "../manifests/manifest";
import type { JsonObject } from "../support/json";
import type { PolicyInstance, PolicyOutline } from "./policy";

export interface FixtureCase {
  readonly manifest: Manifest;
  /** The exact messages. The list is empty for a document that is allowed. */
  readonly expected: readonly string[];
  /** The first minor version of Kubernetes that it holds for, and the first one that it no longer holds for. */
  readonly since?: number;
  readonly before?: number;
}

/** A policy that does not read the version behaves alike on all, so each of its fixtures applies. */
export function appliesTo({ serverMinor }: PolicyOutline, { since = 0, before = Infinity }: FixtureCase): boolean {
  return serverMinor === undefined || (since <= serverMinor && serverMinor < before);
}

/** One folder of fixtures. One policy evaluates each document separately, against the same cluster state. */
export interface Scenario {
  readonly instance: PolicyInstance;
  readonly inventory: JsonObject;
  readonly cases: readonly FixtureCase[];
}
