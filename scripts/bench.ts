// Usage: npm run bench -- [--corpus FOLDER] [--library CHECKOUT] [NAME]...
// Times gatewright against comparable tools, and prints the ratios. See docs/internals/performance.md.
import { cpus, totalmem } from "node:os";
import { resolve } from "node:path";
import { Argument, Command } from "commander";
import { reasonOf } from "../src/support/errors";
import { withTemporaryFolder } from "../src/support/temporary-folder";
import { BENCHMARKS, type Row } from "./bench/rows";

interface Options {
  readonly corpus?: string;
  readonly library?: string;
}

function lineOf({ work, baseline, measured, ratio, maxRatio }: Row): string {
  const goal = `${ratio <= maxRatio ? "within" : "OVER"} ${maxRatio}`;
  return `${ratio.toFixed(3).padStart(7)}  ${goal.padEnd(10)}  ${work}, against ${baseline} (${measured})`;
}

async function main(names: readonly string[], options: Options): Promise<void> {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model ?? "an unknown kind"}, ${memory}`);
  const given = { corpus: resolve(options.corpus ?? ""), library: resolve(options.library ?? "") };
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (names.length > 0 && !names.includes(name)) continue;
    if (benchmark.needs && options[benchmark.needs] === undefined) {
      console.log(`not run: ${name}, which needs --${benchmark.needs}`);
      continue;
    }
    const rows = await withTemporaryFolder([], async (scratch) => benchmark.rows({ scratch, ...given }));
    console.log(rows.map(lineOf).join("\n"));
  }
}

new Command("bench")
  .addArgument(new Argument("[name...]", "the benchmarks to run (default: all)").choices(Object.keys(BENCHMARKS)))
  .option("--corpus <folder>", "real manifests, in a folder for each project")
  .option("--library <checkout>", "a checkout of gatekeeper-library")
  .action(main)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(`error: ${reasonOf(error)}`);
    process.exitCode = 2;
  });
