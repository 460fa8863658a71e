import type { JsonObject, JsonPath } from "../support/json";
import type { InputNote, Rendering, SourceFile } from "../manifests/manifest";
import type { Exemption } from "./scope";
import type { Enforcement } from "../sdk";

/** In the API server's order. */
export const STAGES = ["authorization", "validation", "pod-security", "policy", "quota"] as const;

export type Stage = (typeof STAGES)[number];

export interface Finding extends BaseFinding {
  readonly enforcement: Enforcement;
}

/** What would have been a finding, but for these exemptions. */
export interface ExemptFinding extends Finding {
  readonly exemptions: readonly Exemption[];
}

export interface IdleExemption {
  readonly exemption: Exemption;
  readonly why: "expired" | "unused";
}

/** Something that a policy or a built-in check says of an object. */
export interface BaseFinding {
  readonly policy: string;
  /** The policy's text, unchanged. */
  readonly message: string;
  readonly stage: Stage;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly kind: string;
  readonly namespace: string | undefined;
  readonly name: string;
  /** From the object's root. */
  readonly path: JsonPath;
  /** A longer fix. It may have several lines. */
  readonly help?: string;
  /** The workload itself is accepted, and this is about the Pods that it creates. */
  readonly aboutPods?: boolean;
  /** The chart or kustomization that made the object. Of a chart's releases, only those where this holds. */
  readonly rendering?: Rendering;
  /** The file that `line` is in. */
  readonly source: SourceFile;
  /** What was judged: a `Manifest` will do. It tells apart objects of one name. */
  readonly manifest: { readonly document: JsonObject };
}

export interface CheckResult {
  readonly findings: readonly Finding[];
  /** What the cluster will decide by something that is not known here, such as a webhook. */
  readonly unchecked: readonly BaseFinding[];
  readonly exempt: readonly ExemptFinding[];
  readonly idleExemptions: readonly IdleExemption[];
  /** The stages in which a policy or a check was switched on. */
  readonly stages: readonly Stage[];
  /** How many objects were judged. */
  readonly objects: number;
  /** How many files they came from. */
  readonly files: number;
  /** How many policies and built-in checks were switched on. */
  readonly policies: number;
  readonly skipped: readonly InputNote[];
  readonly errors: readonly InputNote[];
}
