import { Command, Option } from "commander";
import { description, version } from "../../package.json";
import { MAX_SEED, MAX_FUZZ_INPUTS } from "../commands/parity/fuzz/limits";
import type { BuildOptions } from "../commands/build/command";
import { addCatalogue } from "./catalogue-arguments";
import { addCheck } from "./check-arguments";
import {
  clusterOption,
  kubeVersionOption,
  namespaceName,
  once,
  repeated,
  type WatchOptions,
  watchOption,
  wholeNumber,
  withPolicySelection,
} from "./options";
import type { ParityOptions } from "../commands/parity/command";
import type { SnapshotOptions } from "../commands/snapshot/command";
import type { TestOptions } from "../commands/test/command";
import { addTypes } from "./types-arguments";
import type { VerifyOptions } from "../commands/verify/command";

const PATHS = 'manifest files or folders, or "-" for standard input';
const APISERVER = "also compare the CEL, in a throw-away local API server (needs kube-apiserver and etcd)";

/** Each command's code is loaded only when it runs, because the compiler is slow to load. */
export function commandLine(): Command {
  const program = new Command("gatewright").description(description).version(version).exitOverride();

  program
    .command("init")
    .description("start a project: a policy with fixtures, its configuration and a CI workflow")
    .argument("[dir]", "the project's folder; nothing in it is overwritten", ".")
    .action(async (folder: string) => {
      process.exitCode = (await import("../commands/init/command")).runInit(folder);
    });

  withPolicySelection(program.command("test"))
    .description("run your policies' fixtures on every available engine")
    .addOption(kubeVersionOption())
    .option("--update", 'first write the "# expect:" lines of each denied.yaml')
    .option("--apiserver", APISERVER)
    .addOption(new Option("--format <format>", "how to print the result").choices(["text", "json"]).default("text"))
    .addOption(watchOption())
    .action(async (options: TestOptions & WatchOptions) => {
      if (options.watch) return (await import("../commands/watch/command")).runWatching(options);
      process.exitCode = await (await import("../commands/test/command")).runTest(options);
    });

  withPolicySelection(program.command("build"))
    .description("compile the policies into generated/ and bundles/")
    .addOption(kubeVersionOption())
    .option("--out <dir>", "the folder that gets generated/ and bundles/", ".")
    .option("--check", "write nothing, and fail if the output is stale")
    .option("--no-wasm", "leave the Wasm out of the OPA bundle, so that opa is not needed")
    .addOption(watchOption().conflicts("check"))
    .action(async (options: BuildOptions & WatchOptions) => {
      if (options.watch) return (await import("../commands/watch/command")).runWatching(options);
      process.exitCode = await (await import("../commands/build/command")).runBuild(options);
    });

  addCheck(program);

  withPolicySelection(program.command("snapshot"))
    .description("save what check needs of a cluster in one file for --cluster, without the values of Secrets")
    .requiredOption("--context <name>", "the kubectl context of the cluster", once)
    .option("--out <file>", 'the file to write, or "-" for standard output', "cluster-snapshot.json")
    .option(
      "-n, --namespace <name>",
      "save the deployed objects of this namespace only; may be repeated",
      (name: string, earlier: string[] | undefined) => repeated(namespaceName(name), earlier),
    )
    .option("--minimal", "leave out the deployed objects, which are needed only to check updates")
    .action(async (options: SnapshotOptions) => {
      process.exitCode = await (await import("../commands/snapshot/command")).runSnapshot(options);
    });

  withPolicySelection(program.command("parity"))
    .description("compare the TypeScript with the other engines")
    .argument("[path...]", `${PATHS} (default: the policies' fixtures)`)
    .addOption(clusterOption())
    .addOption(kubeVersionOption())
    .option("--apiserver", APISERVER)
    .option("--fuzz <n>", "compare on this many generated inputs for each policy", wholeNumber(1, MAX_FUZZ_INPUTS))
    .option("--seed <s>", "repeat a run of --fuzz (default: a random seed)", wholeNumber(0, MAX_SEED))
    .action(async (paths: string[], options: ParityOptions) => {
      process.exitCode = await (await import("../commands/parity/command")).runParity(paths, options);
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
      process.exitCode = await (await import("../commands/verify/command")).runVerify(options);
    });

  addTypes(program);
  addCatalogue(program);

  program
    .command("inventory")
    .description("print manifests as cluster state for conftest's --data")
    .argument("<path...>", PATHS)
    .action(async (paths: string[]) => {
      process.exitCode = (await import("../commands/inventory/command")).runInventory(paths);
    });

  return program;
}
