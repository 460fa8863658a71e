// Runs generated programs through the optimizer one pass at a time, and compares each result with the original.
import { PASSES } from "../../../src/compiler/optimize";
import { specialize } from "../../../src/compiler/passes/specialize";
import { typeMismatchesIn } from "../../../src/engines/reference/guard";
import { exprKey, exprsOf } from "../../../src/model/ir/traverse";
import { ID } from "../../fuzz/language/cases";
import { SAMPLE_KIND } from "../../fuzz/language/subjects";
import { withCompiled } from "../../support/language";
import { interpret } from "./interpreter";

const ROUNDS = 3;
/** An input is left out if it makes a program loop for longer than this. */
const MAX_STEPS = 3000;

const keyOf = (program) => exprsOf(program).map(exprKey).join();

/** The passes that changed the program, how many evaluations were compared, and those that a pass made different. */
export function checkPasses(policy, overrides, objects, passes = PASSES) {
  const [original] = policy.programs;
  const params = { ...policy.defaults, ...overrides };
  const reads = original.reads.get("object");
  const cases = objects
    .filter((object) => !reads || typeMismatchesIn(object, reads, []).length === 0)
    .map((object) => ({
      object,
      params,
      operation: "CREATE",
      workloadKind: object.kind,
      workloadMetadata: object.metadata,
      replicas: 1,
    }))
    .map((inputs) => ({ inputs, expected: interpret(original, inputs, MAX_STEPS) }))
    .filter(({ expected }) => expected?.isWellTyped);

  const report = { fired: new Set(), compared: 0, mismatches: [] };
  const specializeParams = (program) => specialize(program, params, "params");
  let current = original;
  for (const pass of [specializeParams, ...Array(ROUNDS).fill(passes).flat()]) {
    const [before, next] = [current, pass(current)];
    current = next;
    const [old, now] = [exprsOf(before), exprsOf(next)];
    if (old.length === now.length && old.every((expr, at) => expr === now[at])) continue;
    if (keyOf(before) !== keyOf(next)) report.fired.add(pass.name);
    for (const { inputs, expected } of cases) {
      const actual = interpret(next, inputs);
      report.compared++;
      if (JSON.stringify(actual) === JSON.stringify(expected)) continue;
      return { ...report, mismatches: [{ policy: policy.id, pass: pass.name, inputs, expected, actual }] };
    }
  }
  return report;
}

/** Checks programs of the generator, which must belong to the batch that the inputs are for. */
export function checkGenerated(programs, inputs) {
  const idOf = ({ index }) => `program-${index}`;
  const files = programs.map((program) => [
    `${idOf(program)}.ts`,
    program.source.replace(`"${ID}"`, `"${idOf(program)}"`),
  ]);
  return withCompiled({ "sample.ts": SAMPLE_KIND, ...Object.fromEntries(files) }, ({ policies }) =>
    policies.map((policy) => checkPasses(policy, programs.find((one) => idOf(one) === policy.id).params, inputs)),
  );
}
