// Follows docs/guide/tutorial.md in an empty repository: writes the files that it shows, and runs its commands.
import { readFileSync } from "node:fs";
import { mkdir, realpath, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createPatch } from "diff";
import { withTemporaryFolder } from "../../src/support/temporary-folder";
import { packageRoot } from "../../src/support/package-root";
import { requireProgram, runProgram, variableFor } from "../../src/toolchain";
import { codeBlocksIn, commandsIn } from "../../scripts/markdown";
import { type Outcome, unless } from "./suite";

/** What its first step leaves. Installing the package is another suite's job. */
const INSTALLED = {
  ".git/HEAD": "",
  "package.json": JSON.stringify({ devDependencies: { gatewright: "file:vendor/gatewright.tgz" } }),
};

export async function tutorial(): Promise<Outcome> {
  const [opa, conftest] = [await requireProgram("opa", console.error), await requireProgram("conftest", console.error)];
  const programs = new Map([
    ["npx --no-install gatewright ", [process.execPath, join(packageRoot, "dist", "cli.js")]],
    ["conftest ", [conftest]],
  ]);
  // With nothing on PATH, the engines that `test` lists are the same on every machine.
  const env = { PATH: "", [variableFor("opa")]: opa, [variableFor("conftest")]: conftest };
  const blocks = codeBlocksIn(readFileSync(join(packageRoot, "docs", "guide", "tutorial.md"), "utf8"));

  async function problemsOf(command: string, shown: string, cwd: string): Promise<string[]> {
    const [start = "", [program, ...first] = []] = [...programs].find(([name]) => command.startsWith(name)) ?? [];
    if (program === undefined) return [`"${command}" is no command that this suite can run`];
    const args = [...first, ...command.slice(start.length).split(" ")];
    const { status, stdout, stderr } = await runProgram(program, args, { cwd, env });
    // Only a slow run shows its progress.
    const printed = stderr.replace(/^checking: .*\n/gm, "") + stdout;
    const expectedStatus = /^(FAIL| *deny\[)/m.test(shown) ? 1 : 0;
    return [
      ...unless(printed === shown, createPatch(command, shown, printed, "the page", "the command")),
      ...unless(status === expectedStatus, `"${command}" exits with ${status}, not ${expectedStatus}`),
    ];
  }

  const failures = await withTemporaryFolder(Object.entries(INSTALLED), async (scratch) => {
    const folder = await realpath(scratch);
    const problems: string[] = [];
    for (const block of blocks) {
      if (block.path !== undefined) {
        await mkdir(dirname(join(folder, block.path)), { recursive: true });
        await writeFile(join(folder, block.path), block.code);
      }
      for (const { command, output } of commandsIn(block))
        problems.push(...(await problemsOf(command, output, folder)));
    }
    return problems;
  });
  const count = blocks.flatMap(commandsIn).length;
  return { report: [`${count} commands run`], failures: [...failures, ...unless(count > 0, "it shows no command")] };
}
