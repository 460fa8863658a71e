// Runs `build --watch` as a user would, in a project whose output lands inside its policy folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "@jest/globals";
import { POLICY } from "../../src/commands/init/templates";
import { packageRoot } from "../../src/support/package-root";
import { folderWith } from "../support/folders";

const COMMAND = "build --watch --no-wasm --policies . --only own".split(" ");
const TIMEOUT_MS = 300_000;

test("--watch reports a type error, rebuilds after each edit, and ends on Ctrl-C", async () => {
  const cwd = folderWith({ "policy.ts": POLICY.replace("units(params.most)", "unit(params.most)") });
  const child = spawn(process.execPath, [join(packageRoot, "dist", "cli.js"), ...COMMAND], {
    cwd,
    stdio: ["ignore", "ignore", "pipe"],
    timeout: TIMEOUT_MS,
  });
  const ended = once(child, "close");
  const edits = [POLICY, POLICY.replace("lower the", "halve the")];
  const lines: string[] = [];
  for await (const line of createInterface(child.stderr)) {
    lines.push(line);
    if (!line.startsWith("Watching")) continue;
    const edit = edits.shift();
    if (edit === undefined) child.kill("SIGINT");
    else await writeFile(join(cwd, "policy.ts"), edit);
  }
  await ended;

  const events = lines.flatMap((line) => /^(error\[[\w-]+]|Changed: .*)/.exec(line)?.[0] ?? []);
  expect(events).toEqual(["error[type-error]", "Changed: policy.ts", "Changed: policy.ts"]);
  const template = join(cwd, "generated", "gatekeeper", "templates", "memory-ceiling.yaml");
  expect(await readFile(template, "utf8")).toContain("halve the");
  expect(child.signalCode).toBe("SIGINT");
});
