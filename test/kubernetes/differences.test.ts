import { differencesOf, earlierPath, withSameChanges } from "../../src/kubernetes/differences";

const before = {
  items: [
    { name: "a", size: 1 },
    { name: "b", size: 1 },
  ],
  flags: ["x", "y"],
  gone: 1,
};
const after = { items: [{ name: "new" }, { name: "b", size: 2 }, { name: "a", size: 1 }], flags: ["y"] };

test("an item keeps its identity when it moves", () => {
  expect(differencesOf(before, after)).toEqual([
    { verb: "added", path: ["items", 0] },
    { verb: "changed", path: ["items", 1, "size"] },
    { verb: "removed an item from", path: ["flags"] },
    { verb: "removed", path: ["gone"] },
  ]);
  expect(earlierPath(before, after, ["items", 2, "absent"])).toEqual(["items", 0, "absent"]);
  expect(earlierPath(before, after, ["items", 0, "name"])).toEqual(["items"]);
});

test("the changes reach the written object, and the defaults do not", () => {
  const written = { items: [{ name: "a" }, { name: "b" }], flags: ["x", "y"], gone: "1", typo: true };
  expect(withSameChanges(written, before, after)).toEqual({
    items: [{ name: "new" }, { name: "b", size: 2 }, { name: "a" }],
    flags: ["y"],
    typo: true,
  });
});
