// An instance as this target sees it: specialized to its parameters, and with the requests that it applies to.
import { optimize } from "../../compiler/optimize";
import { DEFAULT_PROFILE, type ServerProfile } from "../../kubernetes/profiles";
import { SCALE_KIND } from "../../kubernetes/vital-requests";
import type { Program, Reads } from "../../model/ir/program";
import { namesScale } from "../../model/names-scale";
import { type CompiledPolicy, matchedKinds, type PolicyInstance } from "../../model/policy";
import { type MetadataRead, mutableMetadataReads } from "../../model/workload-update";
import type { PossibleKinds } from "./request";

export interface Member {
  readonly instance: PolicyInstance;
  /** The instance's policy, specialized to its parameters. */
  readonly policy: CompiledPolicy;
  /** The kinds that the policy matches within its scope. "*" covers a Scale only if that is listed too. */
  readonly kinds: PossibleKinds;
  readonly profile: ServerProfile;
}

export function memberOf(instance: PolicyInstance, profile: ServerProfile = DEFAULT_PROFILE): Member {
  const policy = optimize(instance.policy, instance.params);
  const matched = matchedKinds(policy);
  const kinds = instance.scope?.kinds?.filter((key) => matched.includes(key) || matched.includes("*")) ?? matched;
  return {
    instance,
    policy,
    profile,
    kinds: kinds.includes("*") && namesScale(policy) ? [...kinds, SCALE_KIND] : kinds,
  };
}

/** These come from the policy as written, so that specialization cannot change which updates count as harmless. */
export function workloadMetadataReads({ instance }: Member): MetadataRead[] {
  return instance.policy.programs.filter(({ kind }) => kind === "Pod").flatMap(mutableMetadataReads);
}

/** The program that sees a bare Pod, if the policy is `immutable` and new ephemeral containers can give it a finding. */
export function programForEphemeralContainers({ policy }: Pick<Member, "policy">): Program | undefined {
  return policy.programs.find(
    ({ kind, reads, effects }) =>
      (kind === "Pod" || kind === "*") &&
      (mayRead(reads.get("object"), "spec", "ephemeralContainers") ||
        // A failure is reported even if the Pod already had it.
        effects.some((effect) => effect.kind === "fail")),
  );
}

export function mayRead(reads: Reads | undefined, ...[key, ...rest]: string[]): boolean {
  if (reads === undefined || key === undefined) return reads !== undefined;
  const { fields, restKeys, arms } = reads;
  return (
    restKeys === "all" ||
    restKeys.includes(key) ||
    mayRead(fields.get(key), ...rest) ||
    arms.some((arm) => mayRead(arm.reads, key, ...rest))
  );
}
