import { parseManifests } from "../../src/manifests";
import { errorsIn, head, jsonThing, namesIn, only, parse, parseCleanly, thing, yamlThing } from "./support";

const [a, b] = [yamlThing("a"), yamlThing("b")];

test.each([
  ["a bare separator", `${a}---\n${b}`],
  ["a comment after the separator", `${a}--- # next\n${b}`],
  ["a comment against the separator", `${a}---#next\n${b}`],
  ["blanks after the separator", `${a}--- \t\n${b}`],
  ["an end marker", `${a}...\n---\n${b}...\n`],
  ["an end marker alone", `${a}...\n${b}`],
  ["empty documents", `# notes\n---\n---\n# off\n---\n${a}---\nnull\n---\n${b}---`],
  ["CRLF", `${a}---\n${b}`.replaceAll("\n", "\r\n")],
  ["mixed line ends", `${a}---\r\n${b}`],
  ["byte order marks", `\ufeff${a}---\n\ufeff${b}`],
  ["concatenated JSON", ` ${jsonThing("a")}${jsonThing("b")}\n`],
  ["JSON with separators", `${jsonThing("a")}\n---\n${jsonThing("b")}`],
  ["JSON, then YAML", `${jsonThing("a")}\n${b}`],
  ["flow style", `{apiVersion: v1, kind: Thing, metadata: {name: a}}\n---\n${b}`],
  ["a List", `kind: List\nitems: [${jsonThing("a")}, ${jsonThing("b")}]`],
  ["nested Lists", `kind: List\nitems: [{kind: List, items: [${jsonThing("a")}]}, ${jsonThing("b")}]`],
  ["a typed list", `apiVersion: v1\nkind: ThingList\nitems: [{metadata: {name: a}}, ${jsonThing("b")}]`],
])("two objects with %s", (_, text) => {
  expect(parseCleanly(text).manifests.map(({ document }) => document)).toEqual([thing("a"), thing("b")]);
});

test.each(["", "# nothing\n", "---\n", "kind: List\nitems: []", "kind: PodList\nitems:"])(
  "%j holds no object",
  (text) => {
    expect(parse(text)).toEqual({ manifests: [], skipped: [], errors: [] });
  },
);

test("a block before a separator keeps its last newline, and an indented separator is text", () => {
  expect(parseCleanly(`${head}v: |\n  ---\n  x\n---\n${b}`).manifests[0].document.v).toBe("---\nx\n");
});

test("braces and quotation marks in JSON strings end nothing", () => {
  expect(namesIn(parseCleanly(jsonThing('"}\\') + jsonThing("{\u2028")))).toEqual(['"}\\', "{\u2028"]);
});

test.each([
  { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request: { object: thing("a") } },
  { apiVersion: "example.com/v1", kind: "AllowList", spec: { items: [thing("a")] } },
])("an $kind is left whole", (document) => {
  expect(only(JSON.stringify(document)).document).toEqual(document);
});

test.each([
  "replicas: 2",
  "- name: a task",
  "just text",
  "{}",
  "kind: [bug, feature]",
  "apiVersion: v2\nname: chart\nversion: 1.0.0",
])("%j is skipped and named", (text) => {
  expect(parse(`${a}---\n${text}`)).toMatchObject({
    errors: [],
    skipped: [{ file: "in.yaml", position: { line: 6, column: 1 }, reason: expect.stringContaining("not a manifest") }],
  });
});

test.each([
  ["kind: Pod", '1:1 this manifest has no "apiVersion"'],
  ["apiVersion: v1\nmetadata: {}", '1:1 this manifest has no "kind"'],
  ["apiVersion: v1\nKind: Pod", '2:1 "Kind" must be spelt "kind"'],
  ["ApiVersion: v1\nKind: Pod", '2:1 "Kind" must be spelt "kind"'],
  ["apiVersion: v1\nkind: [Pod]", '2:1 "kind" must be a string'],
  ["apiVersion: 1\nkind: Pod", '1:1 "apiVersion" must be a string'],
  ["apiVersion:v1\nkind:Pod", "1:1 this manifest reads as one string"],
  [`[${jsonThing("a")}]`, "1:1 kubectl does not take a bare list"],
  [`items: [${jsonThing("a")}]`, "1:1 kubectl does not take a bare list"],
  [`${head}items: [{metadata: {name: a}}]`, '3:1 kubectl takes any object with "items" for a list'],
  [`kind: List\nitem: [${jsonThing("a")}]`, '1:1 this List has no "items"'],
  ["kind: List\nitems: {}", '2:1 "items" must be a list'],
  ["kind: List\nitems:\n- text", "3:3 a list's item must be a manifest"],
  ["kind: List\nitems:\n- metadata: {}", '3:3 this manifest has no "kind"'],
  ["apiVersion: admission.k8s.io/v1\nkind: AdmissionReview", "1:1 this AdmissionReview has no request"],
  [`--- ${jsonThing("a")}`, '1:1 kubectl takes nothing but a comment after "---"'],
  ['{"apiVersion": "v1",\n "kind": "Pod"\n "spec": {}}', "3:2 a comma"],
  ['{"apiVersion": "v1", "kind": "Pod", "v": 1e400}', "1:42 this number is too large"],
])("%j is an error, not a skip", (text, error) => {
  expect(errorsIn(text)).toEqual([expect.stringContaining(error)]);
  expect(parse(text)).toMatchObject({ manifests: [], skipped: [] });
});

test("a document that does not parse stops no other", () => {
  const text = `${a}---\nx: y: z\n---\n${b}`;
  expect(namesIn(parse(text))).toEqual(["a", "b"]);
  expect(errorsIn(text)).toEqual([expect.stringMatching(/^6:5 /)]);
});

test("an anchor does not reach the next document", () => {
  expect(errorsIn(`${head}v: &x 1\n---\n${head}v: *x`)).toEqual([expect.stringMatching(/^7:4 no anchor/)]);
});

test.each([
  [`// exported\n${JSON.stringify(thing("a"), undefined, 2)}`, 1, 1],
  ['{\n  // exported\n  "apiVersion": "v1",\n  "kind": "Thing"\n}', 2, 3],
  ['{"url": "http://a", /* b */ "kind": "Thing",\n "apiVersion": "v1", "metadata": {}}', 1, 21],
  ['{\n// a\n"apiVersion": "v1",\n// b\n"kind": "Thing"}', 2, 1],
  ['{"apiVersion": "v1", // old\n "kind": "Thing", "metadata": {}}', 1, 22],
])("an error in JSON that has a comment points at the comment (%#)", (text, line, column) => {
  const { manifests, errors } = parseManifests({ name: "in.json", text });
  expect(manifests).toEqual([]);
  expect(errors).toMatchObject([
    { position: { line, column }, reason: expect.stringContaining("JSON has no comments") },
  ]);
});
