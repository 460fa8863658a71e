// Gatekeeper's own command-line program. We never install it.
import { runProgram } from "../../toolchain";
import { complaintOf } from "../rego-results";
import { type TextFiles, withScratchFolder } from "../scratch";

export async function gatorVersion(gator: string): Promise<string> {
  const { stdout } = await runProgram(gator, ["version"]);
  return /^GitVersion: +(\S+)/m.exec(stdout)?.[1] ?? "of an unknown version";
}

/**
 * Runs `gator verify` on the suite at `path` among `files`. Gives a function from a case's name, which must be unique,
 * to gator's complaint about it. Only a case that gator reports as passed has none.
 */
export async function verify(
  gator: string,
  files: TextFiles,
  path: string,
): Promise<(name: string) => string | undefined> {
  const run = await withScratchFolder(files, (cwd) => runProgram(gator, ["verify", "--verbose", path], { cwd }));
  const reports = run.stdout.matchAll(/^ {4}--- (PASS|FAIL): (.*)\t\(.*\)(?:\n {8}(.*))?/gm);
  const complaints = new Map(
    [...reports].map(([, word, name, text]) => [name, word === "PASS" ? undefined : (text ?? word)]),
  );
  const testErrors = [...run.stdout.matchAll(/^--- FAIL: .*\n {2}(\S.*)/gm)].map(([, text]) => text);
  const notRun = `gator did not run it: ${testErrors[0] ?? complaintOf(run).split("\n", 1).join()}`;
  return (name) => (complaints.has(name) ? complaints.get(name) : notRun);
}
