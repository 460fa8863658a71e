// The Rego runtime has its own `units` and `milliUnits`, which must agree with the SDK's TypeScript.
import fc from "fast-check";
import { agreed, runPolicies, sample, samplePolicy } from "../support/language";

const EDGES = [
  ...["", " ", ".", "-", "-0", "+.G", "Ti", "Pi", "E", "e3", "e-9", "e-10", "1e", "1K", "1 Ki", "1..", "0x10", "null"],
  ...[" 1 ", "\u00a01\u3000", "\t1", "1\n", "\u20281", "007", "0m", "100m", "999999Ti", "1234567Mi", "9Ei", "-16Ei"],
  ...["999999999999999m", "9999999999999999m", "9007199254740990.5", "9007199254740993", "7.999999999999998Pi"],
  ...["999999m", "1000000m", "999999G", "999999Gi", "8388Gi", "8389Gi", "1Ti", "1T"],
  ...["1e999999999", "1e-999999999", "0e999999999", "1e0000000000003", "1e1234567890"],
  `0.${String(3n * 5n ** 60n).padStart(60, "0")}Ei`,
  `0.${String(3n * 5n ** 60n).padStart(60, "0")}1Ei`,
];

const digits = (maxLength) => fc.string({ unit: fc.constantFrom(..."0000123456789999"), maxLength, size: "max" });
const QUANTITY = fc
  .tuple(
    fc.constantFrom("", "", "+", "-"),
    fc.oneof(digits(3), digits(18)),
    fc.oneof(fc.constant(""), ...[2, 70].map((length) => digits(length).map((decimals) => `.${decimals}`))),
    fc.constantFrom("", ..."numkMGTPE", ...[..."KMGTPE"].map((letter) => `${letter}i`), "e4", "E-3", "e+12", "e-30"),
  )
  .map((parts) => parts.join(""));

test("every form of a quantity has the same value in Node, Wasm and opa", async () => {
  const body = `for (const word of words) deny(\`\${word}: \${units(word)} \${milliUnits(word)}\`);
    deny(\`\${units(x)} \${milliUnits(x)} \${units(port)} \${milliUnits(port)}\`);`;
  const words = [...EDGES, ...fc.sample(QUANTITY, { seed: 1, numRuns: 400 })];
  const { of, modules } = await runPolicies(
    { "amounts.ts": samplePolicy("amounts", body, 'import { milliUnits } from "gatewright";') },
    [{ words }, { x: 0.5, port: 1e6 }, { x: 1e-7, port: "1Ki" }, { x: 1e21, port: -1.5 }].map(sample),
  );
  expect(agreed(of("amounts"))[0]).toContain("100m: 1 100");
  expect([...modules.values()].join()).toContain("quantities.milli_units(word)");
});
