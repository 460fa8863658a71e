import type { Command } from "commander";
import type { SelectorOptions } from "../project/selector";
import { withPolicySelection } from "./options";

export function addCatalogue(program: Command): void {
  withPolicySelection(program.command("list"))
    .description("list the policies that are on, and say which of them the API server cannot run")
    .action(async (options: SelectorOptions) => {
      process.exitCode = (await import("./list")).runList(options);
    });
}
