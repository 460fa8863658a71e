import { type Command, Option } from "commander";
import type { ExplainOptions } from "../commands/explain/command";
import type { ListOptions } from "../commands/list/command";
import { clusterOption, namespaceName, withPolicySelection } from "./options";

function formatOption(): Option {
  return new Option("--format <format>", "the format of the output").choices(["text", "markdown"]).default("text");
}

export function addCatalogue(program: Command): void {
  withPolicySelection(program.command("list"))
    .description("list the policies that are on, or the requirements in one namespace")
    .addOption(new Option("--all", "also list the policies that are off").conflicts("namespace"))
    .option("-n, --namespace <name>", "list what is required in this namespace", namespaceName)
    .addOption(clusterOption())
    .addOption(formatOption())
    .action(async (options: ListOptions) => {
      process.exitCode = await (await import("../commands/list/command")).runList(options);
    });

  withPolicySelection(program.command("explain"))
    .description("show a policy's reason, parameters and example, and its TypeScript, Rego and CEL")
    .argument("<id>", "a policy, an instance of one, or a built-in check")
    .addOption(formatOption())
    .action(async (id: string, options: ExplainOptions) => {
      process.exitCode = await (await import("../commands/explain/command")).runExplain(id, options);
    });
}
