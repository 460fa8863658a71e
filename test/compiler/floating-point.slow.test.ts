// Rego reproduces JavaScript's rounding. Each operand comes from the input, so that no constant is folded.
import fc from "fast-check";
import { regoOf } from "../golden/programs";
import { agreed, languageTests, runPolicies, sample, samplePolicy, withCompiled } from "../support/language";

const says = (expression, expected) => [expression, `deny(\`\${${expression}}\`);`, expected];

describe("rounding", () => {
  languageTests(
    [
      { n: 57, k: 3, x: 0.1, words: ["0.1", "0.2", "0.3", "1.005", "0.7"], counts: [2166136261, 2, 3] },
      { n: -1, k: 0, x: -2.5, words: ["Infinity", "x", "1e-7", "4e15", ""], counts: [-7, 0, 0] },
    ],
    [
      says(
        "[Math.floor((n / 100) * 100), x + 0.2, x * k, 1 - x * 9, -x, x / k, n / 7, Math.ceil(x + 0.2 - 0.3)]",
        "56,0.30000000000000004,0.30000000000000004,0.09999999999999998,-0.1,0.03333333333333333,8.142857142857142,1",
      ),
      says(
        "[counts[1] / counts[2] > 2 / 3, counts[1] / counts[2] === 2 / 3, 1 / k <= 1 - 2 / k, new Set([1 / k, 1 / 3]).size]",
        "false,true,true,1",
      ),
      says(
        "[Number(words[3]).toFixed(2), (x * 25).toFixed(), (-x / 1000).toFixed(1), (n / 57.001).toFixed(3), n.toFixed(1)]",
        "1.00,3,-0.0,1.000,57.0",
      ),
      [
        "a sum is added in order, from its first value and across nested loops",
        "let total = x; for (const count of counts.slice(1)) for (const word of words.slice(0, count)) total += Number(word); deny(`${total} ${words.reduce((sum, word) => sum - Number(word), k)}`);",
        "1 0.6950000000000001",
      ],
      [
        "a loop that counts in tenths",
        "let last = 0; for (let at = 0; at < k / 3; at += 0.1) last = at; deny(`${last}`);",
        "0.9999999999999999",
      ],
      says("[(x + 0) ** 2, 2 ** -k, (k / 2) ** 2]", "0.010000000000000002,0.125,2.25"),
      says("(n % 2 ** 3) / 2 ** 44 + ' ' + (n - 56) / 2 ** 44", "5.684341886080802e-14 5.684341886080802e-14"),
    ],
  );
});

const OPERAND = fc.oneof(
  fc.integer({ min: -999, max: 999 }).map((cents) => cents / 100),
  fc.maxSafeInteger(),
  fc.integer({ min: -70, max: 70 }).map((bits) => 2 ** bits),
  fc.tuple(fc.maxSafeInteger(), fc.integer({ min: -40, max: 9 })).map(([digits, tens]) => digits * 10 ** tens),
);

test("random operands give the same digits on every engine", async () => {
  const body = "const y = anything as number; deny([x + y, x - y, x * y, x / y, n / k, (n / k) * x].join());";
  const operands = fc.record({ x: OPERAND, anything: OPERAND, n: fc.maxSafeInteger(), k: fc.integer() });
  const documents = fc.sample(operands, { seed: 1, numRuns: 40 }).map(sample);
  const { of } = await runPolicies({ "random.ts": samplePolicy("random", body) }, documents);
  expect(agreed(of("random")).map(([message]) => message.split(",")[2])).toEqual(
    documents.map(({ spec }) => String(spec.x * spec.anything)),
  );
});

test("integers, and a quotient that is only compared or rounded, need no floating point", async () => {
  const body = "if (n / k > 0.8 && Math.ceil(n / 3) * 2 < k && n / k < k / 7) deny(`${parseInt(s) * n + 1}`);";
  const rego = await withCompiled({ "plain.ts": samplePolicy("plain", body) }, ({ policies: [policy] }) =>
    regoOf({ policy, enforcement: "deny", params: {} }),
  );
  expect(rego).toContain("num.divide(");
  expect(rego).not.toContain("float.");
});
