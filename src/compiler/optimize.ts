// The optimizer's pipeline. docs/internals/optimizer.md gives the reason for each pass.
import { operand } from "../model/ir/expr";
import type { Program } from "../model/ir/program";
import { exprsOf } from "../model/ir/traverse";
import type { CompiledPolicy } from "../model/policy";
import type { JsonObject } from "../support/json";
import { memoized, memoizedByKey } from "../support/memo";
import { applyFacts } from "./passes/apply-facts";
import { cheapTestsFirst } from "./passes/cheap-tests-first";
import { decodeParams } from "./passes/decode-params";
import { canonicalizeIdioms } from "./passes/idioms";
import { inlineCalls } from "./passes/inline-calls";
import { parseDigits } from "./passes/parse-digits";
import { removeDeadEffects } from "./passes/remove-dead-effects";
import { removeUnreadFields } from "./passes/remove-unread-fields";
import { shareSubexpressions } from "./passes/share-subexpressions";
import { specializeCalls } from "./passes/specialize-calls";
import { unrollConstantLoops } from "./passes/unroll-constant-loops";
import { specialize, specializeToServer } from "./passes/specialize";

export type Pass = (program: Program) => Program;

/** Each pass makes work for the others, so they are repeated until nothing changes. */
export const PASSES: readonly Pass[] = [
  removeDeadEffects,
  applyFacts,
  shareSubexpressions,
  unrollConstantLoops,
  specializeCalls,
  removeUnreadFields,
  inlineCalls,
  parseDigits,
  canonicalizeIdioms,
  cheapTestsFirst,
];

/** Every pass leaves a correct program, so stopping early costs only size. */
const MAX_ROUNDS = 8;

/** The policy as a back end should lower it. With `params`, the result holds only for those parameters. */
export function optimize(policy: CompiledPolicy, params?: JsonObject): CompiledPolicy {
  return optimizerOf(policy)(params && { ...policy.defaults, ...params });
}

const optimizerOf = memoized(
  (policy: CompiledPolicy) => memoizedByKey((params?: JsonObject) => optimizedPolicy(policy, params), JSON.stringify),
  new WeakMap(),
);

function optimizedPolicy(policy: CompiledPolicy, params?: JsonObject): CompiledPolicy {
  const programs = programsForServer(policy).map((program) =>
    optimizedProgram(params ? specialize(program, params, `${policy.id}: params`) : decodeParams(program)),
  );
  const lookups = policy.lookups.filter((kind) => programs.some((program) => program.lookups.has(kind)));
  return { ...policy, defaults: params ?? policy.defaults, programs, lookups };
}

const programsForServer = memoized(
  ({ programs, serverMinor }: CompiledPolicy) =>
    serverMinor === undefined ? programs : programs.map((program) => specializeToServer(program, serverMinor)),
  new WeakMap(),
);

/** This is cached too, because a program that reads no parameters is the same for every instance. */
const optimizedProgram = memoized((program: Program): Program => runPasses(PASSES, program), new WeakMap());

export function runPasses(passes: readonly Pass[], program: Program): Program {
  let current = program;
  for (let step = 0, idle = 0; idle < passes.length && step < MAX_ROUNDS * passes.length; step++) {
    const next = operand(passes, step % passes.length)(current);
    idle = isUnchanged(current, next) ? idle + 1 : 0;
    current = next;
  }
  return current;
}

function isUnchanged(before: Program, after: Program): boolean {
  const [old, now] = [exprsOf(before), exprsOf(after)];
  return old.length === now.length && old.every((expr, at) => expr === now[at]);
}
