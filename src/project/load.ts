import type { Selection } from "../admission/selection";
import type { ServerProfile } from "../kubernetes/profiles";
import type { Diagnostic } from "../model/diagnostic";
import { type CompiledPolicy, policiesOf } from "../model/policy";
import { readConfig } from "./config";
import type { ConfigFile } from "./config/format";
import { type ClusterSettings, clusterSettingsOf, versionOf } from "./config/versions";
import { Selector, type SelectorOptions } from "./selection";
import { libraryFiles } from "./sources";
import { compileLibrary, compileOwn } from "./sources/compile-policies";

export type ProjectOptions = SelectorOptions;

export interface Project extends Selection<CompiledPolicy>, ClusterSettings, Pick<ConfigFile, "version" | "canary"> {
  readonly profile: ServerProfile;
  /** The policies that get a Gatekeeper template and a schema: those that are on or, if so configured, all. */
  readonly published: readonly CompiledPolicy[];
  /** The ids of the policies for which the configuration names the target "vap". */
  readonly sentToVap: readonly string[];
  readonly warnings: readonly Diagnostic[];
}

/** Only a build needs the library policies that are off. */
export type Purpose = "build" | "evaluate";

/** Compiles and configures the selected policies. There is at least one, unless only templates are to be built. */
export function loadProject(options: ProjectOptions, purpose: Purpose): Project {
  const selector = new Selector(options);
  const publishesAll =
    purpose === "build" && options.only === undefined && selector.config?.gatekeeper?.templates === "all";
  const own = compileOwn(selector.own);
  const library = compileLibrary(publishesAll ? [...libraryFiles().values()] : selector.libraryFiles());
  const selection = selector.select(library.policies, own.policies);
  if (selection.instances.length === 0 && !publishesAll) selector.refuseEmpty();
  const { gatekeeper, vap } = clusterSettingsOf(selector.config);
  return {
    ...selection,
    profile: selector.profile,
    published: publishesAll ? selection.loaded : policiesOf(selection.instances),
    version: versionOf(selector.config),
    gatekeeper,
    vap: { ...vap, profile: selector.profile },
    canary: selector.config?.canary,
    sentToVap: selector.idsSentTo("vap", own.policies),
    warnings: [...library.diagnostics, ...own.diagnostics],
  };
}

/** The project without `--only`, or undefined if its configuration switches on no policy. */
export function loadWholeProject(options: ProjectOptions): Project | undefined {
  const { presets = [], policies = [] } = readConfig(options.config) ?? {};
  return presets.length + policies.length > 0 ? loadProject({ ...options, only: undefined }, "evaluate") : undefined;
}
