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
    .addOption(
      new Option("--format <format>", "the format of the report").choices(Object.keys(FORMATS)).default("text"),
    )
    .addOption(
      new Option("--fail-on <level>", "the lowest enforcement level that fails the check")
        .choices(["deny", "warn"])
        .default("deny"),
    )
    .option("--baseline <file>", "fail only on findings that are not in this file", once)
    .option("--update-baseline", "write the current findings to the --baseline file")
    .option("--no-defaults", "check objects as written, without the API server's defaults")
    // An error about an argument may quote an untrusted file name that a glob expanded to.
    .configureOutput({ writeErr: (text) => process.stderr.write(inertLines(text)) })
    .action(async (paths: string[], options: CheckOptions) => {
      process.exitCode = await (await import("../commands/check/command")).runCheck(paths, options);
    });
}
