// Extracts a policy's message from the server's response, and compares it with a list of findings.
import { TRUNCATION_MARK, SEPARATOR } from "../../targets/vap/message";

/** Once all warnings total 4096 characters, the server truncates each to 256 and drops the later ones. */
const [MAX_IN_ALL_WARNINGS, TRUNCATED_WARNING_LENGTH] = [4096, 256];

const policyAndBinding = (name: string): string => `ValidatingAdmissionPolicy '${name}' with binding '${name}'`;

export function warningFrom(name: string, warnings: readonly string[]): string | undefined {
  const start = `Validation failed for ${policyAndBinding(name)}: `;
  return warnings.find((warning) => warning.startsWith(start))?.slice(start.length);
}

export function denialFrom(name: string, refusal: string): string | undefined {
  const start = `${policyAndBinding(name)} denied request: `;
  return refusal.includes(start) ? refusal.slice(refusal.indexOf(start) + start.length) : undefined;
}

export function mayBeTruncated(warnings: readonly string[]): boolean {
  const lengths = warnings.map((warning) => Array.from(warning).length);
  return lengths.includes(TRUNCATED_WARNING_LENGTH) || lengths.reduce((a, b) => a + b, 0) >= MAX_IN_ALL_WARNINGS;
}

/** A finding may itself contain the separator or a line feed, so both sides are split before they are compared. */
export function piecesOf(text: string): string[] {
  return text
    .split("\n")
    .flatMap((line) => line.replace(/\p{Cc}/gu, " ").split(SEPARATOR))
    .map((piece) => piece.trim())
    .filter((piece) => piece !== "");
}

/** Whether a message reports exactly these findings or, if it is marked as truncated, some of them. */
export function reportsFindings(message: string | undefined, findings: readonly string[]): boolean {
  if (message === undefined || findings.length === 0) return message === undefined && findings.length === 0;
  const expected = new Set(findings.flatMap(piecesOf));
  const shown = new Set(piecesOf(message));
  if (shown.size === expected.size && [...shown].every((piece) => expected.has(piece))) return true;
  if (!message.endsWith(TRUNCATION_MARK)) return false;
  const whole = piecesOf(message.slice(0, -TRUNCATION_MARK.length));
  const last = whole.pop() ?? "";
  return whole.every((piece) => expected.has(piece)) && [...expected].some((one) => (one + SEPARATOR).startsWith(last));
}
