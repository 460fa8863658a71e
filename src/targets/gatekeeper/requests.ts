// The tests that select the requests which a policy evaluates.
import {
  call,
  fromJson,
  index,
  infix,
  isOneOf,
  name,
  NULL,
  scalar,
  type Statement,
  type Term,
  test,
} from "../../compiler/rego/syntax";
import type { Program } from "../../model/ir/program";
import type { CompiledPolicy } from "../../model/policy";
import { mutableMetadataReads } from "../../model/workload-update";

export const inputAt = (...path: readonly string[]): Term => path.map(scalar).reduce(index, name("input"));

export const review = (ruleName: string): Term => name(`review.${ruleName}`);

/** `named` is the list of the kinds that a program for "*" checks even if they are vital. */
export function programTests(program: Program, named: Term, mayBeUpdate = true): Statement[] {
  if (program.kind === "*") return [test(call("vital.is_skipped", named), true)];
  if (program.kind !== "Pod") return [isOneOf(review("kind"), [program.kind])];
  const hasPod = test(infix(review("pod"), "!=", NULL));
  if (!mayBeUpdate) return [hasPod];
  const paths = mutableMetadataReads(program).flatMap(
    ({ field, keys }) => keys?.map((key) => [field, key]) ?? [[field]],
  );
  const isHarmless = paths.length === 0 ? review("keeps_pods") : call("review.keeps_pods_and", fromJson(paths));
  return [hasPod, test(isHarmless, true)];
}

/** The policy evaluates a request for one of these `operations` if all the tests of any one list succeed. */
export function requestTests(
  policy: CompiledPolicy,
  named: Term,
  operations: CompiledPolicy["operations"],
): Statement[][] {
  const mayBeUpdate = operations.includes("UPDATE");
  const special = policy.programs.filter(({ kind }) => kind === "Pod" || kind === "*");
  const kinds = policy.programs.flatMap((program) => (special.includes(program) ? [] : program.kind));
  const alternatives = [
    ...special.map((program) => programTests(program, named, mayBeUpdate)),
    ...(kinds.length > 0 ? [[isOneOf(review("kind"), kinds)]] : []),
  ];
  // The audit and `gator test` name no operation, and count as a CREATE.
  const sent = operations.includes("CREATE") ? ["", ...operations] : operations;
  const allowsRelease = mayBeUpdate && !policy.operations.includes("DELETE");
  return alternatives.map((tests) => [
    isOneOf(inputAt("review", "operation"), sent),
    ...tests,
    ...(allowsRelease ? [test(review("only_removes_finalizers"), true)] : []),
  ]);
}
