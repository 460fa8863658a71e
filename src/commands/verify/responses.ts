// Who said what in a cluster's answer to a dry run.
import type { AdmissionResult } from "../../toolchain/test-server/client";
import { admissionName } from "../../targets/vap";

/** What one instance said, by way of a ValidatingAdmissionPolicy or of Gatekeeper. */
export interface Remark {
  readonly instance: string;
  readonly message: string;
}

/** What ended the request, in the order in which a server gets to each. */
export type Ending =
  | "not permitted"
  | "lacks state"
  | "invalid"
  | "pod security"
  /** A ValidatingAdmissionPolicy of ours. Others may have denied it too, but only one is shown. */
  | "admission policy"
  /** It shows every Constraint that denies. */
  | "gatekeeper"
  | "admitted"
  | "other";

export interface Answer {
  readonly ending: Ending;
  /** The server's own words, if it refused. */
  readonly message: string;
  readonly denials: readonly Remark[];
  readonly warnings: readonly Remark[];
  readonly hasPodSecurityWarning: boolean;
  readonly mayLackWarnings: boolean;
}

const PREFIX = admissionName({ policy: { id: "" } });
const POLICY = `ValidatingAdmissionPolicy '${PREFIX}([^']+)'(?: with binding '[^']+')?`;
const POLICY_DENIAL = new RegExp(`^.*?: ${POLICY} denied request: (.*)`, "s");
const POLICY_WARNING = new RegExp(`^Validation failed for ${POLICY}: (.*)`, "s");
const GATEKEEPER_DENIAL = /^admission webhook "validation\.gatekeeper\.sh" denied the request: (.*)/s;
const CONSTRAINT_REMARK = /^\[([a-z0-9.-]+)\] (.*)/s;
const SOMEONE_ELSES = /^(Internal error occurred: )?admission webhook "|ValidatingAdmissionPolicy '/;
const NOT_PERMITTED = /is forbidden: (User ".*" cannot |user ".*" .*is attempting to grant RBAC)/;
const LACKS_STATE = new RegExp(
  [
    "no PriorityClass with name",
    "must not be provided in pod spec; priority admission controller",
    'RuntimeClass ".*" not found',
    "without corresponding RuntimeClass",
    // The lookup of a RuntimeClass whose name is blank.
    "^resource name may not be empty",
    "error looking up service account",
    "provided port is already allocated",
    "failed to allocate IP",
    'rbac\\.authorization\\.k8s\\.io ".*" not found',
  ].join("|"),
);
/** Past 4,096 characters in all, the server cuts each warning to 256, and then drops the later ones. */
const NEARLY_ALL_WARNINGS = 4096 - 256;

export function readAnswer(verdict: AdmissionResult): Answer {
  const { message, warnings } = verdict;
  const ending = endingOf(verdict);
  const constraintLines = GATEKEEPER_DENIAL.exec(message)?.[1]?.split(/\n(?=\[)/) ?? [];
  return {
    ending,
    message,
    denials:
      ending === "gatekeeper" ? remarksIn(constraintLines, CONSTRAINT_REMARK) : remarksIn([message], POLICY_DENIAL),
    warnings: [...remarksIn(warnings, POLICY_WARNING), ...remarksIn(warnings, CONSTRAINT_REMARK)],
    hasPodSecurityWarning: warnings.some((warning) => warning.startsWith("would violate PodSecurity")),
    mayLackWarnings: warnings.join("").length >= NEARLY_ALL_WARNINGS,
  };
}

function endingOf({ accepted, status, message }: AdmissionResult): Ending {
  if (accepted) return "admitted";
  if (GATEKEEPER_DENIAL.test(message)) return "gatekeeper";
  if (POLICY_DENIAL.test(message)) return "admission policy";
  if (SOMEONE_ELSES.test(message)) return "other";
  // The name is found to be taken only after admission.
  if (status === 409 && message.includes("already exists")) return "admitted";
  if (NOT_PERMITTED.test(message)) return "not permitted";
  if (LACKS_STATE.test(message)) return "lacks state";
  if (message.includes("is forbidden: violates PodSecurity")) return "pod security";
  return status === 400 || status === 422 ? "invalid" : "other";
}

function remarksIn(texts: readonly string[], pattern: RegExp): Remark[] {
  return texts.flatMap((text) => {
    const [, instance, message = ""] = pattern.exec(text) ?? [];
    return instance === undefined ? [] : [{ instance, message }];
  });
}
