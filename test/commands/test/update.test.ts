import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { policiesToTest } from "../../../src/commands/test/selection";
import { updateFixtures } from "../../../src/commands/test/update";
import { folderWith } from "../../support/folders";

const ALLOWED = "{ apiVersion: v1, kind: ConfigMap, data: { a: denied } }";
const folder = folderWith({
  "echo/policy.ts": `import { definePolicy } from "gatewright";
export default definePolicy({ id: "echo", description: "", match: "ConfigMap", check({ data }, { deny }) {
  for (const value of Object.values(data ?? {})) deny(value);
} });`,
  "echo/fixtures/allowed.yaml": ALLOWED,
});
const [denied, allowed] = ["denied", "allowed"].map((name) => join(folder, "echo", "fixtures", `${name}.yaml`));
const map = (data) => `{ apiVersion: v1, kind: ConfigMap, data: { ${data} } }`;

let policies;
beforeAll(() => {
  ({ policies } = policiesToTest({ policies: folder, only: ["echo"] }));
});

async function updated(content) {
  const told = [];
  writeFileSync(denied, content);
  await updateFixtures(policies, (line) => told.push(line));
  return { text: readFileSync(denied, "utf8"), told };
}

/** A line that starts with "+" is only in the result, and one that starts with "~" only in the input. */
test.each([
  ["a first document", `+# expect: x\n${map("a: x")}`],
  ["a document below comments", `# Why.\n\n---\n# More.  \n+# expect: x\n+# expect: é\n${map("a: x, b: é")}\n\n`],
  ["a stale line", `# expect: z\n~# expect: old\n+# expect: x\n# Why.\n${map("a: x, b: z")}\n`],
  ["a line above the separator", `# expect: x\n${map("a: x")}\n~# expect: w\n+# expect: z\n---\n${map("a: z")}`],
  ["CRLF", `# Why.\r\n~# expect: old\r\n+# expect: x\r\n${map("a: x")}\r\n`],
  ["spaces at the ends", `+# expect:  x \n${map('a: " x "')}\n`],
  [
    "the items of a List",
    `apiVersion: v1\nkind: List\nitems:\n+  # expect: x\n  - ${map("a: x")}\n+  # expect: z\n  - ${map("a: z")}\n`,
  ],
])("writes the expectations of %s, and nothing else", async (_, diff) => {
  const [before, after] = [/^(\+.*\r?\n|~)/gm, /^(~.*\r?\n|\+)/gm].map((others) => diff.replace(others, ""));
  for (const mark of ["", "\ufeff"]) {
    expect(await updated(mark + before)).toEqual({ text: mark + after, told: [expect.stringMatching(/^updated /)] });
  }
  expect(await updated(after)).toEqual({ text: after, told: [] });
  expect(readFileSync(allowed, "utf8")).toBe(ALLOWED);
});

test.each([
  ["the policy allows it", map("")],
  ["a comment cannot hold a line break", map('a: "x\\ny"')],
])("leaves a document alone if %s", async (reason, document) => {
  const text = `# expect: old\n${document}`;
  expect(await updated(text)).toEqual({ text, told: [expect.stringContaining(`:2 is not updated: ${reason}`)] });
});

test.each([
  ["a line of its own", `{ apiVersion: v1, kind: List, items: [${map("a: x")}, ${map("a: z")}] }`],
  ["not UTF-8", Buffer.from(`\ufeff${map("a: x")}`, "utf16le")],
])("refuses a file that it would damage: %s", async (reason, content) => {
  await expect(updated(content)).rejects.toThrow(reason);
  expect(readFileSync(denied)).toEqual(Buffer.from(content));
});
