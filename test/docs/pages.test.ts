import { readFileSync } from "node:fs";
import { join } from "node:path";
import { referencePages } from "../../scripts/reference-pages/pages";
import { packageRoot } from "../../src/package-root";
import { runPolicies } from "../support/language";

const read = (path) => readFileSync(join(packageRoot, path), "utf8");
const blocksIn = (path, language) =>
  [...read(path).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);

test.each([...referencePages()])("%s is fresh", (path, text) => {
  expect(read(path)).toBe(text);
});

test("the policies in the docs compile, and the README's gives the Rego that it shows", async () => {
  const sources = ["README.md", "docs/writing-policies.md"].flatMap((path) => blocksIn(path, "ts"));
  const { diagnostics, modules } = await runPolicies(
    Object.fromEntries(sources.map((source, index) => [`${index}.ts`, source])),
    [],
  );
  const policies = [...modules].filter(([path]) => path.startsWith("gatewright/policy/")).map(([, text]) => text);
  expect(diagnostics).toEqual([]);
  expect(policies).toHaveLength(sources.length);
  expect(policies[0]).toContain(blocksIn("README.md", "rego")[0]);
});
