import { type Command, InvalidArgumentError, Option } from "commander";
import type { CheckOptions } from "../commands/check/command";
import { APPLY_MODES } from "../model/apply-settings";
import { FORMATS } from "../report/formats";
import { whyInvalidGlob } from "../support/paths";
import { inertLines } from "../support/terminal";
import { clusterOption, kubeVersionOption, namespaceName, once, repeated, withSelectionOptions } from "./options";

const LEVELS: readonly string[] = ["deny", "warn", "unchecked"];

function levels(list: string, earlier: string[] = []): string[] {
  const given = list.split(",").map((level) => level.trim());
  if (given.every((level) => LEVELS.includes(level))) return [...earlier, ...given];
  throw new InvalidArgumentError(`Allowed choices are ${LEVELS.join(", ")}.`);
}

function globs(glob: string, earlier: string[] | undefined): string[] {
  const reason = whyInvalidGlob(glob);
  if (reason !== undefined) throw new InvalidArgumentError(`${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`);
  return repeated(glob, earlier);
}

function fieldManager(name: string, earlier: string | undefined): string {
  if (!/^\P{C}{1,128}$/u.test(name)) throw new InvalidArgumentError("A name has 1 to 128 printable characters.");
  return once(name, earlier);
}

export function addCheck(program: Command): void {
  // The command finds the project itself, so that its report can hold an error about that.
  withSelectionOptions(program.command("check"))
    .description("report what a cluster, and the policies, would refuse")
    .argument("[path...]", 'manifest files, folders, Helm charts or kustomizations, or "-" for standard input')
    .addOption(clusterOption())
    .option("--context <name>", "read the cluster's state through kubectl, from this context", once)
    .option("--live", "also check what is running in that cluster, once for each workload")
    .addOption(kubeVersionOption())
    .option(
      "--schema-location <location>",
      "a folder or URL template of JSON Schemas, for kinds without a CRD; may be repeated",
      repeated,
    )
    .option("--as <user>", "who applies the manifests, such as system:serviceaccount:NAMESPACE:NAME", once)
    .option("--as-group <group>", "a group of that user; may be repeated", repeated)
    .addOption(new Option("--apply <mode>", "how the manifests are deployed").choices(APPLY_MODES))
    .option("--field-manager <name>", "the field manager of a server-side apply", fieldManager)
    .option("--force-conflicts", "a server-side apply takes over the fields of other managers")
    .option("--take-ownership", "Helm adopts the objects that exist outside the release")
    .option("--values <file>", "a values file for Helm charts; may be repeated", repeated)
    .option("--set <key=value>", "a value for Helm charts; may be repeated", repeated)
    .option("--release <name>", "the release name for Helm charts", once)
    .option("-n, --namespace <name>", "the namespace of checked objects that name none", namespaceName)
    .addOption(new Option("--engine <engine>", "what runs the policies").choices(["ts", "wasm"]).default("ts"))
    .addOption(
      new Option("--format <format>", "the format of the report").choices(Object.keys(FORMATS)).default("text"),
    )
    .option(
      "--fail-on <levels>",
      "what fails the check besides a denial: warn, unchecked, or both with a comma",
      levels,
    )
    .option("--exclude <glob>", "leave these files and folders out; may be repeated", globs)
    .addOption(new Option("--verbose", "list everything that was not checked, one by one").conflicts("quiet"))
    .option("--quiet", "print only the findings, and whatever else fails the check")
    .option("--baseline <file>", "fail only on findings that are not in this file", once)
    .option("--update-baseline", "write the current findings to the --baseline file")
    .option("--no-defaults", "check objects as written, without the API server's defaults")
    // An error about an argument may quote an untrusted file name that a glob expanded to.
    .configureOutput({ writeErr: (text) => process.stderr.write(inertLines(text)) })
    .action(async (paths: string[], options: CheckOptions, command: Command) => {
      if (paths.length === 0 && !options.live) command.error("error: missing required argument 'path'");
      process.exitCode = await (await import("../commands/check/command")).runCheck(paths, options);
    });
}
