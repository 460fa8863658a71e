// Runs gator, Gatekeeper's command-line program. It is used if it is on the PATH, and is never installed.
import { isJsonArray, type Json } from "../../support/json";
import { runProgram } from "../../toolchain";
import { copiesOnPath } from "../../toolchain/paths";
import { errorOutputOf, jsonOutput } from "../rego-results";
import { withTemporaryFolder } from "../../support/temporary-folder";

/** Temporary files with generated names. Equal contents share one file. */
export class ScratchFiles {
  private readonly paths = new Map<string, string>();

  /** Returns the path of the file. */
  add(text: string): string {
    const path = this.paths.get(text) ?? `${this.paths.size}.yaml`;
    this.paths.set(text, path);
    return path;
  }

  entries(): [path: string, text: string][] {
    return [...this.paths].map(([text, path]) => [path, text]);
  }
}

export function findGator(): string | undefined {
  return copiesOnPath("gator")[0];
}

export async function gatorVersion(gator: string): Promise<string> {
  const { stdout } = await runProgram(gator, ["version"]);
  return /^GitVersion: +(\S+)/m.exec(stdout)?.[1] ?? "of an unknown version";
}

/** The results of `gator test` on templates, Constraints and objects, each given as YAML. */
export async function gatorTest(gator: string, texts: readonly string[]): Promise<Json[] | { error: string }> {
  const args = ["test", "--output", "json", "--filename", "all.yaml"];
  const run = await withTemporaryFolder([["all.yaml", texts.join("---\n")]], (cwd) => runProgram(gator, args, { cwd }));
  const results = jsonOutput(run);
  if (results === null) return [];
  return isJsonArray(results) ? [...results] : { error: errorOutputOf(run) };
}

/**
 * Runs `gator verify` on a suite and its files. The returned function maps a case's name, which must be unique, to
 * gator's error for that case. It returns undefined only for a case that gator reported as passed.
 */
export async function gatorVerify(
  gator: string,
  files: ScratchFiles,
  suite: string,
): Promise<(name: string) => string | undefined> {
  const args = ["verify", "--verbose", files.add(suite)];
  const run = await withTemporaryFolder(files.entries(), (cwd) => runProgram(gator, args, { cwd }));
  const reports = run.stdout.matchAll(/^ {4}--- (PASS|FAIL): (.*)\t\(.*\)(?:\n {8}(.*))?/gm);
  const errors = new Map(
    [...reports].map(([, status, name, text]) => [name, status === "PASS" ? undefined : (text ?? status)]),
  );
  const testError = /^--- FAIL: .*\n {2}(\S.*)/m.exec(run.stdout)?.[1];
  const notRun = `gator did not run it: ${testError ?? errorOutputOf(run).split("\n", 1).join()}`;
  return (name) => (errors.has(name) ? errors.get(name) : notRun);
}
