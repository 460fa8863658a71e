// How a policy reads the request in conftest: through package `review`.
import type { Host } from "../../compiler/rego/host";
import type { Library } from "../../compiler/rego/library";
import { call, fromJson, isOneOf, name, type Statement, type Term, test } from "../../compiler/rego/syntax";
import { WORKLOAD_KINDS } from "../../kubernetes/kinds";
import { podPathOf, replicaPathsOf } from "../../kubernetes/pods";
import type { Program, ProgramOutline } from "../../model/ir/program";
import type { PolicyOutline } from "../../model/policy";
import { mutableMetadataReads } from "../../model/workload-update";
import type { Json } from "../../support/json";
import { once } from "../../support/memo";
import { withTable } from "../rego/link";
import source from "./review.rego";

const review = (ruleName: string): Term => name(`review.${ruleName}`);

export const reviewLibrary = once((): Library => {
  const paths = Object.entries(WORKLOAD_KINDS).map(
    ([kind, { template }]) => [kind, { template, replicas: replicaPathsOf(kind) }] as const,
  );
  return withTable(source, "workloads", Object.fromEntries(paths));
});

/** The argument of `review.is_harmless_update`. It comes from the policy as written, as in the reference engine. */
export function workloadReadsOf({ programs }: PolicyOutline): Json[] {
  return programs.filter(isForPods).flatMap((program) => mutableMetadataReads(program).map((read) => ({ ...read })));
}

export function hostFor(policy: PolicyOutline): Host {
  return {
    inputs: (program) => ({
      object: review(isForPods(program) ? "pod" : "subject"),
      oldObject: review(isForPods(program) ? "old_pod" : "old_subject"),
      params: fromJson(policy.defaults),
      operation: review("operation"),
      subResource: review("sub_resource"),
      userInfo: review("user_info"),
      workloadKind: review("kind_name"),
      workloadMetadata: review("metadata"),
      replicas: review("replicas"),
    }),
    params: { one: () => undefined, itemsOf: () => undefined },
    kind: review("kind"),
    selects: (program) => selects(program, policy),
    // The frame checks the types for all policies at once.
    guard: () => [],
    inspects: () => [],
  };
}

function selects(program: Program, policy: PolicyOutline): Statement[] {
  if (program.kind === "*") return [];
  if (!isForPods(program)) return [isOneOf(review("kind"), [program.kind])];
  // The frame skips a harmless update itself, unless another of the policy's programs checks that workload.
  const overlaps = policy.programs.some(({ kind }) => kind === "*" || Boolean(podPathOf(kind)?.length));
  const isHarmless = call("review.is_harmless_update", fromJson(workloadReadsOf(policy)));
  return [test(review("pod_path")), ...(overlaps ? [test(isHarmless, true)] : [])];
}

function isForPods({ kind }: ProgramOutline): boolean {
  return kind === "Pod";
}
