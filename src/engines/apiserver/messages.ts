// Extracts a policy's message from the server's response, and compares it with a list of findings.
import { messagePrefix } from "../../model/link";
import type { PolicyInstance } from "../../model/policy";
import { type AdmissionUnit, findingsInMessage, hasOneMessage, type ReportedFinding } from "../../targets/vap";
import { piecesOf, SEPARATOR, TRUNCATION_MARK } from "../../targets/vap/message";

/** Once all warnings total 4096 characters, the server truncates each to 256 and drops the later ones. */
const [MAX_IN_ALL_WARNINGS, TRUNCATED_WARNING_LENGTH] = [4096, 256];

const policyAndBinding = (name: string): string => `ValidatingAdmissionPolicy '${name}' with binding '${name}'`;

export function warningsFrom(name: string, warnings: readonly string[]): string[] {
  const start = `Validation failed for ${policyAndBinding(name)}: `;
  return warnings.flatMap((warning) => (warning.startsWith(start) ? [warning.slice(start.length)] : []));
}

export function denialFrom(name: string, refusal: string): string | undefined {
  const start = `${policyAndBinding(name)} denied request: `;
  return refusal.includes(start) ? refusal.slice(refusal.indexOf(start) + start.length) : undefined;
}

export function mayBeTruncated(warnings: readonly string[]): boolean {
  const lengths = warnings.map((warning) => Array.from(warning).length);
  return lengths.includes(TRUNCATED_WARNING_LENGTH) || lengths.reduce((a, b) => a + b, 0) >= MAX_IN_ALL_WARNINGS;
}

/** Whether a message reports exactly these findings or, if it is marked as truncated, some of them. */
export function reportsFindings(message: string | undefined, findings: readonly string[]): boolean {
  if (message === undefined || findings.length === 0) return message === undefined && findings.length === 0;
  const expected = new Set(findings.flatMap(piecesOf));
  // The server does not show a blank message, but the validation's fixed one.
  if (expected.size === 0) return message.includes("the request breaks ");
  const shown = new Set(piecesOf(message));
  if (shown.size === expected.size && [...shown].every((piece) => expected.has(piece))) return true;
  if (!message.endsWith(TRUNCATION_MARK)) return false;
  const whole = piecesOf(message.slice(0, -TRUNCATION_MARK.length));
  const last = whole.pop() ?? "";
  return whole.every((piece) => expected.has(piece)) && [...expected].some((one) => (one + SEPARATOR).startsWith(last));
}

export interface Expectation {
  readonly instance: PolicyInstance;
  readonly findings: readonly string[];
}

/** The instances whose findings a unit's messages do not report, each with what the messages show for it. */
export function disagreements(
  unit: AdmissionUnit,
  messages: readonly string[],
  expected: readonly Expectation[],
): (Expectation & { readonly shown: string | undefined })[] {
  const prefixOf = (instance: PolicyInstance): string => (unit.isLinked ? messagePrefix(instance) : "");
  const linesOf = ({ instance, findings }: Expectation): string[] =>
    findings.flatMap((finding) => finding.split("\n")).map((line) => prefixOf(instance) + line);
  const reported = messages.map((message) => ({ message, findings: findingsInMessage(unit, message) }));
  // A text that names no instance is an error of the server's, which counts against all of them.
  const isBy =
    (owner: PolicyInstance) =>
    ({ instance = owner }: ReportedFinding): boolean =>
      instance === owner;
  const isReported = (sharing: readonly Expectation[]): boolean => {
    const own = reported.filter(({ findings }) => sharing.some(({ instance }) => findings.some(isBy(instance))));
    return own.length <= 1 && reportsFindings(own[0]?.message, sharing.flatMap(linesOf));
  };
  const wrong = (hasOneMessage(unit) ? [expected] : expected.map((one) => [one])).filter((some) => !isReported(some));
  return wrong.flatMap((sharing) => {
    const all = sharing.map((one) => {
      const own = reported.flatMap(({ findings }) => findings.filter(isBy(one.instance)));
      return { ...one, shown: own.length > 0 ? own.map(({ message }) => message).join(SEPARATOR) : undefined };
    });
    const culprits = all.filter(({ shown, findings }) => !reportsFindings(shown, findings));
    return culprits.length > 0 ? culprits : all;
  });
}
