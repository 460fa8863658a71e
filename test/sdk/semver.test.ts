import { compareSemver, parseSemver, satisfiesSemver } from "../../src/sdk";

test("parseSemver reads every part", () => {
  expect(parseSemver("v1.20.3-rc-a.1+x.5")).toEqual({
    major: 1,
    minor: 20,
    patch: 3,
    prerelease: ["rc-a", "1"],
    build: "x.5",
  });
});

test.each([undefined, "", "1.2", "01.2.3", "1.2.3-", "1.2.3-01", "1.2.3+", " 1.2.3", "1.2.3\n"])(
  "%j is no version",
  (text) => {
    expect(parseSemver(text)).toBeUndefined();
  },
);

test("compareSemver gives the order of semver.org", () => {
  const ordered = ["1.0.0-2", "1.0.0-10", "1.0.0-a", "1.0.0-a.1", "1.0.0-a.b", "1.0.0-b", "1.0.0", "1.9.0", "1.10.0"];
  expect(ordered.toReversed().sort(compareSemver)).toEqual(ordered);
  expect(compareSemver("1.0.0+a", "v1.0.0+b")).toBe(0);
  expect(() => compareSemver("1.0.0", "latest")).toThrow("Invalid version");
});

test.each([
  ["^1.2.3", ["1.2.3", "1.9.0"], ["1.2.2", "2.0.0", "1.3.0-rc.1", "latest", undefined]],
  ["^0.2.3", ["0.2.9"], ["0.3.0"]],
  ["^0.0.3", ["0.0.3"], ["0.0.4"]],
  ["~1.2", ["1.2.0", "1.2.9"], ["1.3.0"]],
  [">1.2 <=2", ["1.3.0", "2.9.0"], ["1.2.9", "3.0.0"]],
  [">= 1.0.0-rc.1, < 2", ["1.0.0-rc.2", "1.5.0"], ["1.0.0-a", "1.1.0-rc.2"]],
  ["1.x || 3.1 - 3.2", ["1.4.0", "3.2.7"], ["2.0.0", "3.3.0"]],
  ["*", ["0.0.0"], ["1.0.0-a"]],
])("the range %s", (range, inside, outside) => {
  expect([...inside, ...outside].filter((version) => satisfiesSemver(version, range))).toEqual(inside);
});

test.each([">=", "=>1", "1.2.3.4", "!=1.0.0"])("%s is no range", (range) => {
  expect(() => satisfiesSemver("1.0.0", range)).toThrow("Invalid range");
});
