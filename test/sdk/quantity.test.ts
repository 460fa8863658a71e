import fc from "fast-check";
import { milliUnits, units } from "gatewright";

const MAX = Number.MAX_SAFE_INTEGER;

// The valid forms and their values are those of kube-apiserver 1.34.
describe("the forms that the API server accepts", () => {
  test.each([
    ["1", 1, 1000],
    ["007", 7, 7000],
    ["+1", 1, 1000],
    ["1.", 1, 1000],
    [".5", 1, 500],
    ["1.G", 1e9, 1e12],
    ["1.5Ki", 1536, 1_536_000],
    ["1001m", 2, 1001],
    ["0.1n", 1, 1],
    ["0.9999", 1, 1000],
    ["1E3", 1000, 1e6],
    ["5e-1", 1, 500],
    ["1e0000000000003", 1000, 1e6],
    ["1e-99", 1, 1],
    ["0e-10", 0, 0],
    ["0.0000000000001Ei", 115_293, 115_292_151],
    [" 1 ", 1, 1000],
    ["\u00a01\u3000", 1, 1000],
    ["-0", 0, 0],
    ["-0.0001", -1, -1],
    ["-1.5", -2, -1500],
    [0.5, 1, 500],
    [1e-7, 1, 1],
  ])("%j", (quantity, whole, thousandths) => {
    expect([units(quantity), milliUnits(quantity)]).toEqual([whole, thousandths]);
  });

  test.each([".", "+", "-", "-.", "G", ".G", "Ti", "E", "e3", "e-9"])("%j has no digits and is zero", (quantity) => {
    expect(units(quantity)).toBe(0);
  });
});

test.each([
  ...["", " ", "\t1", "1\n", "\ufeff1", "1 Ki"],
  ...["1e", "1e3.5", "1e3k", "1e9223372036854775808", "1ki", "1K", "1i", "1mi", "1GB"],
  ...["--1", "1..", "1.2.3", "0x10", "1_000", "one", "Pi", "Ei", "e-10", ".e-10"],
  ...[NaN, Infinity, undefined],
])("%p is not a quantity", (quantity) => {
  expect([units(quantity), milliUnits(quantity)]).toEqual([undefined, undefined]);
});

test("an exponent that would overflow in the API server is refused", () => {
  expect(units("1e-4294967286")).toBeUndefined();
});

test.each([
  ["9007199254740990.5", MAX],
  ["9007199254740991.5", MAX],
  ["9007199254740993", MAX],
  ["7.9999999999999997Pi", MAX],
  ["7.999999999999998Pi", MAX - 1],
  ["1E", MAX],
  ["-16Ei", -MAX],
  ["1e999999999", MAX],
  ["0e999999999", 0],
  [1e21, MAX],
])("%j, at the edge of the safe integers, is %d", (quantity, expected) => {
  expect(units(quantity)).toBe(expected);
});

describe("against exact arithmetic", () => {
  const digits = (maxLength) => fc.string({ unit: fc.constantFrom(..."0000123456789999"), maxLength, size: "max" });
  const powerOfTen = (text, power) =>
    power < 0 ? { text, times: 1n, over: 10n ** BigInt(-power) } : { text, times: 10n ** BigInt(power), over: 1n };
  const suffix = fc.oneof(
    fc.constantFrom(
      ...["n", "u", "m", "", "k", "M", "G", "T", "P", "E"].map((text, index) => powerOfTen(text, 3 * index - 9)),
    ),
    fc.constantFrom(
      ...[..."KMGTPE"].map((letter, index) => ({ text: `${letter}i`, times: 1024n ** BigInt(index + 1), over: 1n })),
    ),
    fc.integer({ min: -40, max: 40 }).map((power) => powerOfTen(`e${power}`, power)),
  );

  function exact(sign, numerator, denominator) {
    const size = (numerator + denominator - 1n) / denominator;
    const clamped = size > MAX ? BigInt(MAX) : size;
    return Number(sign === "-" ? -clamped : clamped);
  }

  test("any quantity", () => {
    const property = fc.property(
      fc.constantFrom("", "+", "-"),
      fc.oneof(digits(2), digits(18)),
      fc.oneof(digits(2), digits(70)),
      suffix,
      (sign, whole, decimals, { text, times, over }) => {
        fc.pre(whole + decimals !== "");
        const quantity = `${sign}${whole}${decimals && "."}${decimals}${text}`;
        const numerator = BigInt(whole + decimals) * times;
        const denominator = 10n ** BigInt(decimals.length) * over;
        expect(units(quantity)).toBe(exact(sign, numerator, denominator));
        expect(milliUnits(quantity)).toBe(exact(sign, numerator * 1000n, denominator));
      },
    );
    fc.assert(property, { numRuns: 5000 });
  });

  test("the sixty-first decimal of an exbibyte still decides the rounding", () => {
    const property = fc.property(fc.integer({ min: 0, max: MAX - 1 }), (bytes) => {
      const decimals = String(BigInt(bytes) * 5n ** 60n).padStart(60, "0");
      expect(units(`0.${decimals}Ei`)).toBe(bytes);
      expect(units(`0.${decimals}1Ei`)).toBe(bytes + 1);
    });
    fc.assert(property);
  });
});
