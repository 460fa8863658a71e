import fc from "fast-check";
import { readDocuments } from "../../src/manifests/yaml/documents";
import { spellings } from "../fuzz/yaml/spellings";

const read = (text) => [...readDocuments({ name: "in.yaml", text })];
const keys = Array.from({ length: 120 }, (_, n) => `k${n}`);

test.each([
  [
    "block collections",
    "# head\na:\n- b: 1 # note\n  c:\n    - - x\n\nd:\n",
    { a: [{ b: 1, c: [["x"]] }], d: null },
    { "": "2:1", "a.0": "3:3", "a.0.c": "4:3", "a.0.c.0.0": "5:9", "a.99": "2:1", d: "7:1", "d.absent": "7:1" },
  ],
  ["CRLF", "a:\r\n  - 'b'\r\nc: |\r\n  d\r\n", { a: ["b"], c: "d\n" }, { "a.0": "2:5", c: "3:1" }],
  [
    "folded lines",
    'a: b\n  c\nd: "e\\\n  f\\n"\ng: >-\n  h\n  i\n',
    { a: "b c", d: "ef\n", g: "h i" },
    { a: "1:1", d: "3:1", g: "5:1" },
  ],
  [
    "flow style",
    "{a: [1, 'b', {c: d}], 80: {}}",
    { a: [1, "b", { c: "d" }], 80: {} },
    { "": "1:1", a: "1:2", "a.1": "1:9", "a.2.c": "1:15" },
  ],
  ["JSON", '{\n\t"a": [1.5, null, "\\u00e9"]\n}', { a: [1.5, null, "é"] }, { a: "2:2", "a.1": "2:13", "a.2": "2:19" }],
  ["a long list", `a:\n${"- b\n".repeat(120)}`, { a: Array(120).fill("b") }, { "a.99": "101:3", "a.120": "1:1" }],
  [
    "a large mapping",
    keys.map((key) => `"${key}": {v: 1}\n`).join(""),
    Object.fromEntries(keys.map((key) => [key, { v: 1 }])),
    { k119: "120:1", "k119.v": "120:10", absent: "1:1" },
  ],
])("the values and positions of %s", (_, text, value, positions) => {
  const documents = read(text);
  expect(documents).toEqual([expect.objectContaining({ value, duplicates: [] })]);
  for (const [field, position] of Object.entries(positions)) {
    const path = (field.match(/\w+/g) ?? []).map((step) => (/^\d/.test(step) ? Number(step) : step));
    const { line, column } = documents[0].locate(path);
    expect([field, `${line}:${column}`]).toEqual([field, position]);
  }
});

test("in generated YAML, a path that does not exist is located at its nearest ancestor", () => {
  const documents = fc.sample(spellings, { seed: 1, numRuns: 1000 }).flatMap(read);
  const readable = documents.filter((document) => "value" in document);
  expect(readable.length).toBeGreaterThan(250);
  for (const document of readable) {
    for (const path of pathsIn(document.value)) {
      expect(document.locate([...path, "absent"])).toEqual(document.locate(path));
      expect(document.locate([...path, 99])).toEqual(document.locate(path));
    }
  }
});

function pathsIn(value, above = []) {
  const steps = typeof value === "object" && value !== null ? Object.keys(value) : [];
  const below = steps.flatMap((key) => pathsIn(value[key], [...above, Array.isArray(value) ? Number(key) : key]));
  return [above, ...below];
}

test.each([
  ["a list", `[\n  a, "]", 'b''[',\n]`, ["a", "]", "b'["]],
  ["a mapping", '{\n  "a":"}",\nb: [1,\n2]\n}', { a: "}", b: [1, 2] }],
])("%s may close in the column of its key thousands of times, beside a block scalar", (_, written, value) => {
  const entries = Array.from({ length: 3000 }, (_, n) => `k${n}: ${written}\n`).join("");
  const [document] = read(`script: |\n  x: [\n  ]\n${entries}last: 1\n`);
  expect(document.value).toMatchObject({ script: "x: [\n]\n", k0: value, k2999: value, last: 1 });
  expect(document.locate(["last"])).toEqual({ line: 3 + entries.split("\n").length, column: 1 });
});

test.each([
  ["a comment", "[ # [\nx\n]", ["x"]],
  ["an apostrophe", "[\nit's\n]", ["it's"]],
])("the keys after brackets that hold %s stay where they are", (_, written, value) => {
  expect(read(`a: ${written}\nb:\nc: "']"\n`)[0].value).toEqual({ a: value, b: null, c: "']" });
});
