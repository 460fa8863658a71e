import type { JsonObject } from "../json";
import type { InputNote, SourceFile } from "../manifests/manifest";
import type { Enforcement } from "../sdk";

export type Stage = "authorization" | "validation" | "pod-security" | "policy" | "quota";

export interface Finding {
  readonly policy: string;
  readonly enforcement: Enforcement;
  /** The policy's text, unchanged. */
  readonly message: string;
  readonly stage: Stage;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly kind: string;
  readonly namespace: string | undefined;
  readonly name: string;
  /** What was judged: a `Manifest` will do. It supplies the code frame, and tells apart objects of one name. */
  readonly manifest: { readonly source: SourceFile; readonly document: JsonObject };
}

export interface CheckResult {
  readonly findings: readonly Finding[];
  /** How many objects were judged. */
  readonly objects: number;
  /** How many files they came from. */
  readonly files: number;
  /** How many policies were switched on. */
  readonly policies: number;
  readonly skipped: readonly InputNote[];
  readonly errors: readonly InputNote[];
}

export interface FormatOptions {
  readonly colour: boolean;
}
