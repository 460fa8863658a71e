// What `gatewright/test` exports. Its declarations are emitted alone, so they may name no other module's types.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { formatTestResult } from "./report";
import { packageRoot } from "../../support/package-root";

/** The options of `gatewright test`. */
export interface TestOptions {
  /** The project's folder, against which other paths are read. Default: the current one. */
  readonly cwd?: string;
  /** Default: gatewright.yaml, if there. */
  readonly config?: string;
  /** The folder of your own policies. Default: policies-src. */
  readonly policies?: string;
  /** Exactly these policies or presets. Default: all of your own policies. */
  readonly only?: readonly string[];
  /** Also compares the CEL, in a throw-away local API server. */
  readonly apiserver?: boolean;
}

/** What `gatewright test --format json` prints. */
export interface TestResult {
  readonly version: 1;
  /** Every policy denies some fixture, and none has a failure. */
  readonly passed: boolean;
  readonly policies: readonly PolicyResult[];
  /** The engines that ran. */
  readonly engines: readonly string[];
  readonly notRun: readonly Omission[];
}

/** A line of a file. The path is relative to the project's folder. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

export interface PolicyResult extends Place {
  readonly id: string;
  /** It is your own, and the configuration does not switch it on. */
  readonly off: boolean;
  /** How many documents its fixtures hold. */
  readonly fixtures: number;
  readonly failures: readonly Failure[];
  /** How many calls of `deny` it has. A `valid` policy has one. */
  readonly denySites: number;
  /** Those that no fixture reaches. */
  readonly unreached: readonly (Place & { readonly code: string })[];
  /** The fixtures of a kind or an operation that it does not match, which it allows without a look. */
  readonly unmatched: readonly Place[];
  /** The engines that ran, but passed over this policy or some of its fixtures. */
  readonly leftOut: readonly Omission[];
}

export interface Failure extends Place {
  /** Such as "Deployment web". */
  readonly subject: string;
  readonly expected: readonly string[];
  /** One entry for each different answer. */
  readonly found: readonly Found[];
}

export interface Found {
  readonly engines: readonly string[];
  readonly messages: readonly string[];
  /** Why they could not answer. */
  readonly error?: string;
}

export interface Omission {
  readonly engine: string;
  readonly reason: string;
}

/**
 * Runs `gatewright test`, and throws an error that holds its report unless it passes.
 *
 * It waits for a process of its own, so a test runner's sandbox, mocks and fake timers have no bearing on it.
 */
export function testPolicies(options: TestOptions = {}): TestResult {
  const { cwd = ".", config, policies, only, apiserver } = options;
  if (!existsSync(cwd)) throw new Error(`gatewright test could not run: there is no folder ${cwd}`);
  const flags = Object.entries({ config, policies, only: only?.join(",") }).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}=${value}`],
  );
  const { error, status, signal, stdout, stderr } = spawnSync(
    process.execPath,
    [join(packageRoot, "dist", "cli.js"), "test", "--format=json", ...flags, ...(apiserver ? ["--apiserver"] : [])],
    // Jest gives each test file a copy of `process.env`, which a child does not inherit by default.
    { cwd, env: process.env, encoding: "utf8", maxBuffer: Infinity },
  );
  if (error !== undefined || (status !== 0 && status !== 1) || stdout === "") {
    throw new Error(`gatewright test could not run:\n\n${error?.message ?? signal ?? stderr}`);
  }
  const result = JSON.parse(stdout) as TestResult;
  if (!result.passed) throw new Error(`gatewright test failed:\n\n${formatTestResult(result, { colour: false })}`);
  return result;
}
