// Puts the answers of `check` and of the server into one form.
import type { CheckResult, Finding } from "../../../src/model/finding";
import { compareCodePoints, isJsonObject, type JsonObject } from "../../../src/support/json";
import type { AdmissionResult } from "../../../src/toolchain/test-server";
import { ALLOWED } from "../support/generated-cases";

const [MUTATION, INVALID, POD_SECURITY, LIMIT_RANGE] = ["a mutation fails", "invalid", "Pod Security", "LimitRange"];

/** An error is worded differently here, so only the text of a violation is compared. */
function violationIn(text: string): string {
  return /resulted in error|failed to configure|` fails, as |paramRef|parameterNotFoundAction/.test(text)
    ? "an error"
    : text;
}

function summary(denial: string | undefined, warnings: readonly string[]): string {
  if (denial !== undefined) return `denied: ${denial}`;
  return warnings.length > 0 ? `warned: ${[...new Set(warnings)].sort().join()}` : ALLOWED;
}

export function serversDenial({ accepted, message, status }: AdmissionResult): string | undefined {
  if (accepted) return undefined;
  if (message.includes("ValidatingAdmissionPolicy")) return violationIn(message.replace(/^.*? denied request: /s, ""));
  if (/policy '.*' with binding|^Internal error/.test(message)) return MUTATION;
  if (message.includes("violates PodSecurity")) return POD_SECURITY;
  if (message.includes("usage per Container")) return LIMIT_RANGE;
  return status === 422 || message.includes("the integer value of priority") ? INVALID : message;
}

export function serversVerdict(result: AdmissionResult): string {
  const warnings = result.warnings.filter((text) => text.includes("ValidatingAdmissionPolicy"));
  return summary(
    serversDenial(result),
    warnings.map((text) => violationIn(text.replace(/^.*? with binding '[^']*': /s, ""))),
  );
}

function causeOf({ policy, stage, message }: Finding): string {
  if (policy === "server-admission-policies") return violationIn(message.replace(/^.*? this \w+: /, ""));
  if (policy === "server-mutating-policies") return MUTATION;
  if (policy === "server-limit-range") return message.includes("gives it by default") ? INVALID : LIMIT_RANGE;
  return stage === "validation" ? INVALID : stage === "pod-security" ? POD_SECURITY : message;
}

/** The server names only its first denial, which must be among ours. A failed mutation comes before any other. */
export function ourVerdict(findings: CheckResult["findings"], ofServer: string | undefined): string {
  const denials = findings.filter(({ enforcement }) => enforcement === "deny").map(causeOf);
  const warnings = findings.filter(
    ({ enforcement, policy }) => enforcement === "warn" && policy === "server-admission-policies",
  );
  return summary(
    [MUTATION, ofServer].find((one) => one !== undefined && denials.includes(one)) ?? denials[0],
    warnings.map(causeOf),
  );
}

/** What the server assigns after mutation, and `check` does not know. */
const ASSIGNED =
  /^(uid|resourceVersion|generation|creationTimestamp|managedFields|status|clusterIPs?|ipFamil.*|.*controller-uid)$/;

/** The object as text, with its keys sorted. */
export function comparable(object: JsonObject): string {
  const isKept = ([key, value]: [string, unknown]): boolean =>
    value !== null && !ASSIGNED.test(key) && !(object.kind === "Job" && key === "selector");
  return JSON.stringify(object, (_, value: unknown) =>
    isJsonObject(value)
      ? Object.fromEntries(
          Object.entries(value)
            .filter(isKept)
            .sort(([a], [b]) => compareCodePoints(a, b)),
        )
      : value,
  ).replaceAll(/kube-api-access-\w+/g, "kube-api-access");
}
