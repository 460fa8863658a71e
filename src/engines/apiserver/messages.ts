// Reading a policy's one message out of the server's answer, and holding it to a list of findings.
import { CUT_MARK, SEPARATOR } from "../../targets/vap/message";

/** Past the first number of characters in all, the server cuts each warning to the second, and drops later ones. */
const [MAX_IN_ALL_WARNINGS, LENGTH_OF_A_CUT_WARNING] = [4096, 256];

const nameInAnswer = (name: string): string => `ValidatingAdmissionPolicy '${name}' with binding '${name}'`;

export function warningFrom(name: string, warnings: readonly string[]): string | undefined {
  const start = `Validation failed for ${nameInAnswer(name)}: `;
  return warnings.find((warning) => warning.startsWith(start))?.slice(start.length);
}

export function denialFrom(name: string, refusal: string): string | undefined {
  const start = `${nameInAnswer(name)} denied request: `;
  return refusal.includes(start) ? refusal.slice(refusal.indexOf(start) + start.length) : undefined;
}

export function mayBeCut(warnings: readonly string[]): boolean {
  const lengths = warnings.map((warning) => Array.from(warning).length);
  return lengths.includes(LENGTH_OF_A_CUT_WARNING) || lengths.reduce((a, b) => a + b, 0) >= MAX_IN_ALL_WARNINGS;
}

/** A finding may itself hold a separator or a line feed, so both sides are compared in these pieces. */
export function piecesOf(text: string): string[] {
  return text
    .split("\n")
    .flatMap((line) => line.replace(/\p{Cc}/gu, " ").split(SEPARATOR))
    .map((piece) => piece.trim())
    .filter((piece) => piece !== "");
}

/** Whether a message tells just these findings or, if it says that it is cut, some of them. */
export function tells(message: string | undefined, findings: readonly string[]): boolean {
  if (message === undefined || findings.length === 0) return message === undefined && findings.length === 0;
  const expected = new Set(findings.flatMap(piecesOf));
  const shown = new Set(piecesOf(message));
  if (shown.size === expected.size && [...shown].every((piece) => expected.has(piece))) return true;
  if (!message.endsWith(CUT_MARK)) return false;
  const whole = piecesOf(message.slice(0, -CUT_MARK.length));
  const last = whole.pop() ?? "";
  return whole.every((piece) => expected.has(piece)) && [...expected].some((one) => (one + SEPARATOR).startsWith(last));
}
