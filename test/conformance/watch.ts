// Runs `build --watch` as a user would, in a project whose output lands inside its policy folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { POLICY } from "../../src/commands/init/templates";
import { withTemporaryFolder } from "../../src/support/temporary-folder";
import { packageRoot } from "../../src/support/package-root";
import { type Outcome, unless } from "./suite";

const COMMAND = "build --watch --no-wasm --policies . --only own".split(" ");
const GIVE_UP_MS = 300_000;

export function watch(): Promise<Outcome> {
  return withTemporaryFolder(
    [["policy.ts", POLICY.replace("units(params.most)", "unit(params.most)")]],
    async (cwd) => {
      const child = spawn(process.execPath, [join(packageRoot, "dist", "cli.js"), ...COMMAND], {
        cwd,
        stdio: ["ignore", "ignore", "pipe"],
        timeout: GIVE_UP_MS,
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

      const starts = lines.flatMap((line) => /^(error\[[\w-]+]|Changed: .*)/.exec(line)?.[0] ?? []).join("; ");
      const template = join(cwd, "generated", "gatekeeper", "templates", "memory-ceiling.yaml");
      return {
        report: [starts],
        failures: [
          ...unless(starts === "error[type-error]; Changed: policy.ts; Changed: policy.ts", lines.join("\n")),
          ...unless((await readFile(template, "utf8")).includes("halve the"), "the last edit was not built"),
          ...unless(child.signalCode === "SIGINT", `it ended by ${child.signalCode ?? "itself"}, not by SIGINT`),
        ],
      };
    },
  );
}
