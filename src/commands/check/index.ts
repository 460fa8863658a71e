// Reads the input, the cluster state and the policies, and checks the input.
import type { User } from "../../admission/context";
import { type CheckRequest, createChecker } from "../../admission/pipeline";
import type { Selection } from "../../admission/selection";
import type { Engine } from "../../engines/engine";
import { joinSets, renderManifests } from "../../manifests";
import { requireManifests } from "../../manifests/inputs";
import type { ApplyMode, ApplySettings } from "../../model/apply-settings";
import { selectionOf } from "../../project/load-cached";
import { versionNotes } from "../../project/profile";
import { Selector, type SelectorOptions } from "../../project/selection";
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
import type { ClusterOptions } from "./cluster";
import { customApiVersions } from "./custom-api-versions";
import { heapGrowthLimiter } from "./memory";
import { pathFilter } from "./path-filter";

export interface CheckOptions extends SelectorOptions, BaselineOptions, ClusterOptions {
  readonly schemaLocation?: readonly string[];
  readonly asGroup?: readonly string[];
  readonly apply?: ApplyMode;
  readonly fieldManager?: string;
  readonly forceConflicts?: boolean;
  readonly takeOwnership?: boolean;
  readonly values?: readonly string[];
  readonly set?: readonly string[];
  readonly release?: string;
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
  if (options.live && options.context === undefined) throw new UserError("--live needs --context NAME");
  const clusters = options.cluster || options.context !== undefined ? await import("./cluster") : undefined;
  const server = await clusters?.serverOf(options);
  const selector = new Selector({ ...options, detected: server?.detected });
  const { config, profile } = selector;
  for (const note of versionNotes(profile, server?.detected)) tell(note);
  const findSchemas = await schemaFinderFor(options, selector);

  const files = (await clusters?.renderClusterPaths(options.cluster ?? [], profile)) ?? joinSets([]);
  const apiVersions = await customApiVersions(files.manifests, server?.reader);
  const filter = pathFilter(options, config);
  const chartCluster = clusters && new clusters.StateForCharts(files.manifests, server?.reader);
  const read = await renderManifests(paths, {
    ...options,
    profile,
    onRead: heapGrowthLimiter(),
    apiVersions,
    chartCluster,
    filter,
  });
  const given = { input: requireManifests(paths, withOtherProjects(read, paths, options)), cluster: files };
  const selection = noteUnnamed(await selectionOf(selector));
  const state = clusters && server ? await clusters.withServerState(given, server.reader, selection, options) : given;
  const { input } = state;
  const engine = options.engine === "wasm" && selection.instances.length > 0 ? await wasmFor(options) : undefined;

  const checker = await createChecker(selection, engine);
  const progress = new Progress(process.stderr);
  const formatLog = logFormatter(() => joinSets([input, state.cluster]).manifests.map(({ document }) => document));
  const onLog: CheckRequest["onLog"] = (log, manifest) => {
    progress.clear();
    tell(formatLog(log, manifest));
  };
  const request = {
    ...state,
    apply: applySettingsOf(options, config?.apply),
    profile,
    namespace,
    user,
    defaults,
    runRego,
    findSchemas,
  };
  const result = await checker.check({ ...request, onProgress: progress.update, onLog }).finally(() => {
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

function applySettingsOf(options: CheckOptions, configured: ApplySettings = {}): ApplySettings {
  const { apply: mode = configured.mode, fieldManager = configured.fieldManager } = options;
  const { forceConflicts = configured.forceConflicts, takeOwnership = configured.takeOwnership } = options;
  return { mode, fieldManager, forceConflicts, takeOwnership };
}

function userOf({ as: name, asGroup: groups = [] }: CheckOptions): User | undefined {
  // An empty shell variable must not switch the authorization stage off.
  if (name?.trim() === "") throw new UserError("--as needs the name of a user");
  if (name === undefined && groups.length > 0) throw new UserError("--as-group needs --as USER");
  return name === undefined ? undefined : { name, groups };
}

async function schemaFinderFor(
  { schemaLocation = [] }: CheckOptions,
  { config, profile }: Selector,
): Promise<CheckRequest["findSchemas"]> {
  if (schemaLocation.length === 0 && !config?.schemaLocations?.length) return undefined;
  return (await import("../../project/schema-locations")).schemaFinder(schemaLocation, config, profile);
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
