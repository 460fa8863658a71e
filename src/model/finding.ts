import type { JsonObject, JsonPath } from "../support/json";
import type { InputNote, Rendering, SourceFile } from "../manifests/manifest";
import type { Exemption } from "./scope";
import type { Enforcement } from "../sdk";

/** The admission stages, in the order in which the API server runs them. */
export const STAGES = ["authorization", "validation", "pod-security", "policy", "quota"] as const;

export type Stage = (typeof STAGES)[number];

export interface Finding extends BaseFinding {
  readonly enforcement: Enforcement;
}

/** A finding that these exemptions suppress. */
export interface ExemptFinding extends Finding {
  readonly exemptions: readonly Exemption[];
}

export interface UnusedExemption {
  readonly exemption: Exemption;
  readonly why: "expired" | "unused";
}

/** What a policy or a built-in check reports about an object, before an enforcement action is assigned. */
export interface BaseFinding {
  readonly policy: string;
  /** The message exactly as the policy wrote it. */
  readonly message: string;
  readonly stage: Stage;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly kind: string;
  readonly namespace: string | undefined;
  readonly name: string;
  /** The path of the field from the object's root. */
  readonly path: JsonPath;
  /** Advice on how to fix it, which may span several lines. */
  readonly help?: string;
  /** True if the workload itself is admitted and the finding is about the Pods that it creates. */
  readonly aboutPods?: boolean;
  /** The chart or kustomization that rendered the object. For a chart, it lists only the affected releases. */
  readonly rendering?: Rendering;
  /** The file that `line` is in. */
  readonly source: SourceFile;
  /** The object that was checked, usually a `Manifest`. It distinguishes objects that have the same name. */
  readonly manifest: { readonly document: JsonObject };
}

export interface CheckResult {
  readonly findings: readonly Finding[];
  /** Decisions that depend on something unavailable offline, such as a webhook. */
  readonly unchecked: readonly BaseFinding[];
  readonly exempt: readonly ExemptFinding[];
  readonly idleExemptions: readonly UnusedExemption[];
  /** The stages in which at least one policy or built-in check was enabled. */
  readonly stages: readonly Stage[];
  /** The number of objects that were checked. */
  readonly objects: number;
  /** The number of files that they came from. */
  readonly files: number;
  /** The number of enabled policies and built-in checks. */
  readonly policies: number;
  readonly skipped: readonly InputNote[];
  readonly errors: readonly InputNote[];
}
