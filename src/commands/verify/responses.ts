// Parses a cluster's response to a dry run, to find which policy or admission step produced it.
import type { AdmissionResult } from "../../toolchain/test-server/client";
import { instanceName, messagePrefix } from "../../model/link";
import { admissionName, findingsInMessage } from "../../targets/vap";
import type { Bundles } from "./bundles";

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
export const EVALUATION_ERROR =
  /^(expression '.*' resulted in error|validation failed due to running out|failed to configure|compilation error)/s;
/** Past 4,096 characters in all, the server cuts each warning to 256, and then drops the later ones. */
const WARNING_TRUNCATION_THRESHOLD = 4096 - 256;

type Units = Pick<Bundles, "admissionPolicies" | "constraints">;

/** `units` tell which instances share an object. The findings of any other object go by that object's own name. */
export function parseResponse(result: AdmissionResult, units: Units): DryRunResponse {
  const { message, warnings } = result;
  const outcome = outcomeOf(result);
  const constraintLines = GATEKEEPER_DENIAL.exec(message)?.[1]?.split(/\n(?=\[)/) ?? [];
  const ofPolicies = (texts: readonly string[], pattern: RegExp): ClusterFinding[] =>
    findingsMatching(texts, pattern).flatMap((finding) => splitByInstance(finding, units));
  const ofConstraints = (texts: readonly string[]): ClusterFinding[] =>
    findingsMatching(texts, CONSTRAINT_FINDING).map((finding) => attributed(finding, units));
  return {
    outcome,
    message,
    denials: outcome === "gatekeeper" ? ofConstraints(constraintLines) : ofPolicies([message], POLICY_DENIAL),
    warnings: [...ofPolicies(warnings, POLICY_WARNING), ...ofConstraints(warnings)],
    hasPodSecurityWarning: warnings.some((warning) => warning.startsWith("would violate PodSecurity")),
    mayLackWarnings: warnings.join("").length >= WARNING_TRUNCATION_THRESHOLD,
  };
}

/** A failure of a linked policy as a whole, such as an exceeded cost limit, is a finding of each of its instances. */
function splitByInstance(finding: ClusterFinding, { admissionPolicies }: Units): ClusterFinding[] {
  const unit = admissionPolicies.find(({ name }) => name === PREFIX + finding.instance);
  if (!unit) return [finding];
  return findingsInMessage(unit, finding.message).flatMap(({ instance, message }) => {
    if (instance) return [{ instance: instanceName(instance), message }];
    // Otherwise it is from an instance that an earlier build had linked here.
    return EVALUATION_ERROR.test(message)
      ? unit.instances.map((one) => ({ instance: instanceName(one), message }))
      : [{ instance: unit.name, message }];
  });
}

function attributed(finding: ClusterFinding, { constraints }: Units): ClusterFinding {
  const unit = constraints.find(({ name, isLinked }) => isLinked && name === finding.instance);
  const instance = unit?.instances.find((one) => finding.message.startsWith(messagePrefix(one)));
  if (!instance) return finding;
  return { instance: instanceName(instance), message: finding.message.slice(messagePrefix(instance).length) };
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
