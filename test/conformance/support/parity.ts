import { expect } from "@jest/globals";
import { formatParity, mismatchCount, type ParityResult } from "../../../src/commands/parity";
import { printFigures } from "../../support/figures";

/** Expects every engine to have run, and to have given the same findings. */
export function expectParity(result: ParityResult): void {
  printFigures(formatParity(result).trimEnd());
  expect(result.missingEngines).toEqual([]);
  expect(mismatchCount(result)).toBe(0);
}
