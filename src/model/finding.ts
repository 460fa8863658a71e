import type { JsonPath } from "../support/json";
import type { Manifest, Rendering, SourceFile } from "../manifests/manifest";
import type { InputTotals } from "./input-record";
import type { Exemption } from "./scope";
import type { Enforcement } from "../sdk";

/** The admission stages, in the order in which the API server runs them. */
export const STAGES = ["authorization", "validation", "pod-security", "policy", "quota"] as const;

export type Stage = (typeof STAGES)[number];

export interface Finding extends BaseFinding {
  readonly enforcement: Enforcement;
  /** The policy's own enforcement, if a built-in check has made it stricter. A baseline records that one. */
  readonly raisedFrom?: Enforcement;
  /** If several overlays have this finding at one place, each one's own. The first of them is this one. */
  readonly sharedBy?: readonly Finding[];
}

/** A finding that these exemptions suppress. */
export interface ExemptFinding extends Finding {
  readonly exemptions: readonly Exemption[];
}

export interface UnusedExemption {
  readonly exemption: Exemption;
  readonly why: "expired" | "unused";
}

/** A frequent reason why an object is not wholly checked, so that a report can sum up all that have it. */
export interface UncheckedCause {
  readonly unknown: "schema" | "namespace" | "webhook";
  /** The kind, the namespace or the webhook. */
  readonly subject: string;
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
  readonly cause?: UncheckedCause;
  /** The chart or kustomization that rendered the object. For a chart, it lists only the affected releases. */
  readonly rendering?: Rendering;
  /** The file that `line` is in. */
  readonly source: SourceFile;
  /** The object that was checked, usually a `Manifest`. It distinguishes objects that have the same name. */
  readonly manifest: Pick<Manifest, "document" | "encrypted" | "nondeterministic">;
}

export interface CheckResult extends InputTotals {
  readonly findings: readonly Finding[];
  /** Decisions that depend on something unavailable offline, such as a webhook. */
  readonly unchecked: readonly BaseFinding[];
  readonly exempt: readonly ExemptFinding[];
  readonly idleExemptions: readonly UnusedExemption[];
  /** The stages in which at least one policy or built-in check was enabled. */
  readonly stages: readonly Stage[];
  /** The number of enabled policies and built-in checks. */
  readonly policies: number;
}
