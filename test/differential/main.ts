// Usage: npm run script differential -- [--seed S] [--mutants N] [--kind K] [--corpus FOLDER] [--save FOLDER]
// Spoils valid manifests, and compares what `check` says with a real API server's dry run.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { UserError } from "../../src/support/errors";
import { breakdowns, disagreements, totals } from "./report";
import { type Plan, runDifferential } from "./run";
import { failuresOf, having, type Trial } from "./trial";
import { atLeast } from "../../scripts/options";

interface Options extends Plan {
  readonly save?: string;
}

function save(folder: string, trials: readonly Trial[]): void {
  mkdirSync(folder, { recursive: true });
  for (const result of ["false denial", "missed", "Pods missed"] as const) {
    const documents = having(result, trials).map(({ mutant, refusal, podRefusal, denials }) => {
      const reasons = [refusal, podRefusal, ...denials].flatMap((one) => one?.message.split("\n") ?? []);
      return `---\n${reasons.map((reason) => `# ${reason}\n`).join("")}${JSON.stringify(mutant.document)}\n`;
    });
    writeFileSync(join(folder, `${result.toLowerCase().replace(" ", "-")}.yaml`), documents.join(""));
  }
}

async function main(options: Options): Promise<void> {
  const trials = await runDifferential(options);
  if (options.save !== undefined) save(options.save, trials);
  const failures = failuresOf(trials).map((failure) => `FAILED: ${failure}`);
  console.log(
    [...totals(trials), ...breakdowns(trials), ...disagreements(trials), "", ...failures].join("\n").trimEnd(),
  );
  process.exitCode = failures.length === 0 ? 0 : 1;
}

new Command("differential")
  .option("--seed <number>", "decides which mutants are made", atLeast(0), 1)
  .option("--mutants <number>", "how many to make", atLeast(1), 1000)
  .option("--kind <kind>", "mutate only the seeds of this kind")
  .option("--corpus <folder>", "also mutate the manifests here that the server accepts")
  .option("--save <folder>", "write the mutants on which the two disagree here")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action(main)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(error instanceof UserError ? error.message : error);
    process.exitCode = 2;
  });
