import { expect } from "@jest/globals";
import fc from "fast-check";
import type { ApiClient } from "../../../src/toolchain/test-server";
import { stringAt } from "../../../src/support/json";
import { parseQuantity } from "../../../src/kubernetes/quantities";
import { milliUnits, units } from "../../../src/sdk/quantity";
import { inParallel } from "../../support/api-server";
import { printFigures } from "../../support/figures";

const COUNT = 400;

const digits = fc.string({ unit: fc.constantFrom("0", "0", "1", "5", "9"), maxLength: 10 });
const quantities = fc
  .tuple(
    fc.constantFrom("", "", "", "+", "-", " "),
    digits,
    fc.constantFrom("", "", ".", ".", ".."),
    digits,
    fc.constantFrom(..."n u m k M G T P E Ki Mi Gi Ti Pi Ei e3 E-2 e+01 e-12 e K mi".split(" "), "", " ", "\t"),
  )
  .map((parts) => parts.join(""));

/** The SDK accepts the quantities that the server accepts, and finds the same amounts. */
export async function expectServerReadsQuantitiesAlike(server: ApiClient): Promise<void> {
  const results = await inParallel(fc.sample(quantities, { seed: 1, numRuns: COUNT }), async (text) => {
    const stored = await storedForm(server, text);
    const nanos = stored === undefined ? undefined : parseQuantity(stored)?.nanos;
    const expected = [10n ** 9n, 10n ** 6n].map((unit) => (nanos === undefined ? undefined : rounded(nanos, unit)));
    const isSame = units(text) === expected[0] && milliUnits(text) === expected[1];
    return isSame ? [] : [`the server reads ${JSON.stringify(text)} as ${String(stored)}, and the SDK does not`];
  });
  const mismatches = results.flat();
  printFigures(`${COUNT - mismatches.length} of ${COUNT}`);
  expect(mismatches).toEqual([]);
}

/** A quota cannot be negative, but the refusal then quotes the amount. */
async function storedForm(server: ApiClient, cpu: string): Promise<string | undefined> {
  const quota = { apiVersion: "v1", kind: "ResourceQuota", metadata: { name: "a" }, spec: { hard: { cpu } } };
  const { object, causes } = await server.dryRun(quota);
  return stringAt(object, "spec", "hard", "cpu") ?? /^Invalid value: "(-.*?)"/.exec(causes[0]?.message ?? "")?.[1];
}

function rounded(nanos: bigint, unit: bigint): number {
  if (nanos < 0n) return -rounded(-nanos, unit);
  return Math.min(Number((nanos + unit - 1n) / unit), Number.MAX_SAFE_INTEGER);
}
