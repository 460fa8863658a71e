import "../../src/compiler";
import { library } from "../../src/compiler/frontend/builtins";
import { withTemporaryFolder } from "../../src/support/temporary-folder";
import { hostBuiltinsOf } from "../../src/engines/wasm";
import { compileWasm } from "../../src/engines/wasm/compile";
import { runProgram } from "../../src/toolchain";
import { agreed, runPolicies, sample, samplePolicy } from "../support/language";
import { program } from "../support/programs";

const { methods, statics, functions, constructors } = library();
const tables = [...Object.values(methods), ...Object.values(statics), functions, constructors];
const samples = [...new Set(tables.flatMap((table) => Object.values(table).flatMap((builtin) => builtin.samples)))];

const DOCUMENTS = [
  {},
  {
    s: "kube-dns",
    t: "-",
    n: 1,
    k: 3,
    x: 1.5,
    words: ["b", "a-B", "b", "", "A_b"],
    counts: [10, 9, 1, 9],
    labels: { b: "1", 10: "x", 2: "y", "-": "z" },
  },
  {
    s: " 12.50e1 ",
    t: "1",
    n: -3,
    k: -1,
    x: -2.5,
    words: ["$&$'", "1", "0x1f", " "],
    counts: [-7],
    labels: { constructor: "c" },
  },
  {
    s: "a😀b, c ,😀-9",
    t: "😀",
    n: 3,
    k: 9,
    x: 1e-7,
    words: ["😀x", "é", "$$"],
    counts: [0, 2147483648, 3],
    labels: { "😀": "" },
  },
  {
    s: '{"a": [1, null]}',
    t: "constructor",
    n: 7,
    k: 0,
    x: 9007199254740991,
    words: ["constructor"],
    counts: [7, 7],
    labels: {},
  },
  {
    s: "\ufeff-0x1F\u00a0\n",
    t: "",
    n: 2,
    k: -4,
    x: -0.5,
    words: ["a", "A", "ab", "Ab"],
    counts: [1, 2, 3, 4, 5],
    labels: { "": "e" },
  },
  {
    s: "aaa-42",
    t: "aa",
    n: -100,
    k: 8,
    x: 10,
    words: ["$`", "aa", "baa"],
    counts: [10, -10],
    labels: { aa: "b", app: "c" },
  },
].map(sample);

/** OPA's Wasm corrupts its cache of patterns if one evaluation uses 100 of them, so the samples are compiled apart. */
const BATCHES = 3;

const batches = [];
beforeAll(async () => {
  const files = samples.map((expression, index) => [
    `sample-${index}.ts`,
    samplePolicy(`sample-${index}`, `deny(\`<\${${expression}}>\`);`),
  ]);
  for (let batch = 0; batch < BATCHES; batch++) {
    const own = files.filter((_, index) => index % BATCHES === batch);
    batches.push(await runPolicies(Object.fromEntries(own), DOCUMENTS));
  }
});

test("every builtin has a sample", () => {
  expect(tables.flatMap((table) => Object.keys(table).filter((name) => table[name].samples.length === 0))).toEqual([]);
});

test.each(samples.map((expression, index) => [expression, index]))("%s", (_, index) => {
  const messages = agreed(batches[index % BATCHES].of(`sample-${index}`));
  expect(messages.filter(([message]) => message.startsWith("<")).length).toBeGreaterThan(DOCUMENTS.length / 2);
});

test("no builtin needs a function from the Wasm host", async () => {
  for (const { modules } of batches)
    expect(await hostBuiltinsOf(await compileWasm(program("opa"), modules))).toEqual([]);
});

test.each([[["fmt", "--fail", "--diff"]], [["check", "--strict", "--capabilities", "v1.3.0"]]])(
  "opa %j reports nothing about the samples' Rego",
  async (args) => {
    for (const { modules } of batches) {
      const run = await withTemporaryFolder(modules, (cwd) => runProgram(program("opa"), [...args, "."], { cwd }));
      expect(run).toEqual({ status: 0, stdout: "", stderr: "" });
    }
  },
);
