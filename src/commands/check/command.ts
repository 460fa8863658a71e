import type { User } from "../../admission/context";
import { inNamespace } from "../../admission/context/submissions";
import { createChecker } from "../../admission/pipeline";
import type { Selection } from "../../admission/selection";
import type { Engine } from "../../engines/engine";
import { joinSets, type ManifestSet, renderManifests } from "../../manifests";
import { readAllOrFail, someOrFail } from "../../manifests/inputs";
import { loadSelection } from "../../project/load-cached";
import type { SelectorOptions } from "../../project/selection";
import { type Format, FORMATS } from "../../report/formats";
import { Progress } from "../../report/progress";
import { type FailOn, fails, type Report, reportOf } from "../../report/report";
import { UserError } from "../../support/errors";
import { EXIT, type ExitStatus, formatOptionsFor, print } from "../shared/terminal";
import { noteUnnamed } from "../shared/unnamed";
import type { BaselineOptions } from "./baseline";
import { customApiVersions } from "./custom-api-versions";
import { heapKeeper } from "./memory";
import { ownFolders } from "./skipped-folders";

export interface CheckOptions extends SelectorOptions, BaselineOptions {
  readonly cluster?: readonly string[];
  readonly context?: string;
  readonly as?: string;
  readonly asGroup?: readonly string[];
  readonly values?: readonly string[];
  readonly set?: readonly string[];
  readonly release?: string;
  readonly namespace?: string;
  readonly engine: "ts" | "wasm";
  readonly format: Format;
  readonly failOn: FailOn;
  readonly defaults: boolean;
}

export async function runCheck(paths: readonly string[], options: CheckOptions): Promise<ExitStatus> {
  const usesBaseline = options.baseline !== undefined || options.updateBaseline;
  const compare = usesBaseline ? (await import("./baseline")).openBaseline(paths, options) : undefined;
  const { selection, report: whole } = await judge(paths, options);
  const report = compare?.(whole, selection) ?? whole;
  const format = await FORMATS[options.format]();
  return print(format(report, formatOptionsFor(process.stdout)), verdictOf(report));
}

async function judge(
  paths: readonly string[],
  options: CheckOptions,
): Promise<{ selection: Selection; report: Report }> {
  const { namespace, defaults, failOn } = options;
  const user = userOf(options);
  const files = readAllOrFail(options.cluster ?? []);
  const apiVersions = await customApiVersions(files.manifests, options.context);
  const passOver = ownFolders(options.policies);
  const input = someOrFail(
    paths,
    await renderManifests(paths, { ...options, onRead: heapKeeper(), apiVersions, passOver }),
  );
  const selection = noteUnnamed(await loadSelection(options));
  const state = await withLiveState(files, input, selection, options);
  const engine = options.engine === "wasm" && selection.instances.length > 0 ? await wasmFor(options) : undefined;

  const checker = await createChecker(selection, engine);
  const progress = new Progress(process.stderr);
  const request = { input, ...state, namespace, user, defaults, onProgress: progress.update };
  const result = await checker.check(request).finally(() => {
    progress.clear();
  });
  const manifests = { manifests: input.manifests, cluster: state.cluster.manifests };
  return { selection, report: reportOf(result, { ...manifests, outlines: selection.loaded, failOn }) };
}

function verdictOf(report: Report): ExitStatus {
  if (report.errors.length > 0) return EXIT.couldNotRun;
  return report.findings.some((finding) => fails(finding, report)) ? EXIT.failed : EXIT.ok;
}

function userOf({ as: name, asGroup: groups = [] }: CheckOptions): User | undefined {
  // An empty variable in a script must not switch the stage off.
  if (name?.trim() === "") throw new UserError("--as needs the name of a user");
  if (name === undefined && groups.length > 0) throw new UserError("--as-group needs --as USER");
  return name === undefined ? undefined : { name, groups };
}

/** The files have the last word, so that they can stand for a change to the cluster. */
async function withLiveState(
  files: ManifestSet,
  input: ManifestSet,
  { instances }: Selection,
  { context, namespace, as }: CheckOptions,
): Promise<{ cluster: ManifestSet; listed?: ReadonlySet<string> }> {
  if (context === undefined) return { cluster: files };
  const { readLiveCluster } = await import("./live-cluster");
  const lookups = [...new Set(instances.flatMap(({ policy }) => policy.lookups))];
  const manifests =
    namespace === undefined ? input.manifests : inNamespace(input.manifests, namespace, files.manifests);
  const live = await readLiveCluster(context, { manifests, lookups, rbac: as !== undefined });
  return { cluster: joinSets([live, files]), listed: live.listed };
}

async function wasmFor(options: CheckOptions): Promise<Engine> {
  return (await import("./wasm")).wasmEngineFor(options);
}
