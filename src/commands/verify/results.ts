// From the evidence of all of its fixtures, to a verdict on an instance.
import type { Evidence } from "./evidence";

export interface Fault {
  readonly kind: "not enforced" | "refused for another reason";
  readonly detail: string;
  /** The fixture's, if it takes one to show it. */
  readonly place?: string;
}

export type Result = {
  /** The instance's. */
  readonly name: string;
  /** How many fixtures got the answer that they should. */
  readonly confirmed: number;
  /** For each fixture that shows nothing, why. */
  readonly skipped: readonly string[];
  /** Whether the instance itself objected to any fixture that it should object to. */
  readonly isSeen?: boolean;
} & (
  | { readonly status: "verified" }
  | { readonly status: "failed"; readonly faults: readonly Fault[]; readonly drift?: string }
  | { readonly status: "unverified"; readonly reason: string }
);

export type Observation = Evidence & {
  readonly place: string;
  /** Whether the instance should have objected to it. */
  readonly isTelling: boolean;
};

export function unverified(name: string, reason: string): Result {
  return { name, status: "unverified", reason, confirmed: 0, skipped: [] };
}

export function notInstalled(name: string, detail: string): Result {
  return { name, status: "failed", faults: [{ kind: "not enforced", detail }], confirmed: 0, skipped: [] };
}

/** Right answers from some other version of a policy do not verify this one. */
export function withDrift(result: Result, drift: string | undefined): Result {
  if (drift === undefined) return result;
  return result.status === "failed" ? { ...result, drift } : { ...result, status: "unverified", reason: drift };
}

/** `unsent` says why each of the other fixtures was not sent. */
export function resultOf(name: string, observations: readonly Observation[], unsent: readonly string[]): Result {
  const count = (wanted: Evidence["shows"]): number => observations.filter(({ shows }) => shows === wanted).length;
  const [byPolicy, byServer] = [count("enforced"), count("enforced by the server")];
  const isMoot = ({ shows }: Evidence): boolean => shows === "nothing" || (shows === "other words" && byPolicy > 0);
  const detailed = observations.filter((one) => "detail" in one);
  const moot = detailed.filter(isMoot);
  const faults = detailed
    .filter((one) => !isMoot(one))
    .map(({ shows, detail, place }): Fault => ({
      kind: shows === "not enforced" ? shows : "refused for another reason",
      detail,
      place,
    }));
  const tally = {
    name,
    isSeen: byPolicy + count("other words") > 0,
    confirmed: byPolicy + byServer + count("allowed"),
    skipped: [...unsent, ...moot.map(({ detail }) => detail)],
  };
  if (faults.length > 0) return { ...tally, status: "failed", faults };
  if (byPolicy + byServer > 0) return { ...tally, status: "verified" };
  const reasons = new Set(moot.filter(({ isTelling }) => isTelling).map(({ detail }) => detail));
  const reason = [...reasons].join("; or ") || "the cluster fixes it before the policy runs";
  return { ...tally, status: "unverified", reason: `for each fixture that it should object to, ${reason}` };
}
