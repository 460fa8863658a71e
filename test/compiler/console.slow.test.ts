import { join } from "node:path";
import { gatewright } from "../../scripts/command-line";
import { contentsOf, folderWith } from "../support/folders";
import { languageTests } from "../support/language";

describe("a call of console", () => {
  languageTests(
    [{ s: "a", words: ["x", "y"] }, { maybe: "here" }],
    [
      ["keeps its arguments' side effects", "let i = 0; console.log(i++, ...words.map(() => i++)); deny(`${i}`);", "3"],
      ["keeps their failures", "deny(s);\nconsole.warn(maybe!.length);", "fails at 2"],
      ["is a callback, and gives undefined", "words.forEach(console.info); deny(`${console.debug(s)}`);", "undefined"],
      [
        "calls no method of what it prints",
        "const o = { toString: () => deny('called') }; console.error('%s %d', o, o, /a/, () => 1); deny(s);",
        "a",
      ],
    ],
  );
});

test("test and check print to standard error, once for each object, and a build has no trace of it", async () => {
  const secret = "{ apiVersion: v1, kind: Secret, metadata: { name: s }, stringData: { token: hunter22 } }";
  const project = folderWith({
    "policies-src/loud/policy.ts": `import { definePolicy } from "gatewright";
export default definePolicy({ id: "loud", description: "", match: "Secret", check({ stringData }, { deny }) {
  console.log("shouting %s", "now", { stringData, seen: new Map([[1, new Set([[2]])]]) });
  deny("no");
} });`,
    "policies-src/loud/fixtures/denied.yaml": `# expect: no\n${secret}`,
    "secret.yaml": secret,
  });
  const run = (...args) => gatewright([...args, "--only", "loud"], project);
  const printed = (place) =>
    new RegExp(
      `^console.log at policies-src.loud.policy.ts:3, for \\S*${place}\n {2}shouting now {\\s+` +
        String.raw`stringData: { token: '\[hidden\]' },\s+seen: Map\(1\) { 1 => Set\(1\) { \[ 2 \] } }\s+}\n$`,
    );
  const tested = await run("test", "--format", "json");
  expect([JSON.parse(tested.stdout).passed, tested.stderr]).toEqual([
    true,
    expect.stringMatching(printed("denied.yaml:2")),
  ]);
  const checked = await run("check", "secret.yaml", "--no-defaults", "--format", "sarif");
  expect(JSON.parse(checked.stdout).runs[0].results).toHaveLength(1);
  expect(checked.stderr).toMatch(printed("secret.yaml:1"));
  const built = await run("build", "--no-wasm");
  expect(built.status).toBe(0);
  expect(JSON.stringify([built, contentsOf(join(project, "generated"))])).not.toContain("shouting");
});
