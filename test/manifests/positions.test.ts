import { head, jsonThing, only, parseCleanly, yamlThing } from "./support";

const at = (manifest, ...path) => {
  const { line, column } = manifest.locate(path);
  return `${line}:${column}`;
};

const pod = `${yamlThing("first")}--- # the second
apiVersion: v1
kind: Pod
spec:
  containers:
    - &main
      name: main
      "image": web
      args: [a, 'b']
    - <<: *main
      name: copy
    - *main
  empty:
`;

describe.each(["\n", "\r\n"])("with lines that end in %j", (ending) => {
  test.each([
    [[], "6:1"],
    [["spec", "containers"], "9:3"],
    [["spec", "containers", 0, "image"], "12:7"],
    [["spec", "containers", 0, "args", 1], "13:17"],
    [["spec", "containers", 1], "14:7"],
    [["spec", "containers", 1, "name"], "15:7"],
    [["spec", "containers", 1, "image"], "12:7"],
    [["spec", "containers", 2], "16:7"],
    [["spec", "containers", 2, "name"], "11:7"],
    [["spec", "containers", 7, "name"], "9:3"],
    [["spec", "empty", "below"], "17:3"],
    [["spec", "constructor"], "8:1"],
  ])("%j is at %s", (path, place) => {
    expect(at(parseCleanly(pod.replaceAll("\n", ending)).manifests[1], ...path)).toBe(place);
  });
});

test("a byte order mark takes no column", () => {
  expect(at(only(`\ufeff${head}`), "apiVersion")).toBe("1:1");
});

test("concatenated JSON is placed within its line", () => {
  const [, second] = parseCleanly(`${jsonThing("a")} ${jsonThing("b")}`).manifests;
  expect(at(second, "apiVersion")).toBe(`1:${jsonThing("a").length + 3}`);
});

test("under-indented brackets are placed where they are written", () => {
  const manifest = only(`---\n${head}spec:\n  args: [\n a,\n  b ]\n  next: 1\n`);
  const places = [["args", 0], ["args", 1], ["next"]].map((path) => at(manifest, "spec", ...path));
  expect(places).toEqual(["6:2", "7:3", "8:3"]);
});

test("the last of a repeated key is kept, located and recorded", () => {
  const manifest = only(`${head}spec:\n  on: 1\n  other: 2\n  "true": 3\n`);
  expect(manifest.document.spec).toEqual({ true: 3, other: 2 });
  expect(at(manifest, "spec", "true")).toBe("6:3");
  expect(manifest.duplicates).toEqual([{ path: ["spec", "true"], position: { line: 6, column: 3 } }]);
});

test("a key repeated inside a merge is recorded once, under the mapping that it joins", () => {
  const { duplicates } = only(`${head}v: {<<: [&x {a: 1, a: 2}]}\nw: *x`);
  expect(duplicates).toEqual([{ path: ["v", "a"], position: { line: 3, column: 20 } }]);
});

test("a list's items have paths of their own", () => {
  const [first, second] = parseCleanly("apiVersion: v1\nkind: PodList\nitems:\n- a: 1\n- a: 1\n  a: 2\n").manifests;
  expect([at(first, "a"), at(second, "a"), at(second, "kind")]).toEqual(["4:3", "6:3", "5:3"]);
  expect(first.duplicates).toEqual([]);
  expect(second.duplicates).toEqual([{ path: ["a"], position: { line: 6, column: 3 } }]);
});
