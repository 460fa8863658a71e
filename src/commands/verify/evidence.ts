// Decides what the cluster's response to one fixture shows about the fixture's policy.
import { type ClusterFinding, type DryRunResponse, EVALUATION_ERROR } from "./responses";
import { deniersAmong, type ExpectedFindings } from "./predictor";
import type { Enforcement } from "../../sdk";

/** The API server's own check that a policy instance mirrors. */
export type ServerCheck = "invalid" | "pod security";

export interface InstanceUnderTest {
  readonly name: string;
  readonly enforcement: Enforcement;
  /** A library policy's fixtures are minimal, and some are not valid objects. */
  readonly isFromLibrary: boolean;
  /** Whether the cluster holds a ValidatingAdmissionPolicy or a Constraint for it. */
  readonly isInstalled: boolean;
}

export interface DryRun {
  readonly response: DryRunResponse;
  /** The findings that each instance should give. */
  readonly expectedFindings: ExpectedFindings;
  readonly isAllowedFixture: boolean;
  readonly isWorkload: boolean;
}

export interface OtherInstances {
  /** Keyed by instance name. */
  readonly serverChecks: ReadonlyMap<string, ServerCheck>;
  /** Whether `--only` left this instance out, in which case the cluster may still have it. */
  isLeftOut(name: string): boolean;
}

export type Evidence =
  | { readonly shows: "enforced" | "enforced by the server" | "allowed" }
  | {
      /**
       * "different message": the policy reports a finding, but not an expected one. A mutating webhook can cause that.
       */
      readonly shows: "nothing" | "different message" | "not enforced" | "another reason";
      readonly detail: string;
    };

/** A warning may be cut to 256 characters, of which the policy's and the binding's names take a part. */
const COMPARED_LENGTH = 40;

export function evidenceOf(tested: InstanceUnderTest, dryRun: DryRun, others: OtherInstances): Evidence {
  const { response, expectedFindings } = dryRun;
  const { outcome, message } = response;
  if (outcome === "not permitted") return { shows: "nothing", detail: "the context's user may not create the object" };
  if (outcome === "missing prerequisite")
    return { shows: "nothing", detail: "it needs something that the cluster lacks" };
  if (outcome === "invalid" || outcome === "pod security")
    return evidenceOfServerRefusal(outcome, tested, dryRun, others);

  const isOwn = ({ instance }: ClusterFinding): boolean => instance === tested.name;
  const [denials, warnings] = [response.denials.filter(isOwn), response.warnings.filter(isOwn)];
  if (denials.length + warnings.length > 0) return evidenceOfOwnFindings(tested, denials, warnings, expectedFindings);

  const expected = deniersAmong(expectedFindings);
  const isExpected = ({ instance }: ClusterFinding): boolean =>
    expected.includes(instance) || others.isLeftOut(instance);
  const isExplained = outcome === "admitted" || (response.denials.length > 0 && response.denials.every(isExpected));
  if (!isExplained) return { shows: "another reason", detail: message };
  // The server shows only the first ValidatingAdmissionPolicy denial. Gatekeeper runs later and lists all of its own.
  if (outcome === "admission policy") {
    return { shows: "nothing", detail: "another policy denies it too, and the server shows only one denial" };
  }
  return expectedFindings.has(tested.name) ? evidenceOfMissingFinding(tested, dryRun, others) : { shows: "allowed" };
}

function evidenceOfServerRefusal(
  check: ServerCheck,
  tested: InstanceUnderTest,
  dryRun: DryRun,
  { serverChecks }: OtherInstances,
): Evidence {
  const mirrorsCheck = (name: string): boolean => serverChecks.get(name) === check;
  const expectedFrom = [...dryRun.expectedFindings.keys()].filter(mirrorsCheck);
  if (expectedFrom.includes(tested.name)) return { shows: "enforced by the server" };
  const mustBeValid = !tested.isFromLibrary || (mirrorsCheck(tested.name) && dryRun.isAllowedFixture);
  if (check === "invalid" && (expectedFrom.length > 0 || !mustBeValid)) {
    return { shows: "nothing", detail: "the server finds it invalid before any policy runs" };
  }
  return expectedFrom.length > 0 || (check === "pod security" && dryRun.expectedFindings.has(tested.name))
    ? { shows: "nothing", detail: "the namespace's Pod Security level refuses it before any policy runs" }
    : { shows: "another reason", detail: dryRun.response.message };
}

function evidenceOfOwnFindings(
  { name, enforcement }: InstanceUnderTest,
  denials: readonly ClusterFinding[],
  warnings: readonly ClusterFinding[],
  expectedFindings: ExpectedFindings,
): Evidence {
  const actual = [...denials, ...warnings].map(({ message }) => message).join("; ");
  const expected = expectedFindings.get(name)?.messages;
  const action = denials.length > 0 ? "denies it" : "warns about it";
  const wrong = (detail: string): Evidence => ({ shows: "another reason", detail: `${detail}: ${actual}` });
  if (EVALUATION_ERROR.test(actual)) return wrong("the policy fails to run");
  if (expected === undefined) return wrong(`the policy should allow it, but ${action}`);
  if (enforcement === "deny" && denials.length === 0)
    return { shows: "not enforced", detail: `it only causes a warning: ${actual}` };
  if (enforcement !== "deny" && denials.length > 0) return wrong("the policy should only warn, but denies it");
  const isReported = (message: string): boolean => actual.includes(message.slice(0, COMPARED_LENGTH));
  return expected.some(isReported)
    ? { shows: "enforced" }
    : { shows: "different message", detail: `the policy should say "${expected[0] ?? ""}", but says: ${actual}` };
}

/** For a request that reached the instance, which should have reported a finding and did not. */
function evidenceOfMissingFinding(
  { name, enforcement, isInstalled }: InstanceUnderTest,
  dryRun: DryRun,
  { serverChecks }: OtherInstances,
): Evidence {
  const { response, expectedFindings, isWorkload } = dryRun;
  const check = isInstalled ? undefined : serverChecks.get(name);
  if (enforcement === "warn" && check === "pod security" && response.hasPodSecurityWarning) {
    return { shows: "enforced by the server" };
  }
  if (check !== undefined && (isWorkload || enforcement === "warn")) {
    return {
      shows: "nothing",
      detail: "it is not installed, and the server itself refuses only later, or only the Pods",
    };
  }
  if (enforcement === "warn" && response.mayLackWarnings) {
    return { shows: "nothing", detail: "it causes more warnings than the server sends" };
  }
  const missed = enforcement === "deny" ? "denial" : "warning";
  return {
    shows: "not enforced",
    detail: `there is no ${missed} for: ${expectedFindings.get(name)?.messages[0] ?? ""}`,
  };
}
