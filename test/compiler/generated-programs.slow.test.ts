import ts from "typescript";
import { runBatch } from "../fuzz/language/batch";
import { BATCH_SIZE, inputsFor, programAt } from "../fuzz/language/cases";
import { isAgreed } from "../fuzz/language/run-programs";
import { library } from "../../src/compiler/frontend/builtins";
import { program } from "../support/programs";

const SEED = 2;
/** The batches cover a custom kind, a Pod, and strings with characters above U+FFFF. */
const BATCHES = [0, 1, 2];
const PROGRAMS_PER_BATCH = 23;
const INPUTS = 16;

const indexesIn = (batch) => Array.from({ length: PROGRAMS_PER_BATCH }, (_, at) => batch * BATCH_SIZE + at);

function syntaxIn(indexes) {
  const kinds = new Set();
  function visit(node) {
    kinds.add(node.kind);
    ts.forEachChild(node, visit);
  }
  for (const index of indexes) visit(ts.createSourceFile("policy.ts", programAt(SEED, index).source, "ES2023"));
  return kinds;
}

const missingFrom = (kinds, names) => names.split(/\s+/).filter((name) => !kinds.has(ts.SyntaxKind[name]));

describe("a sample of generated programs", () => {
  const results = [];
  const count = (name) => results.reduce((sum, { counts }) => sum + (counts[name] ?? 0), 0);

  beforeAll(async () => {
    for (const batch of BATCHES) {
      const task = { seed: SEED, indexes: indexesIn(batch), inputs: INPUTS, describe: 1, refusalsAreFailures: false };
      results.push(await runBatch(program("opa"), task));
    }
  });

  test("gives the same findings in Node, Wasm and opa", () => {
    expect(results.flatMap(({ failures }) => failures)).toEqual([]);
  });

  test("compiles", () => {
    expect(count("programs run")).toBeGreaterThan(0.9 * BATCHES.length * PROGRAMS_PER_BATCH);
    expect(count("evaluations")).toBe(count("programs run") * INPUTS);
  });

  test("mostly gives findings, and sometimes passes, fails or is malformed", () => {
    expect(count("programs that gave a finding")).toBeGreaterThan(0.85 * count("programs run"));
    expect(count("evaluations with a finding")).toBeGreaterThan(0.6 * count("evaluations"));
    for (const outcome of ["passed", "failed", "were malformed"])
      expect(count(`evaluations that ${outcome}`)).toBeGreaterThan(0);
  });

  test("has the main constructs", () => {
    const names = `ForOfStatement ForInStatement ForStatement IfStatement SwitchStatement BreakStatement
      ContinueStatement LabeledStatement ReturnStatement TryStatement FunctionDeclaration ArrowFunction
      ObjectBindingPattern ArrayBindingPattern SpreadElement SpreadAssignment TemplateExpression TypeOfExpression
      RegularExpressionLiteral QuestionDotToken QuestionQuestionToken NonNullExpression PlusEqualsToken`;
    expect(missingFrom(syntaxIn(BATCHES.flatMap(indexesIn)), names)).toEqual([]);
  });
});

describe("the generator", () => {
  const many = Array.from({ length: 2000 }, (_, index) => index);

  test("makes a case from its seed and its index alone", () => {
    const [source, inputs] = [programAt(SEED, 7), inputsFor(SEED, 0, 5)];
    expect(programAt(SEED + 1, 7)).not.toEqual(source);
    expect(programAt(SEED, 7)).toEqual(source);
    expect(inputsFor(SEED, 0, 9).slice(0, 5)).toEqual(inputs);
  });

  test("uses every builtin that compiles", () => {
    const { methods, statics, functions, constructors } = library();
    const spellings = [
      ...Object.values(methods).flatMap((table) => Object.keys(table).map((name) => `.${name}`)),
      ...Object.entries(statics).flatMap(([owner, table]) => Object.keys(table).map((name) => `${owner}.${name}`)),
      ...Object.keys(functions).map((name) => `${name}(`),
      ...Object.keys(constructors).map((name) => `new ${name}`),
    ];
    const text = many.map((index) => programAt(SEED, index).source).join("");
    expect(spellings.filter((spelling) => !text.includes(spelling))).toEqual([]);
  });

  test("uses the rarer syntax too", () => {
    const names = `EnumDeclaration SatisfiesExpression DeleteExpression ThrowStatement InKeyword VoidExpression
      TypePredicate ComputedPropertyName QuestionQuestionEqualsToken BarBarEqualsToken AsteriskAsteriskToken
      AmpersandAmpersandEqualsToken GreaterThanGreaterThanGreaterThanToken SlashEqualsToken EqualsEqualsToken`;
    expect(missingFrom(syntaxIn(many.slice(0, 600)), names)).toEqual([]);
  });
});

test("a different message, or an error on every engine, is a mismatch", () => {
  expect(isAgreed({ typescript: ["a"], wasm: ["a"], opa: ["a"] })).toBe(true);
  expect(isAgreed({ typescript: ["a"], wasm: ["a"], opa: [] })).toBe(false);
  expect(isAgreed({ typescript: "error", wasm: "error", opa: "error" })).toBe(false);
});
