// What a benchmark is given, and what it reports.
import { join } from "node:path";
import { packageRoot } from "../../src/support/package-root";
import type { Job } from "./timing";

export interface Row {
  readonly work: string;
  readonly baseline: string;
  /** Both sides' measures, with their unit. */
  readonly measured: string;
  /** Ours, divided by theirs. */
  readonly ratio: number;
  readonly maxRatio: number;
}

export interface BenchInputs {
  readonly scratch: string;
  /** A folder of real manifests. */
  readonly corpus: string;
  /** A checkout of gatekeeper-library. */
  readonly library: string;
  /** The programs of a Gatekeeper release, and its deploy/gatekeeper.yaml. */
  readonly gator: string;
  readonly gatekeeper: string;
  readonly gatekeeperManifest: string;
}

export interface Benchmark {
  readonly needs?: readonly Exclude<keyof BenchInputs, "scratch">[];
  rows(given: BenchInputs): Row[] | Promise<Row[]>;
}

export const node = (cwd: string, ...args: string[]): Job => ({ command: [process.execPath, ...args], cwd });

export const gatewright = (cwd: string, ...args: string[]): Job =>
  node(cwd, join(packageRoot, "dist", "cli.js"), ...args);

export function row(
  work: string,
  baseline: string,
  [ours = NaN, theirs = NaN]: readonly (number | undefined)[],
  maxRatio: number,
  unit = "s",
): Row {
  return {
    work,
    baseline,
    measured: `${ours.toPrecision(3)} ${unit}, ${theirs.toPrecision(3)} ${unit}`,
    ratio: ours / theirs,
    maxRatio,
  };
}
