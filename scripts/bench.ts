// Usage: npm run bench -- [OPTION]... [NAME]...
// Times gatewright against comparable tools, and prints the ratios. See docs/internals/performance.md.
import { cpus, totalmem } from "node:os";
import { resolve } from "node:path";
import { Argument, Command } from "commander";
import { reasonOf } from "../src/support/errors";
import { withTemporaryFolder } from "../src/support/temporary-folder";
import type { BenchInputs, Row } from "./bench/benchmark";
import { BUNDLE_BENCHMARKS } from "./bench/bundles";
import { COMMAND_BENCHMARKS } from "./bench/commands";

const BENCHMARKS = { ...COMMAND_BENCHMARKS, ...BUNDLE_BENCHMARKS };

type Options = Partial<Omit<BenchInputs, "scratch">>;

function lineOf({ work, baseline, measured, ratio, maxRatio }: Row): string {
  const goal = `${ratio <= maxRatio ? "within" : "OVER"} ${maxRatio}`;
  return `${ratio.toFixed(3).padStart(7)}  ${goal.padEnd(10)}  ${work}, against ${baseline} (${measured})`;
}

async function main(names: readonly string[], options: Options): Promise<void> {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model ?? "an unknown kind"}, ${memory}`);
  const given = { corpus: "", library: "", gator: "", gatekeeper: "", gatekeeperManifest: "", ...options };
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (names.length > 0 && !names.includes(name)) continue;
    const missing = benchmark.needs?.find((option) => options[option] === undefined);
    if (missing) {
      console.log(`not run: ${name}, which needs --${missing.replace(/[A-Z]/, "-$&").toLowerCase()}`);
      continue;
    }
    const rows = await withTemporaryFolder([], async (scratch) => benchmark.rows({ scratch, ...given }));
    console.log(rows.map(lineOf).join("\n"));
  }
}

const absolute = (path: string): string => resolve(path);

new Command("bench")
  .addArgument(new Argument("[name...]", "the benchmarks to run (default: all)").choices(Object.keys(BENCHMARKS)))
  .option("--corpus <folder>", "real manifests, in a folder for each project", absolute)
  .option("--library <checkout>", "a checkout of gatekeeper-library", absolute)
  .option("--gator <program>", "gator, of a Gatekeeper release", absolute)
  .option("--gatekeeper <program>", "Gatekeeper itself", absolute)
  .option("--gatekeeper-manifest <file>", "that release's deploy/gatekeeper.yaml", absolute)
  .action(main)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(`error: ${reasonOf(error)}`);
    process.exitCode = 2;
  });
