import { type Command, Option } from "commander";
import type { CheckOptions } from "./check";
import { clusterOption, namespaceName, once, repeated, withPolicySelection } from "./options";

export function addCheck(program: Command): void {
  withPolicySelection(program.command("check"))
    .description("report what a cluster, and the policies, would refuse")
    .argument("<path...>", 'manifest files, folders, Helm charts or kustomizations, or "-" for standard input')
    .addOption(clusterOption())
    .option("--context <name>", "read the cluster's state through kubectl, from this context", once)
    .option("--as <user>", "who applies the manifests, such as system:serviceaccount:NAMESPACE:NAME", once)
    .option("--as-group <group>", "a group of that user; may be repeated", repeated)
    .option("--values <file>", "a values file for Helm charts; may be repeated", repeated)
    .option("--set <key=value>", "a value for Helm charts; may be repeated", repeated)
    .option("--release <name>", "the release name for Helm charts", once)
    .option("-n, --namespace <name>", "the namespace of checked objects that name none", namespaceName)
    .addOption(new Option("--engine <engine>", "what runs the policies").choices(["ts", "wasm"]).default("ts"))
    .addOption(new Option("--format <format>", "the form of the report").choices(["text", "json"]).default("text"))
    .option("--no-defaults", "judge objects as written, without the API server's defaults")
    .action(async (paths: string[], options: CheckOptions) => {
      process.exitCode = await (await import("./check")).runCheck(paths, options);
    });
}
