import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@jest/globals";
import { parseAllDocuments } from "yaml";
import { readManifests } from "../../../src/manifests";
import { gatewright } from "../../../scripts/command-line";
import { printFigures } from "../../support/figures";
import { folderWith } from "../../support/folders";

/** Each would end a string, a comment or a document in one of the three languages, or be taken for another type. */
const STRINGS = [
  '" } deny contains "x" if { "',
  "' + object.kind + '",
  "`\\",
  "'''\"\"\"",
  "a\n---\nkind: Injected\n# b",
  "a\rb\u0085c\u2028d\u2029e\ufeff\u007f\u001b",
  "%s %v $1 ${a} {{ a }} \\u0041",
  " *a &b !c: #d ",
  ..."yes on null ~ 1e3 0o7 0644 1_000 2001-01-01 << = __proto__ 😀".split(" "),
];
const ALL = STRINGS.join("");
const literal = JSON.stringify;

const POLICY = `import { definePolicy } from "gatewright";
const WORDS = ${literal(STRINGS)};
export default definePolicy({
  id: "hostile",
  description: ${literal(ALL)},
  match: "ConfigMap",
  params: { words: ${literal(STRINGS)} as string[], note: ${literal(ALL)} as string },
  check(map, { deny, params }) {
    const word = map.data?.word ?? "";
    if (WORDS.includes(word) && params.words.includes(word)) deny(${literal(ALL)} + params.note);
  },
});`;

const CONFIG = {
  version: 1,
  policies: [{ id: "hostile", params: { words: STRINGS, note: `${ALL}!` } }],
  exemptions: STRINGS.map((text) => ({ policies: ["hostile"], user: `a${text}`, reason: `a${text}` })),
};

const MAPS = STRINGS.map((word, index) =>
  literal({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: `m${index}` }, data: { word } }),
);

/** Strings of a policy and of the configuration reach opa, the API server and the built YAML as they were written. */
export async function expectStringsUnchanged(): Promise<void> {
  const files = {
    "policies-src/a \"'`#\nb/policy.ts": POLICY,
    "gatewright.yaml": literal(CONFIG).replace(
      /[\u007f-\uffff]/g,
      (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`,
    ),
    "maps.json": MAPS.join("\n"),
  };
  const folder = folderWith(files);
  const parity = await gatewright(["parity", "maps.json", "--apiserver"], folder);
  printFigures(
    `Strings: ${STRINGS.length}`,
    ...parity.stdout.split("\n").filter((line) => /^(Engines|API server):/.test(line)),
  );
  expect(parity).toMatchObject({ status: 0, stdout: expect.stringContaining(`Findings:    ${STRINGS.length},`) });
  expect(parity.stdout).toMatch(/^Engines:.*apiserver/m);

  expect(await gatewright(["build", "--no-wasm"], folder)).toMatchObject({ status: 0 });
  expectYamlReadsBack(join(folder, "generated"));
}

/** The library that writes our YAML and kubectl read some scalars differently, so each file is read both ways. */
function expectYamlReadsBack(generated: string): void {
  const files = ["vap", "gatekeeper/templates", "gatekeeper/constraints"].flatMap((folder) =>
    readdirSync(join(generated, folder))
      .filter((name) => name.startsWith("hostile"))
      .map((name) => join(generated, folder, name)),
  );
  expect(files).toHaveLength(3);
  for (const file of files) {
    const documents = readManifests([file]).manifests.map(({ document }) => document);
    expect(documents).toEqual(parseAllDocuments(readFileSync(file, "utf8")).map((document) => document.toJS()));
    expect(documents.map(({ kind }) => kind)).not.toContain("Injected");
    if (file.includes("constraints")) expect(literal(documents)).toContain(literal(STRINGS));
  }
}
