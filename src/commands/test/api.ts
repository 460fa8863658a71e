// The exports of `gatewright/test`. Its declarations are emitted alone, so they must not use another module's types.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { formatTestResult } from "./report";
import { packageRoot } from "../../support/package-root";

/** The options of `gatewright test`. */
export interface TestOptions {
  /** The project's folder, which other paths are relative to. Default: the current folder. */
  readonly cwd?: string;
  /** Default: gatewright.yaml, if it exists. */
  readonly config?: string;
  /** The folder of your own policies. Default: policies-src. */
  readonly policies?: string;
  /** Exactly these policies or presets. Default: all of your own policies. */
  readonly only?: readonly string[];
  /** Also runs the CEL in a throw-away local API server. */
  readonly apiserver?: boolean;
}

/** What `gatewright test --format json` prints. */
export interface TestResult {
  readonly version: 1;
  /** Whether every policy denies at least one fixture and has no failure. */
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
  /** Whether this is one of your own policies and the configuration does not enable it. */
  readonly off: boolean;
  /** Where it runs when it is on: "check", "conftest", "gatekeeper" or "vap". */
  readonly targets: readonly string[];
  /** How many documents its fixtures hold. */
  readonly fixtures: number;
  readonly failures: readonly Failure[];
  /** How many calls of `deny` it has. A `valid` policy has one. */
  readonly denySites: number;
  /** The `deny` calls that no fixture reaches. */
  readonly unreached: readonly (Place & { readonly code: string })[];
  /** The fixtures whose kind or operation the policy does not match, and which it therefore never evaluates. */
  readonly unmatched: readonly Place[];
  /** The engines that ran, but skipped this policy or some of its fixtures. */
  readonly leftOut: readonly Omission[];
  /** Those of them that skipped every fixture. */
  readonly notTestedOn: readonly string[];
  /** The fixtures that the API server refused before any policy ran, each with the server's message. */
  readonly refused: readonly (Place & { readonly message: string })[];
}

export interface Failure extends Place {
  /** Such as "Deployment web". */
  readonly subject: string;
  readonly expected: readonly string[];
  /** One entry for each distinct result. */
  readonly found: readonly EngineResult[];
}

/** Another name for `EngineResult`. */
export type Found = EngineResult;

/** The result that some engines agree on for one fixture. */
export interface EngineResult {
  readonly engines: readonly string[];
  readonly messages: readonly string[];
  /** Why these engines could not evaluate the fixture. */
  readonly error?: string;
}

export interface Omission {
  readonly engine: string;
  readonly reason: string;
}

/**
 * Runs `gatewright test`, and throws an error that holds its report unless it passes. It runs in a child process, so a
 * test runner's sandbox, mocks and fake timers do not affect it.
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
