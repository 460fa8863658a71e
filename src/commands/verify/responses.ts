// Parses a cluster's response to a dry run, to find which policy or admission step produced it.
import type { AdmissionResult } from "../../toolchain/test-server/client";
import { admissionName } from "../../targets/vap";

/** A denial or a warning from one policy instance, through a ValidatingAdmissionPolicy or Gatekeeper. */
export interface ClusterFinding {
  readonly instance: string;
  readonly message: string;
}

/** What ended the request, in the order in which the server reaches each step. */
export type DryRunOutcome =
  | "not permitted"
  | "missing prerequisite"
  | "invalid"
  | "pod security"
  /** One of gatewright's ValidatingAdmissionPolicies. Others may deny the object too, but the server shows only one. */
  | "admission policy"
  /** Gatekeeper lists every Constraint that denies the object. */
  | "gatekeeper"
  | "admitted"
  | "other";

export interface DryRunResponse {
  readonly outcome: DryRunOutcome;
  /** The server's message, if it refused the request. */
  readonly message: string;
  readonly denials: readonly ClusterFinding[];
  readonly warnings: readonly ClusterFinding[];
  readonly hasPodSecurityWarning: boolean;
  readonly mayLackWarnings: boolean;
}

const PREFIX = admissionName({ policy: { id: "" } });
const POLICY = `ValidatingAdmissionPolicy '${PREFIX}([^']+)'(?: with binding '[^']+')?`;
const POLICY_DENIAL = new RegExp(`^.*?: ${POLICY} denied request: (.*)`, "s");
const POLICY_WARNING = new RegExp(`^Validation failed for ${POLICY}: (.*)`, "s");
const GATEKEEPER_DENIAL = /^admission webhook "validation\.gatekeeper\.sh" denied the request: (.*)/s;
const CONSTRAINT_FINDING = /^\[([a-z0-9.-]+)\] (.*)/s;
const THIRD_PARTY_DENIAL = /^(Internal error occurred: )?admission webhook "|ValidatingAdmissionPolicy '/;
const NOT_PERMITTED = /is forbidden: (User ".*" cannot |user ".*" .*is attempting to grant RBAC)/;
const MISSING_PREREQUISITE = new RegExp(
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
const WARNING_TRUNCATION_THRESHOLD = 4096 - 256;

export function parseResponse(result: AdmissionResult): DryRunResponse {
  const { message, warnings } = result;
  const outcome = outcomeOf(result);
  const constraintLines = GATEKEEPER_DENIAL.exec(message)?.[1]?.split(/\n(?=\[)/) ?? [];
  return {
    outcome,
    message,
    denials:
      outcome === "gatekeeper"
        ? findingsMatching(constraintLines, CONSTRAINT_FINDING)
        : findingsMatching([message], POLICY_DENIAL),
    warnings: [...findingsMatching(warnings, POLICY_WARNING), ...findingsMatching(warnings, CONSTRAINT_FINDING)],
    hasPodSecurityWarning: warnings.some((warning) => warning.startsWith("would violate PodSecurity")),
    mayLackWarnings: warnings.join("").length >= WARNING_TRUNCATION_THRESHOLD,
  };
}

function outcomeOf({ accepted, status, message }: AdmissionResult): DryRunOutcome {
  if (accepted) return "admitted";
  if (GATEKEEPER_DENIAL.test(message)) return "gatekeeper";
  if (POLICY_DENIAL.test(message)) return "admission policy";
  if (THIRD_PARTY_DENIAL.test(message)) return "other";
  // The server detects a name conflict only after admission has passed.
  if (status === 409 && message.includes("already exists")) return "admitted";
  if (NOT_PERMITTED.test(message)) return "not permitted";
  if (MISSING_PREREQUISITE.test(message)) return "missing prerequisite";
  if (message.includes("is forbidden: violates PodSecurity")) return "pod security";
  return status === 400 || status === 422 ? "invalid" : "other";
}

function findingsMatching(texts: readonly string[], pattern: RegExp): ClusterFinding[] {
  return texts.flatMap((text) => {
    const [, instance, message = ""] = pattern.exec(text) ?? [];
    return instance === undefined ? [] : [{ instance, message }];
  });
}
