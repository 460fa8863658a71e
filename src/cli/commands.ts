import { Command, InvalidArgumentError, Option } from "commander";
import { description, version } from "../../package.json";
import { LARGEST_SEED, MOST_FUZZ_INPUTS } from "../engines/fuzz/limits";
import type { SelectorOptions } from "../project/selector";
import type { BuildOptions } from "./build";
import type { CheckOptions } from "./check";
import type { ParityOptions } from "./parity";
import type { VerifyOptions } from "./verify";

const NAMESPACE_NAME = /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/;
const PATHS = 'manifest files or folders, or "-" for standard input';

/** Each command's code is loaded only when it runs, since the compiler takes long to load. */
export function commandLine(): Command {
  const program = new Command("gatewright").description(description).version(version).exitOverride();

  withPolicySelection(program.command("build"))
    .description("compile the policies into generated/ and bundles/")
    .option("--out <dir>", "the folder that gets generated/ and bundles/", ".")
    .option("--check", "write nothing, and fail if the output is stale")
    .option("--no-wasm", "leave the Wasm out of the OPA bundle, so that opa is not needed")
    .action(async (options: BuildOptions) => {
      process.exitCode = await (await import("./build")).runBuild(options);
    });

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

  withPolicySelection(program.command("parity"))
    .description("compare the TypeScript with the other engines")
    .argument("[path...]", `${PATHS} (default: the policies' fixtures)`)
    .addOption(clusterOption())
    .option("--apiserver", "also compare the CEL, in a throw-away local API server (needs kube-apiserver and etcd)")
    .option("--fuzz <n>", "compare on this many generated inputs for each policy", wholeNumber(1, MOST_FUZZ_INPUTS))
    .option("--seed <s>", "repeat a run of --fuzz (default: a random seed)", wholeNumber(0, LARGEST_SEED))
    .action(async (paths: string[], options: ParityOptions) => {
      process.exitCode = await (await import("./parity")).runParity(paths, options);
    });

  withPolicySelection(program.command("verify"))
    .description("show, by dry runs of their fixtures, that a cluster enforces the policies")
    .requiredOption("--context <name>", "the kubectl context of the cluster", once)
    .option(
      "-n, --namespace <name>",
      "where to send objects (default: a namespace that suits each policy)",
      namespaceName,
    )
    .action(async (options: VerifyOptions) => {
      process.exitCode = await (await import("./verify")).runVerify(options);
    });

  withPolicySelection(program.command("list"))
    .description("list the policies that are on, and say which of them the API server cannot run")
    .action(async (options: SelectorOptions) => {
      process.exitCode = (await import("./list")).runList(options);
    });

  program
    .command("inventory")
    .description("print manifests as cluster state for conftest's --data")
    .argument("<path...>", PATHS)
    .action(async (paths: string[]) => {
      process.exitCode = (await import("./inventory")).runInventory(paths);
    });

  return program;
}

function withPolicySelection(command: Command): Command {
  return command
    .option("--config <file>", "the configuration (default: gatewright.yaml, if there)", once)
    .option("--policies <dir>", "the folder of your own policies (default: policies-src, if there)", once)
    .option("--only <names>", "exactly these policies or presets, separated by commas", names);
}

function clusterOption(): Option {
  return new Option("--cluster <path>", "manifests of what is already in the cluster; may be repeated").argParser(
    repeated,
  );
}

function repeated(value: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), value];
}

/** By default a repeated option replaces the earlier one, which would drop policies without a word. */
function once(value: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError("It can be given only once.");
  return value;
}

function names(list: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), ...list.split(/[\s,]+/).filter((name) => name !== "")];
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function namespaceName(name: string): string {
  if (NAMESPACE_NAME.test(name)) return name;
  throw new InvalidArgumentError('A namespace has at most 63 lower-case letters, digits and inner "-".');
}
