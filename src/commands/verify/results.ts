// Combines the evidence from all of an instance's fixtures into its result.
import type { Evidence } from "./evidence";

export interface VerifyFailure {
  readonly kind: "not enforced" | "refused for another reason";
  readonly detail: string;
  /** The fixture's file and line, if the failure concerns one. */
  readonly place?: string;
}

export type VerifyResult = {
  /** The instance's name. */
  readonly name: string;
  /** How many fixtures got the expected response. */
  readonly confirmed: number;
  /** The reason for each fixture that shows nothing. */
  readonly skipped: readonly string[];
  /** Whether the instance itself reported a finding for any fixture that should get one. */
  readonly hasReported?: boolean;
} & (
  | { readonly status: "verified" }
  | { readonly status: "failed"; readonly failures: readonly VerifyFailure[]; readonly drift?: string }
  | { readonly status: "unverified"; readonly reason: string }
);

export interface Verification {
  readonly results: readonly VerifyResult[];
  /** How many instances have no cluster target. */
  readonly offline: number;
  /** The objects in the cluster that only an earlier build wrote, as kubectl names them. */
  readonly stale: readonly string[];
}

export type FixtureEvidence = Evidence & {
  readonly place: string;
  /** Whether the instance should report a finding for this fixture. */
  readonly expectsFinding: boolean;
};

export function unverified(name: string, reason: string): VerifyResult {
  return { name, status: "unverified", reason, confirmed: 0, skipped: [] };
}

export function notInstalled(name: string, detail: string): VerifyResult {
  return { name, status: "failed", failures: [{ kind: "not enforced", detail }], confirmed: 0, skipped: [] };
}

/** Correct responses from another version of a policy do not verify this version. */
export function withDrift(result: VerifyResult, drift: string | undefined): VerifyResult {
  if (drift === undefined) return result;
  return result.status === "failed" ? { ...result, drift } : { ...result, status: "unverified", reason: drift };
}

/** `unsent` says why each of the other fixtures was not sent. */
export function verifyResultOf(
  name: string,
  evidence: readonly FixtureEvidence[],
  unsent: readonly string[],
): VerifyResult {
  const count = (wanted: Evidence["shows"]): number => evidence.filter(({ shows }) => shows === wanted).length;
  const [byPolicy, byServer] = [count("enforced"), count("enforced by the server")];
  const isInconclusive = ({ shows }: Evidence): boolean =>
    shows === "nothing" || (shows === "different message" && byPolicy > 0);
  const detailed = evidence.filter((one) => "detail" in one);
  const inconclusive = detailed.filter(isInconclusive);
  const failures = detailed
    .filter((one) => !isInconclusive(one))
    .map(({ shows, detail, place }): VerifyFailure => ({
      kind: shows === "not enforced" ? shows : "refused for another reason",
      detail,
      place,
    }));
  const counts = {
    name,
    hasReported: byPolicy + count("different message") > 0,
    confirmed: byPolicy + byServer + count("allowed"),
    skipped: [...unsent, ...inconclusive.map(({ detail }) => detail)],
  };
  if (failures.length > 0) return { ...counts, status: "failed", failures };
  if (byPolicy + byServer > 0) return { ...counts, status: "verified" };
  const reasons = new Set(inconclusive.filter(({ expectsFinding }) => expectsFinding).map(({ detail }) => detail));
  const reason = [...reasons].join("; or ") || "the cluster fixes it before the policy runs";
  return { ...counts, status: "unverified", reason: `for each fixture that should get a finding, ${reason}` };
}
