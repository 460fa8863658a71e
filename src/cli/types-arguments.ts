import type { Command } from "commander";
import { once } from "./options";
import type { TypesOptions } from "../commands/types/command";

export function addTypes(program: Command): void {
  program
    .command("types")
    .description("write TypeScript types for custom resources, so that policies can match them")
    .argument("<crd...>", 'files or folders that hold CustomResourceDefinitions, or "-" for standard input')
    .option("--policies <dir>", "the folder of your own policies, which gets types/ (default: policies-src)", once)
    .action(async (paths: string[], options: TypesOptions) => {
      process.exitCode = (await import("../commands/types/command")).runTypes(paths, options);
    });
}
