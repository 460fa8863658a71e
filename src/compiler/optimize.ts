// The optimizer's pipeline. docs/internals/optimizer.md gives the reason for each pass.
import type { Program } from "../model/ir/program";
import type { CompiledPolicy } from "../model/policy";
import type { JsonObject } from "../support/json";
import { memoized, memoizedByKey } from "../support/memo";
import { removeDeadEffects } from "./passes/remove-dead-effects";
import { specialize } from "./passes/specialize";

const PASSES: readonly ((program: Program) => Program)[] = [removeDeadEffects];

/** The policy as a back end should lower it. With `params`, the result holds only for those parameters. */
export function optimize(policy: CompiledPolicy, params?: JsonObject): CompiledPolicy {
  return optimizerOf(policy)(params && { ...policy.defaults, ...params });
}

const optimizerOf = memoized(
  (policy: CompiledPolicy) => memoizedByKey((params?: JsonObject) => optimizedPolicy(policy, params), JSON.stringify),
  new WeakMap(),
);

function optimizedPolicy(policy: CompiledPolicy, params?: JsonObject): CompiledPolicy {
  const programs = policy.programs.map((program) =>
    optimizedProgram(params ? specialize(program, params, `${policy.id}: params`) : program),
  );
  const lookups = policy.lookups.filter((kind) => programs.some((program) => program.lookups.has(kind)));
  return { ...policy, defaults: params ?? policy.defaults, programs, lookups };
}

/** This is cached too, because a program that reads no parameters is the same for every instance. */
const optimizedProgram = memoized(
  (program: Program): Program => PASSES.reduce((current, pass) => pass(current), program),
  new WeakMap(),
);
