// The library from the compile cache must be the library from the front end, whatever that compiled before.
import { beforeAll, expect, test } from "@jest/globals";
import { operand } from "../../src/model/ir/expr";
import { printProgram } from "../../src/model/ir/printer";
import type { CompiledPolicy, PolicyInstance } from "../../src/model/policy";
import { libraryFiles, libraryRoot } from "../../src/project/sources";
import { compileFiles } from "../../src/project/sources/compile";
import { compileLibrary } from "../../src/project/sources/compile-policies";
import { conftestModules } from "../../src/targets/conftest";
import { vapOutput } from "../../src/targets/vap";

const files = [...libraryFiles().values()];
let pairs: [CompiledPolicy, CompiledPolicy][];

beforeAll(() => {
  compileLibrary(files);
  const cached = compileLibrary(files).policies;
  const fresh = compileFiles(files.toReversed(), [libraryRoot]).policies.toReversed();
  expect(fresh).toHaveLength(files.length);
  pairs = fresh.map((policy, index) => [policy, operand(cached, index)]);
});

const alone = (policy: CompiledPolicy): PolicyInstance[] => [{ policy, enforcement: "deny", params: {} }];

test.each<[string, (policy: CompiledPolicy) => unknown]>([
  ["IR", (policy): unknown => policy.programs.map(printProgram)],
  ["Rego", (policy): unknown => [...conftestModules(alone(policy))]],
  ["CEL", (policy): unknown => [...vapOutput(alone(policy)).files]],
])("every policy has the same %s", (_, outputOf) => {
  const differing = pairs.filter(([a, b]) => JSON.stringify(outputOf(a)) !== JSON.stringify(outputOf(b)));
  expect(differing.map(([{ id }]) => id)).toEqual([]);
});
