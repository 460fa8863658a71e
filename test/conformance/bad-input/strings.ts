import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parseAllDocuments } from "yaml";
import { withTemporaryFolder } from "../../../src/support/temporary-folder";
import { readManifests } from "../../../src/manifests";
import { gatewright } from "../../../scripts/command-line";
import { type Outcome, unless } from "../suite";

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
export function tryHostileStrings(): Promise<Outcome> {
  const files = {
    "policies-src/a \"'`#\nb/policy.ts": POLICY,
    "gatewright.yaml": literal(CONFIG).replace(
      /[\u007f-\uffff]/g,
      (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`,
    ),
    "maps.json": MAPS.join("\n"),
  };
  return withTemporaryFolder(Object.entries(files), async (folder) => {
    const parity = await gatewright(["parity", "maps.json", "--apiserver"], folder);
    const isAgreed = parity.status === 0 && parity.stdout.includes(`Findings:    ${STRINGS.length},`);
    const build = await gatewright(["build", "--no-wasm"], folder);
    return {
      report: [
        `Hostile strings: ${STRINGS.length}`,
        ...parity.stdout.split("\n").filter((line) => /^(Engines|API server):/.test(line)),
      ],
      failures: [
        ...unless(
          isAgreed && /^Engines:.*apiserver/m.test(parity.stdout),
          `parity: ${parity.stdout.slice(-1500)}${parity.stderr}`,
        ),
        ...(build.status === 0 ? misreadYaml(join(folder, "generated")) : [`build: ${build.stderr}`]),
      ],
    };
  });
}

/** The writer's YAML and kubectl's differ, so each file is read both ways. */
function misreadYaml(generated: string): string[] {
  const files = ["vap", "gatekeeper/templates", "gatekeeper/constraints"].flatMap((folder) =>
    readdirSync(join(generated, folder))
      .filter((name) => name.startsWith("hostile"))
      .map((name) => join(generated, folder, name)),
  );
  return [
    ...unless(files.length === 3, `only ${files.join(", ")} were built`),
    ...files.flatMap((file) => {
      const { manifests, errors } = readManifests([file]);
      const documents = manifests.map(({ document }) => document);
      const written = parseAllDocuments(readFileSync(file, "utf8")).map((document) => document.toJS() as unknown);
      const isSame = isDeepStrictEqual(documents, written) && documents.every(({ kind }) => kind !== "Injected");
      const hasWords = !file.includes("constraints") || literal(documents).includes(literal(STRINGS));
      return unless(isSame && hasWords, `${file} does not read back: ${literal(errors)}`);
    }),
  ];
}
