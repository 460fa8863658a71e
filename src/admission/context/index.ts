// What the built-in checks judge, and what they answer.
import type { JsonPath } from "../../support/json";
import type { Position } from "../../manifests";
import type { Cluster } from "../../kubernetes/cluster";
import type { Submission } from "./submission";

export type { Submission };

export interface User {
  readonly name: string;
  /** Those that were named. The server adds more, such as system:authenticated. */
  readonly groups: readonly string[];
}

/** Objects that are applied together. */
export interface AdmissionContext {
  /** In the order of the input. */
  readonly submissions: readonly Submission[];
  /** The cluster as it is. */
  readonly before: Cluster;
  /** The cluster with every submission applied, as written. */
  readonly after: Cluster;
  /** The kinds that were listed from a live cluster, so that an object which is not in `before` does not exist. */
  readonly listed: ReadonlySet<string>;
  /** Who applies them, if that is known. */
  readonly user: User | undefined;
}

/** What a built-in check has to say of one submission. Any value in it may be of the wrong type. */
export interface CheckFinding {
  readonly submission: Submission;
  /** "unchecked": the cluster will decide something that cannot be known here. */
  readonly level: "deny" | "warn" | "unchecked";
  /** One line: what is wrong, then how to fix it. */
  readonly message: string;
  /** The part to point at, from the submitted object's root. It need not exist. */
  readonly path: JsonPath;
  /** Where to point, if not at `path`. */
  readonly position?: Position;
  /** A longer fix, such as a manifest to apply. It may have several lines. */
  readonly help?: string;
  /** The workload itself is accepted, and the remark is about the Pods that it creates. */
  readonly aboutPods?: boolean;
}

/** A check that no policy could make, because it needs schemas or the whole deploy. It never throws on bad input. */
export type BuiltInCheck = (deploy: AdmissionContext) => CheckFinding[];
