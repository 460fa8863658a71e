import * as logarithms from "../../src/sdk/prelude/logarithms";
import { languageTests } from "../support/language";

const says = (expression, expected) => [expression, `deny(\`\${${expression}}\`);`, expected];

languageTests(
  [
    { n: 1000, k: 3, x: 1234.5678, s: "4", counts: [1536] },
    { n: 0, k: -7, x: -0.000999999, s: "x", counts: [-1] },
  ],
  [
    says(
      "[Math.log10(n), Math.log(n) / Math.LN10, Math.ceil(Math.log2(n)), Math.sqrt(x), Math.hypot(k, 4), (k + 1) ** 0.5]",
      `3,2.9999999999999996,10,${Math.sqrt(1234.5678)},5,2`,
    ),
    [
      "formatting bytes",
      "const format = (bytes: number) => { const i = Math.floor(Math.log(bytes) / Math.log(1024)); return `${(bytes / Math.pow(1024, i)).toFixed(i === 0 ? 0 : 1)} ${['B', 'KiB'][i]}`; }; deny(counts.map(format).join());",
      "1.5 KiB",
    ],
    says(
      "[x.toPrecision(2), x.toPrecision(6), (n - 1).toPrecision(2), x.toLocaleString('en-US'), n.toLocaleString('en', { minimumFractionDigits: 2 }), (-n).toString(36)].join(' ')",
      "1.2e+3 1234.57 1.0e+3 1,234.568 1,000.00 -rs",
    ),
    says(
      "[Math.imul(n, 2166136261), Math.clz32(n), ((2166136261 ^ n) >>> 0) * 16777619 >>> 0, 3 ** (32 - Number(s))]",
      [Math.imul(1000, 2166136261), 22, (((2166136261 ^ 1000) >>> 0) * 16777619) >>> 0, 3 ** 28].join(),
    ),
    ["a fractional exponent", "try {\ndeny(`${Math.pow(n, x)}`); } catch { deny('caught'); }", "fails at 2"],
    ["a fraction in another radix", "deny(x.toString(2));", "fails at 1"],
  ],
);

test.each(["log", "log2", "log10"])("the prelude's %s has the last digit of Node's", (name) => {
  const operands = Array.from({ length: 2000 }, (_, i) => [i, 1.37 ** (i - 1000), 1 + (i - 1000) / 1e9]).flat();
  expect(operands.map(logarithms[name])).toEqual(operands.map(Math[name]));
});
