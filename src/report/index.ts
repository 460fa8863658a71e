import type { InputNote } from "../manifests/manifest";
import { withoutQuotedInput } from "./quoted-input";
import { inert } from "./terminal";
import { noteText } from "./wording";

export { formatDiagnostics } from "./diagnostics";
export {
  type CheckResult,
  type ExemptFinding,
  type Finding,
  type IdleExemption,
  type FormatOptions,
  type Observation,
  type Stage,
  STAGES,
} from "./result";
export { inert, inertLines } from "./terminal";
export { describeIdle } from "./wording";

/** "file:line:column: reason", safe to print. */
export function describeNote(note: InputNote): string {
  return inert(noteText(withoutQuotedInput(note)));
}
