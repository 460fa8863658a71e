// Runs the real ESLint, with the packaged plugin, in a project that has it in node_modules.
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../src/support/package-root";
import { runProgram } from "../../src/toolchain";
import { folderWith } from "../support/folders";

const policy = (body, imports = "") => `import { definePolicy } from "gatewright";${imports}
export default definePolicy({ id: "mine", description: "", match: "apps/Deployment", check({ spec }, { deny }) {
  ${body}
} });`;
const USES_HELPER = policy("deny(word());", 'import { word } from "./word";');
const RANDOM = "export const word = (): string => `${Math.random()}`;";

const TEXTS = {
  saved: ["policies-src/mine.ts", USES_HELPER],
  unsaved: ["policies-src/mine.ts", "\ufeff" + policy("deny(`${Math.random()}`);").replaceAll("\n", "\r\n")],
  neverSaved: ["policies-src/new/policy.ts", policy("deny(`${spec?.replikas}`);")],
  helper: ["policies-src/word.ts", RANDOM],
  outside: ["policies-src/mine.ts", USES_HELPER.replace("./word", "../lib/random")],
  warned: ["policies-src/mine.ts", policy("if (((spec?.replicas ?? 0) * 0.1) ** 3 > 0.3) deny('no');")],
  withParser: ["typed/policies-src/mine.ts", policy("debugger; deny(`${Math.random()}`);")],
};

const project = folderWith({
  "policies-src/mine.ts": USES_HELPER,
  "policies-src/word.ts": 'export const word = (): string => "no";',
  "policies-src/broken.ts": policy("deny(1 + missing);"),
  "lib/random.ts": RANDOM,
  "eslint.config.mjs": `import gatewright from "gatewright/eslint";
import { parser } from "typescript-eslint";
export default [
  { ...gatewright.configs.standalone, ignores: ["typed/**"] },
  { files: ["typed/**/*.ts"], plugins: { gatewright }, languageOptions: { parser }, rules: { "no-debugger": "error" } },
  gatewright.configs.recommended,
];`,
  "lint.mjs": `import { ESLint } from "eslint";
const [eslint, results] = [new ESLint(), {}];
for (const [name, [filePath, text]] of Object.entries(${JSON.stringify(TEXTS)}))
  results[name] = (await eslint.lintText(text, { filePath }))[0].messages;
console.log(JSON.stringify(results));`,
});

let messages;
beforeAll(async () => {
  mkdirSync(join(project, "node_modules"));
  symlinkSync(packageRoot, join(project, "node_modules", "gatewright"), "junction");
  for (const name of ["eslint", "typescript-eslint"])
    symlinkSync(join(packageRoot, "node_modules", name), join(project, "node_modules", name), "junction");
  const run = await runProgram(process.execPath, ["lint.mjs"], { cwd: project });
  expect(run).toMatchObject({ status: 0, stderr: "" });
  messages = JSON.parse(run.stdout);
});

const error = (pattern, place) => ({ ruleId: "gatewright/errors", message: expect.stringMatching(pattern), ...place });

test.each([
  ["saved", []],
  ["unsaved", [error(/random.* \[outside-world\]\nhelp: /, { severity: 2, line: 3, column: 11, endColumn: 22 })]],
  ["neverSaved", [error(/replikas.*\[type-error\]/, { line: 3 })]],
  ["helper", [error(/outside-world/, { line: 1, column: 38 })]],
  ["outside", [error(/^in lib\/random.ts:1: .*outside-world/, { line: 1 })]],
  ["warned", [{ ruleId: "gatewright/warnings", severity: 1, line: 3 }]],
])("the text %s gets its own diagnostics, and no other file's", (name, expected) => {
  expect(messages[name]).toMatchObject(expected);
});

test("the recommended configuration leaves the parser to the other rules", () => {
  expect(new Set(messages.withParser.map(({ ruleId }) => ruleId))).toEqual(
    new Set(["no-debugger", "gatewright/errors"]),
  );
});
