import { join } from "node:path";
import { withTemporaryFolder } from "../src/support/temporary-folder";
import { compileFiles } from "../src/project/sources/compile";
import { programAt, inputsFor, batchOf } from "../test/fuzz/language/cases";
import { SAMPLE_KIND } from "../test/fuzz/language/subjects";
import { evaluateAll } from "../test/support/cel-evaluator";
const [seed, index] = process.argv.slice(2).map(Number) as [number, number];
const p = programAt(seed, index, true);
console.log(p.source);
void withTemporaryFolder([["policies/sample.ts", SAMPLE_KIND], ["policies/p.ts", p.source]], async (f) => {
  const { policies } = compileFiles([join(f, "policies/sample.ts"), join(f, "policies/p.ts")], [join(f, "policies")]);
  const [r] = evaluateAll([{ policy: policies[0]!, enforcement: "deny", params: p.params }], inputsFor(seed, batchOf(index), 12, true));
  console.log((r as any).answers.filter((a: unknown) => typeof a === "string"));
});
