import { deserialize, serialize } from "../../../src/model/ir/serialize";
import { PARSED_JSON, sameType, union } from "../../../src/model/ir/types";

const copyOf = (data) => deserialize(serialize(data));

test("values that JSON lacks, and those that only look alike, survive", () => {
  const data = [[], {}, new Map([["a", [1]]]), "1", 1, null, undefined, NaN, -Infinity, "\ud800", { a: undefined }];
  expect(copyOf(data)).toStrictEqual(data);
  expect(Object.keys(copyOf(JSON.parse('{"__proto__": {}}')))).toEqual(["__proto__"]);
});

test("a shared part stays shared, and equal parts stay apart", () => {
  const variable = { name: "x" };
  const [first, second, third] = copyOf([variable, variable, { name: "x" }]);
  expect(second).toBe(first);
  expect(third).not.toBe(first);
});

test("a copy of a type that contains itself is the same type", () => {
  const copy = copyOf(PARSED_JSON);
  expect(sameType(union(copy, PARSED_JSON), PARSED_JSON)).toBe(true);
});

test("external strings are replaced", () => {
  expect(deserialize(serialize({ file: "/a" }, ["/a"]), ["/b"])).toEqual({ file: "/b" });
});

test.each([[() => 1], [new Set()], [new (class Checker {})()], [1n]])("%p is refused", (value) => {
  expect(() => serialize({ value })).toThrow("only plain data");
});
