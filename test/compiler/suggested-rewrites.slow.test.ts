import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { packageRoot } from "../../src/support/package-root";
import { agreed, runPolicies, sample, samplePolicy } from "../support/language";
import { SUGGESTED_REWRITES } from "./suggested-rewrites";

function sourceOf(id, marked, side) {
  const text = marked.replace(/«(.*?)»/g, (_, both) => both.split(both.includes("⇒") ? "⇒" : "|")[side]);
  return text.startsWith("definePolicy")
    ? `import { definePolicy } from "gatewright";\nexport default ${text.replaceAll("ID", id)}`
    : samplePolicy(id, ...text.split("§"));
}

const SPEC = {
  s: "a/b",
  t: "2026",
  n: 3,
  k: 2,
  x: 0.5,
  words: ["b", "a"],
  counts: [1, 2],
  labels: { a: "1" },
  items: [{ name: "a" }],
};

let results;
beforeAll(async () => {
  const files = SUGGESTED_REWRITES.flatMap((marked, index) =>
    [`refused-${index}`, `rewritten-${index}`].map((id, side) => [`${id}.ts`, sourceOf(id, marked, side)]),
  );
  results = await runPolicies(Object.fromEntries(files), [sample(SPEC)]);
});

const diagnosticsOf = (id) => results.diagnostics.filter(({ span }) => span.label === `policies/${id}.ts`);

test.each(SUGGESTED_REWRITES.map((marked, index) => [marked, index]))("%s", (_, index) => {
  expect(diagnosticsOf(`refused-${index}`)).not.toEqual([]);
  const [findings] = agreed(results.of(`rewritten-${index}`));
  expect(findings.join()).not.toMatch(/policy failed|malformed/);
});

/** The position of the rewrite among the arguments of each function that makes a diagnostic. */
const HELP_AT = { refuse: 2, refuseAt: 3, refuseUnless: 3, diagnostic: 3, CompileError: 2, UnsupportedPattern: 1 };

/** The rewrites that a file writes out in a call, or in a constant named `help`. */
function rewritesIn(node) {
  const isCall = ts.isCallExpression(node) || ts.isNewExpression(node);
  const isHelp = ts.isVariableDeclaration(node) && /^help$|REWRITE$/i.test(node.name.getText());
  const help = isCall ? node.arguments?.[HELP_AT[node.expression.getText()]] : isHelp && node.initializer;
  return [...(help && ts.isStringLiteralLike(help) ? [help.text] : []), ...node.getChildren().flatMap(rewritesIn)];
}

test("every rewrite in the compiler has a case", () => {
  const folder = join(packageRoot, "src", "compiler");
  const written = readdirSync(folder, { recursive: true })
    // These two only report files that TypeScript cannot read.
    .filter((file) => file.endsWith(".ts") && !/policy.(json-)?modules\.ts$/.test(file))
    .map((file) => ts.createSourceFile(file, readFileSync(join(folder, file), "utf8"), ts.ScriptTarget.Latest, true))
    .flatMap(rewritesIn);
  const drawn = results.diagnostics.map(({ help }) => help);
  expect(written.length).toBeGreaterThan(60);
  expect([...new Set(written)].filter((help) => !drawn.includes(help))).toEqual([]);
});
