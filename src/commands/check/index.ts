// Reads the input, the cluster state and the policies, and checks the input.
import type { User } from "../../admission/context";
import { inNamespace } from "../../admission/context/submissions";
import { type CheckRequest, createChecker } from "../../admission/pipeline";
import type { Selection } from "../../admission/selection";
import type { Engine } from "../../engines/engine";
import { joinSets, type ManifestSet, renderManifests } from "../../manifests";
import { readAllOrFail, requireManifests } from "../../manifests/inputs";
import { readConfig } from "../../project/config";
import { loadSelection } from "../../project/load-cached";
import { chooseProfile } from "../../project/profile";
import type { SelectorOptions } from "../../project/selection";
import type { Format } from "../../report/formats";
import { logFormatter } from "../../report/logs";
import { Progress } from "../../report/progress";
import { type Report, type ReportContext, reportOf } from "../../report/report";
import { UserError } from "../../support/errors";
import { withOtherProjects } from "../shared/other-projects";
import { once } from "../../support/memo";
import { findProgram } from "../../toolchain";
import { tell } from "../shared/terminal";
import { noteUnnamed } from "../shared/unnamed";
import type { BaselineOptions } from "./baseline";
import { customApiVersions } from "./custom-api-versions";
import { heapGrowthLimiter } from "./memory";
import { pathFilter } from "./path-filter";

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
  readonly failOn?: readonly string[];
  readonly exclude?: readonly string[];
  readonly verbose?: boolean;
  readonly quiet?: boolean;
  readonly defaults: boolean;
}

export async function checkPaths(
  paths: readonly string[],
  options: CheckOptions,
): Promise<{ selection: Selection; report: Report }> {
  const { namespace, defaults } = options;
  const user = userOf(options);
  const profile = chooseProfile(options, readConfig(options.config));
  const files = readAllOrFail(options.cluster ?? []);
  const apiVersions = await customApiVersions(files.manifests, options.context);
  const filter = pathFilter(options);
  const read = await renderManifests(paths, { ...options, onRead: heapGrowthLimiter(), apiVersions, filter });
  const input = requireManifests(paths, withOtherProjects(read, paths, options));
  const selection = noteUnnamed(await loadSelection(options));
  const state = await withLiveState(files, input, selection, options);
  const engine = options.engine === "wasm" && selection.instances.length > 0 ? await wasmFor(options) : undefined;

  const checker = await createChecker(selection, engine);
  const progress = new Progress(process.stderr);
  const formatLog = logFormatter(() => joinSets([input, state.cluster]).manifests.map(({ document }) => document));
  const onLog: CheckRequest["onLog"] = (log, manifest) => {
    progress.clear();
    tell(formatLog(log, manifest));
  };
  const request = { input, ...state, profile, namespace, user, defaults, onProgress: progress.update, onLog, runRego };
  const result = await checker.check(request).finally(() => {
    progress.clear();
  });
  const manifests = { manifests: input.manifests, cluster: state.cluster.manifests };
  const { loaded: outlines, ownIds } = selection;
  return { selection, report: reportOf(result, { ...manifests, outlines, ownIds, ...reportSettings(options) }) };
}

export function reportSettings(options: CheckOptions): Pick<ReportContext, "failOn" | "failsOnUnchecked" | "detail"> {
  const { failOn = [], quiet, verbose } = options;
  return {
    failOn: failOn.findLast((level) => level !== "unchecked") === "warn" ? "warn" : "deny",
    failsOnUnchecked: failOn.includes("unchecked"),
    detail: quiet ? "quiet" : verbose ? "verbose" : "folded",
  };
}

function userOf({ as: name, asGroup: groups = [] }: CheckOptions): User | undefined {
  // An empty shell variable must not switch the authorization stage off.
  if (name?.trim() === "") throw new UserError("--as needs the name of a user");
  if (name === undefined && groups.length > 0) throw new UserError("--as-group needs --as USER");
  return name === undefined ? undefined : { name, groups };
}

/** The --cluster files override the live objects, so that they can describe a planned change to the cluster. */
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

/** `check` installs no program, so without opa such Rego is unchecked. */
const runRego: CheckRequest["runRego"] = async (source, inputs) => {
  const opa = installedOpa();
  return opa === undefined
    ? undefined
    : (await import("../../engines/gatekeeper/given-rego")).regoRunner(opa)(source, inputs);
};

const installedOpa = once(() => findProgram("opa"));

async function wasmFor(options: CheckOptions): Promise<Engine> {
  return (await import("./wasm")).wasmEngineFor(options);
}
