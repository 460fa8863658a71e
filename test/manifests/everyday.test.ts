import fc from "fast-check";
import { spellings } from "../fuzz/yaml/spellings";
import { readAnySpelling, readDocuments } from "../../src/manifests/yaml/documents";
import { readEveryday } from "../../src/manifests/yaml/everyday";
import { unlimited } from "../../src/manifests/limits";
import { OffsetTable } from "../../src/manifests/yaml/offset-table";
import { splitIntoParts } from "../../src/manifests/yaml/split";

const isEveryday = (text) => readEveryday(text, [...splitIntoParts(text)][0], new OffsetTable(text)) !== undefined;

function pathsIn(value, above = []) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  const below = keys.flatMap((key) => pathsIn(value[key], [...above, Array.isArray(value) ? Number(key) : key]));
  return [above, [...above, "absent"], [...above, 99], ...below];
}

const described = (documents) =>
  JSON.stringify(
    documents.map((one) =>
      "reason" in one ? one : [one.value, one.duplicates, pathsIn(one.value).map((path) => one.locate(path))],
    ),
  );

function expectReadersToAgree(text) {
  const source = { name: "in.yaml", text };
  const general = [...splitIntoParts(text)].flatMap((part) => readAnySpelling(source, part, unlimited()));
  expect(described([...readDocuments(source)])).toBe(described(general));
}

test.each([
  ["block collections", "# head\na:\n- b: 1 # note\n  c:\n    - - x\n\nd:\n"],
  ["CRLF", "a:\r\n  - 'b'\r\nc: |\r\n  d\r\n"],
  ["folded lines", 'a: b\n  c\nd: "e\\\n  f\\n"\ng: >-\n  h\n  i\n'],
  ["flow style", "{a: [1, 'b', {c: d}], 80: {}}"],
  ["JSON", '{\n\t"a": [1.5, null, "\\u00e9"]\n}'],
  ["a long list", `a:\n${"- b\n".repeat(120)}`],
  ["a large mapping", Array.from({ length: 120 }, (_, n) => `"k${n}": {v: 1}\n`).join("")],
])("the quick reader takes %s", (_, text) => {
  expect(isEveryday(text)).toBe(true);
  expectReadersToAgree(text);
});

test("the quick reader gives the general reader's values and positions, or gives up", () => {
  const texts = fc.sample(spellings, { seed: 1, numRuns: 1000 });
  texts.forEach(expectReadersToAgree);
  expect(texts.filter(isEveryday).length).toBeGreaterThan(250);
});
