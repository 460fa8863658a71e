import { type Command, Option } from "commander";
import type { CheckOptions } from "../commands/check/command";
import { FORMATS } from "../report/formats";
import { inertLines } from "../support/terminal";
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
    .addOption(new Option("--format <format>", "the form of the report").choices(Object.keys(FORMATS)).default("text"))
    .addOption(
      new Option("--fail-on <level>", "the mildest finding that fails").choices(["deny", "warn"]).default("deny"),
    )
    .option("--baseline <file>", "fail only on findings that this file does not hold", once)
    .option("--update-baseline", "write today's findings to the --baseline file")
    .option("--no-defaults", "judge objects as written, without the API server's defaults")
    // A complaint about an argument may quote a file's name that a glob brought in.
    .configureOutput({ writeErr: (text) => process.stderr.write(inertLines(text)) })
    .action(async (paths: string[], options: CheckOptions) => {
      process.exitCode = await (await import("../commands/check/command")).runCheck(paths, options);
    });
}
