// Where a value is read, the expected one is what kubectl 1.34 reads.
import fc from "fast-check";
import { stringify } from "yaml";
import { errorsIn, head, only } from "./support";

const read = (value) => only(`${head}v: ${value}\n`).document.v;

test.each([
  ["[y, Yes, ON, TRUE, n, no, Off, false]", [true, true, true, true, false, false, false, false]],
  ["[yEs, tRue, nULL, 'yes', =, <<]", ["yEs", "tRue", "nULL", "yes", "=", "<<"]],
  ["[~, null, NULL]", [null, null, null]],
  ["", null],
  ["\n- [{a: }, '?b']\n- ?c", [[{ a: null }, "?b"], "?c"]],
  ["[0644, 0o644, 0O644, -017, 089, 0x1F, -0X1f, 0b11, 0b-11]", [420, 420, 420, -15, 89, 31, -31, 3, -3]],
  ["[1_000, 1__0, +_1, 1e3, 10.0, .5, 5., -.5, .5_0, -0.0]", [1000, 10, 1, 1000, 10, 0.5, 5, -0.5, 0.5, 0]],
  ["[1:30, 2001-01-01, _1, ._5, 0x, 0o8, 1.2.3, 1e400]", "1:30 2001-01-01 _1 ._5 0x 0o8 1.2.3 1e400".split(" ")],
  ["[9007199254740993, 0xFFFFFFFFFFFFFFFF, 0x1FFFFFFFFFFFFFFFF]", [2 ** 53, 2 ** 64, "0x1FFFFFFFFFFFFFFFF"]],
  ["[!!str 1, !!int '3', !!float 3, !!bool 'yes', !!null '', !other 3, ! 3]", ["1", 3, 3, true, null, "3", "3"]],
  ["[!!binary aGk=, !!timestamp 2001-01-01, !<tag:yaml.org,2002:int> '4']", ["hi", "2001-01-01", 4]],
  ['"a \\\n\n  \n  b\\\\\n\n  c"', "a \n\nb\\\nc"],
  ['&x "a\\\r\n\r\n  b"', "a\nb"],
  ["'a\nb\n...'", "a b ..."],
  ["[a,\nb]\n...", ["a", "b"]],
  ["|\r\n  a\r\n  b\r", "a\nb\n"],
])("the value %j", (written, value) => {
  expect(read(written)).toEqual(value);
});

test.each([
  ["on", "true"],
  ["N", "false"],
  ["0644", "420"],
  ["1.50", "1.5"],
  ["1e3", "1000"],
  ["1000000.0", "1e+06"],
  ["0.00001", "1e-05"],
  ["3.14159265358979", "3.1415927"],
  ["9007199254740993", "9007199254740993"],
  ["-.inf", "-.inf"],
])("the key %s is %j", (written, key) => {
  expect(Object.keys(read(`{${written}: 1}`))).toEqual([key]);
});

test.each([
  ["a later key overrides a merge", "{<<: {a: 1, b: 1}, a: 2}", { a: 2, b: 1 }],
  ["a merge overrides an earlier key", "{a: 2, <<: {a: 1}}", { a: 1 }],
  ["the first of a list of merges wins", "{<<: [{a: 1}, {a: 2, b: 2}]}", { a: 1, b: 2 }],
  ["the last of two merge keys wins", "{<<: {a: 1}, <<: {a: 2}}", { a: 2 }],
  ["a merge may be an alias", "[&x {a: 1}, {<<: *x, b: 2}]", [{ a: 1 }, { a: 1, b: 2 }]],
  ["a quoted << is a plain key", "{'<<': {a: 1}}", { "<<": { a: 1 } }],
  ["an alias may be a key", "{a: &x on, *x : 1}", { a: true, true: 1 }],
  ["an alias keeps the anchor that it was written after", "[&x 1, &y [*x], &x 2, *y, *x]", [1, [1], 2, [1], 2]],
])("%s", (_, written, value) => {
  const manifest = only(`${head}v: ${written}\n`);
  expect(manifest.document.v).toEqual(value);
  expect(manifest.duplicates).toEqual([]);
});

test.each([
  ["[\n1,\n2\n]\nw: 3", [1, 2]],
  ["\n  - a: {\n    b: [\n  1]\n    }\n    c: |\n      text\n  - 'x\ny'", [{ a: { b: [1] }, c: "text\n" }, "x y"]],
  ['"a\r\nb"\r\nw: 3', "a b"],
  ['"a"#comment', "a"],
  ["[a,#comment\n  b]", ["a", "b"]],
  ["|#comment\n  a", "a\n"],
  ['"it\\\'s"', "it's"],
  ["\n  a:\t[1,\t'x\ty'\t]\n  b: 2", { a: [1, "x\ty"], b: 2 }],
  ["[tar, -f, -]", ["tar", "-f", "-"]],
  ["\n  a: |\n    b: 'x\n    y'\n  c: &c 'x\ny'\n  d: 'x\ny'", { a: "b: 'x\ny'\n", c: "x y", d: "x y" }],
  ["\n  a: &a 1\n  b: |\n    c: 'x\n    y'\n  d: 'x\ny'", { a: 1, b: "c: 'x\ny'\n", d: "x y" }],
])("js-yaml stops at %j, but kubectl takes it", (written, value) => {
  expect(read(written)).toEqual(value);
});

test("thousands of quoted values may go on in the column of their keys", () => {
  const items = `  - a: 'it''s\n    x'\n    b: "\\"\n\n    y"\n`.repeat(3000);
  expect(read(`&anchor\n${items}`)).toEqual(Array(3000).fill({ a: "it's x", b: '"\ny' }));
});

test("__proto__ and constructor are plain keys, also when merged", () => {
  const manifest = only(`${head}v: {<<: {__proto__: {a: 1}}, constructor: 2}\n`);
  expect(JSON.stringify(manifest.document.v)).toBe('{"__proto__":{"a":1},"constructor":2}');
  expect(manifest.document.v.a).toBeUndefined();
  expect(manifest.duplicates).toEqual([]);
});

test("half a surrogate pair becomes U+FFFD", () => {
  expect(read('{"\\ud83d": ["\\udc00", \ud83d, "\\ud83d\\ude00"]}')).toEqual({ "\ufffd": ["\ufffd", "\ufffd", "😀"] });
});

test("an alias is a copy", () => {
  const [first, second] = read("[&x {a: 1}, *x]");
  expect(second).not.toBe(first);
});

test.each([
  [".inf", /^3:4 JSON has no infinity/],
  ["{~: 1}", /^3:5 this key must be quoted/],
  ["{{ .Values.name }}", /^3:5 a key cannot be a mapping.*render it first/],
  ["!!int x", /^3:10 this value is not of the type/],
  ["{<<: 1}", /^3:5 "<<" takes a mapping/],
  ["[&x [{a: 1}], {<<: *x}]", /"<<" takes a mapping/],
  ["*hunter2", /^3:4 no anchor of this name/],
  ["!hunter2!x y", /^3:\d+ this is no valid tag/],
  ["&x [*x]", /^3:8 this alias is inside/],
  ['"open\nw: 1\nx: 2', /^3:9 a quotation mark is never closed/],
  ['"a\nb\n...\nc"', /^5:1 this line must be indented/],
  ["[a,\nb,\n...\n]", /^5:1 this line must be indented/],
  ["[a, b\nw: 1\nx: 2", /^4:\d+ a comma, or a closing bracket/],
  ["\n\tw: 1", /^4:\d tab characters/],
  ["{?privileged: true}", /^3:5 inside brackets, kubectl takes "\?"/],
  ["{a: 1, a:}", /^3:12 kubectl takes this colon/],
  ["&hunter2:x y", /^3:4 an anchor's name/],
  ["1\nw:\u00a02\nx: 3", /no-break space/],
  ["1\n```", /Markdown fence/],
  ["{hunter2}/app", /^3:13 the value ends before this/],
  ["'hunter2's'", /^3:13 the value ends before this/],
  ["echo hunter2: b", /^3:16 a value that holds ": "/],
  ["hunter2\n  w: 2", /^4:4 this key is indented below a line that has its value/],
  ["\n    a: 1\n  b: 2", /^5:3 this line's indentation fits nothing/],
  ["\n  - a: 1\n   b: 2", /^5:4 this line's indentation fits nothing/],
  ["@hunter2", /^3:4 a value that begins with this character must be quoted/],
  ["- hunter2", /^3:4 a list begins on the line below/],
  ["[*]", /^3:6 a value that begins with "\*" must be quoted/],
  ["> hunter2", /^3:6 no text may follow/],
  ['"\\hunter2"', /^3:6 this backslash begins no escape/],
  ["1\nhunter2\nw: 2", /^5:2 a key on this line, or just above it, lacks its colon/],
  ["1 # hidden\u2028w: 2", /^3:14 YAML readers disagree/],
])("%j is refused, and not quoted back", (written, error) => {
  const errors = errorsIn(`${head}v: ${written}\n`);
  expect(errors).toEqual([expect.stringMatching(error)]);
  expect(errors[0]).not.toContain("hunter2");
});

describe("limits", () => {
  const nested = (depth, inner = "1") => "[".repeat(depth) + inner + "]".repeat(depth);

  test("nesting is taken up to 200 deep, through aliases too", () => {
    expect(JSON.stringify(read(nested(199)))).toBe(nested(199));
    for (const value of [nested(200), nested(100_000), `[&x ${nested(150)}, ${nested(150, "*x")}]`]) {
      expect(errorsIn(`${head}v: ${value}`)).toEqual([expect.stringContaining("nested more than 200 deep")]);
    }
  });

  test.each([
    ["values", "x", 30],
    ["long strings", "x".repeat(100_000), 4],
  ])("aliases that multiply %s are refused", (_, seed, levels) => {
    const lines = Array.from({ length: levels }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
    expect(errorsIn(`${head}a0: &a0 ${seed}\n${lines.join("\n")}`)).toEqual([
      expect.stringContaining("aliases expand"),
    ]);
  });
});

test("any JSON reads back, written as JSON or as YAML", () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: "binary-ascii" }), (generated) => {
      const json = JSON.stringify({ apiVersion: "v1", kind: "Thing", v: generated }, undefined, "\t");
      const yaml = stringify(JSON.parse(json), { defaultStringType: "QUOTE_DOUBLE", doubleQuotedAsJSON: true });
      for (const text of [json, yaml]) expect(JSON.stringify(only(text).document, undefined, "\t")).toBe(json);
    }),
    { seed: 1, numRuns: 300 },
  );
});
