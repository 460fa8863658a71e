import { serialize } from "../../model/ir/serialize";
import type { CompiledPolicy } from "../../model/policy";
import { memoized } from "../../support/memo";
import { digestOf } from "../../toolchain/cache";
import { queryFile } from "./dependencies";

const digests = new WeakMap<CompiledPolicy, string>();

/** Two policies have the same digest only if they have the same IR, and the same TypeScript for Node to run. */
export const policyDigest: (policy: CompiledPolicy) => string = memoized((policy) => {
  const sources = [...policy.labels.keys()].map((file) => queryFile("text", file));
  return digestOf(serialize([policy, sources]));
}, digests);

/** A policy that was stored under a digest of its sources need not be unpacked to get one. */
export function setPolicyDigest(policy: CompiledPolicy, digest: string): void {
  digests.set(policy, digest);
}
