// Follows docs/guide/tutorial.md in an empty repository: writes the files that it shows, and runs its commands.
import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, test } from "@jest/globals";
import { packageRoot } from "../../src/support/package-root";
import { requireProgram, runProgram, variableFor } from "../../src/toolchain";
import { codeBlocksIn, commandsIn } from "../../scripts/markdown";
import { printFigures } from "../support/figures";
import { folderWith } from "../support/folders";

/** The files that the tutorial's first step leaves. install.test.ts tests that step itself. */
const INSTALLED = {
  ".git/HEAD": "",
  "package.json": JSON.stringify({ devDependencies: { gatewright: "file:vendor/gatewright.tgz" } }),
};

test("each command of the tutorial prints what the page shows", async () => {
  const [opa, conftest] = [await requireProgram("opa", console.error), await requireProgram("conftest", console.error)];
  const programs = new Map([
    ["npx --no-install gatewright ", [process.execPath, join(packageRoot, "dist", "cli.js")]],
    ["conftest ", [conftest]],
  ]);
  // With nothing on PATH, the engines that `test` lists are the same on every machine.
  const env = { PATH: "", [variableFor("opa")]: opa, [variableFor("conftest")]: conftest };
  const blocks = codeBlocksIn(readFileSync(join(packageRoot, "docs", "guide", "tutorial.md"), "utf8"));

  async function expectOutput(command: string, shown: string, cwd: string): Promise<void> {
    const [start = "", [program, ...first] = []] = [...programs].find(([name]) => command.startsWith(name)) ?? [];
    if (program === undefined) throw new Error(`this test cannot run "${command}"`);
    const args = [...first, ...command.slice(start.length).split(" ")];
    const { status, stdout, stderr } = await runProgram(program, args, { cwd, env });
    // Only a slow run shows its progress.
    const printed = stderr.replace(/^checking: .*\n/gm, "") + stdout;
    const expectedStatus = /^(FAIL| *deny\[)/m.test(shown) ? 1 : 0;
    expect({ command, printed, status }).toEqual({ command, printed: shown, status: expectedStatus });
  }

  const folder = folderWith(INSTALLED);
  for (const block of blocks) {
    if (block.path !== undefined) {
      await mkdir(dirname(join(folder, block.path)), { recursive: true });
      await writeFile(join(folder, block.path), block.code);
    }
    for (const { command, output } of commandsIn(block)) await expectOutput(command, output, folder);
  }
  const count = blocks.flatMap(commandsIn).length;
  printFigures(`${count} commands run`);
  expect(count).toBeGreaterThan(0);
});
