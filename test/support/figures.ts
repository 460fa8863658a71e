import { basename } from "node:path";
import { expect } from "@jest/globals";

/** Prints what the current test measured, under its title. `console.log` would add a stack trace to each call. */
export function printFigures(...lines: readonly string[]): void {
  const { testPath = "", currentTestName = "" } = expect.getState();
  const body = lines.join("\n").replace(/^(?=.)/gm, "    ");
  process.stdout.write(`${basename(testPath, ".test.ts")}: ${currentTestName}\n${body}\n`);
}
