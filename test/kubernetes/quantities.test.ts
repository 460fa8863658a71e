import {
  addQuantities,
  compareQuantities,
  isWholeQuantity,
  multiplyQuantity,
  parseQuantity,
  quantityNumber,
  quantityText,
  roundUpToMilli,
  subtractQuantities,
  wholeQuantity,
  ZERO,
} from "../../src/kubernetes/quantities";

test.each([
  [0.5, "500m"],
  [1000, "1k"],
  ["1024Mi", "1Gi"],
  ["1.5Gi", "1536Mi"],
  ["0.5Ki", "512"],
  ["0.1Mi", "104857600m"],
  ["-2048Ki", "-2Mi"],
  ["1200e3", "1200e3"],
  ["10e-1", "1"],
  ["1E", "1E"],
  ["1e-20", "1e-9"],
  ["16Ei", "9223372036854775807"],
  ["Mi", "0"],
])("%j is printed as %s", (written, text) => {
  expect(quantityText(parseQuantity(written))).toBe(text);
});

test("what is no quantity", () => {
  const values = ["", "1K", "1mi", "1 Gi", "1e", "1e1.5", "0x1", "Pi", "1\n", true, null, undefined, [1]];
  expect(values.filter((value) => parseQuantity(value))).toEqual([]);
});

test("arithmetic is exact beyond 2^53, and keeps the format", () => {
  const [large, gibi] = [parseQuantity("9007199254740992"), parseQuantity("1Gi")];
  expect(compareQuantities(addQuantities(large, parseQuantity("1n")), large)).toBe(1);
  expect(compareQuantities(parseQuantity("1G"), gibi)).toBe(-1);
  expect(compareQuantities(parseQuantity("1000m"), wholeQuantity(1))).toBe(0);
  expect(quantityText(addQuantities(ZERO, multiplyQuantity(gibi, 3)))).toBe("3Gi");
  expect(quantityText(subtractQuantities(gibi, parseQuantity("1Mi")))).toBe("1023Mi");
  expect(quantityNumber(parseQuantity("250m"))).toBe(0.25);
});

test("rounding to thousandths goes away from zero", () => {
  const rounded = ["0.9999", "-0.0001"].map((text) => roundUpToMilli(parseQuantity(text)));
  expect(rounded.map(quantityText)).toEqual(["1", "-1m"]);
  expect(rounded.map(isWholeQuantity)).toEqual([true, false]);
});
