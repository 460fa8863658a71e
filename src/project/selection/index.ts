import type { Selection } from "../../admission/selection";
import { BUILT_IN_CHECK_IDS } from "../../admission/checks";
import type { ServerProfile } from "../../kubernetes/profiles";
import { forServer, type PolicyOutline } from "../../model/policy";
import { UserError } from "../../support/errors";
import { compareCodePoints } from "../../support/json";
import type { Exemption } from "../../model/scope";
import type { Target } from "../../model/target";
import { type Config, readConfig } from "../config";
import { configDiagnostics } from "../config/validation";
import { chooseProfile, type ProfileOptions } from "../profile";
import { exemptionsOf, hasExpired } from "./exemptions";
import { checksOf, instancesOf } from "./instances";
import { stageOf } from "./presets";
import { allIds, asTargetedPreset, choose, type KnownIds, refuseUnknownOnly } from "./choices";
import { libraryFiles, type OwnSources, ownSources } from "../sources";

/** The command line's `--config`, `--policies` and `--only`, and the version of Kubernetes. */
export interface SelectorOptions extends ProfileOptions {
  readonly config?: string;
  readonly policies?: string;
  readonly only?: readonly string[];
}

/** Decides which policy files to load, and then which of the loaded policies are on. */
export class Selector {
  readonly config: Config | undefined;
  readonly profile: ServerProfile;
  readonly own: OwnSources | undefined;
  private readonly library = libraryFiles();

  constructor(private readonly options: SelectorOptions) {
    this.config = readConfig(options.config);
    this.profile = chooseProfile(options, this.config);
    this.own = ownSources(options.policies);
  }

  /** The files of the library policies that are on. */
  libraryFiles(): string[] {
    const wanted = new Set(choose(this.options.only, this.config, this.idsWith([])).map(({ id }) => id));
    return [...this.library].filter(([id]) => wanted.has(id)).map(([, file]) => file);
  }

  select<Policy extends PolicyOutline>(library: readonly Policy[], own: readonly Policy[]): Selection<Policy> {
    const { config, options } = this;
    if (this.own !== undefined && options.policies !== undefined && own.length === 0) {
      throw new UserError(`${options.policies} holds no policy: a .ts file whose default export is definePolicy(...)`);
    }
    const byId = new Map([...library, ...own].map((policy) => [policy.id, forServer(policy, this.profile.minor)]));
    const loaded = [...byId.values()].sort((a, b) => compareCodePoints(a.id, b.id));
    const ids = this.idsWith(own.map(({ id }) => id));
    refuseUnknownOnly(options.only ?? [], ids);
    config?.file.refuse(configDiagnostics(config, ids, byId));

    const choices = choose(options.only, config, ids);
    const missing = choices.find(({ id }) => !byId.has(id) && !BUILT_IN_CHECK_IDS.includes(id));
    if (missing !== undefined) throw new UserError(`the library has no policy "${missing.id}"; reinstall gatewright`);
    const now = new Date();
    const exemptions = exemptionsOf(config, ids);
    const settings = { choices, config, exemptions: exemptions.filter((one) => !hasExpired(one, now)) };
    const isOff = (id: string): boolean => !choices.some((choice) => choice.id === id);
    const isOwn = ({ id }: Policy): boolean => ids.own.includes(id);
    const instances = loaded
      .flatMap((policy) => instancesOf(policy, settings, isOwn(policy)))
      .map((instance) => (config?.name === undefined ? instance : { ...instance, project: config.name }));
    const checks = checksOf(settings);
    const isAttached = (exemption: Exemption): boolean =>
      [...instances, ...checks].some((one) => one.exemptions?.includes(exemption));
    return {
      instances,
      inForce: settings.exemptions.filter((one) => options.only === undefined || isAttached(one)),
      checks,
      expired: exemptions.filter((one) => hasExpired(one, now)),
      stages: new Map(loaded.map((policy) => [policy.id, isOwn(policy) ? "policy" : stageOf(policy.id)])),
      loaded,
      knownIds: allIds(ids),
      ownIds: new Set(ids.own),
      unnamedIds: options.only === undefined ? ids.own.filter(isOff) : [],
    };
  }

  /** The policies for which the configuration lists this target in `targets`, for themselves or for their preset. */
  idsSentTo(target: Target, own: readonly PolicyOutline[]): string[] {
    const { config } = this;
    if (config === undefined) return [];
    const namesTarget = ({ targets }: { readonly targets?: readonly Target[] }): boolean =>
      targets?.includes(target) ?? false;
    const presets = config.presets?.map(asTargetedPreset).filter(namesTarget);
    const narrowed = { ...config, presets, policies: config.policies?.filter(namesTarget) };
    return choose(undefined, narrowed, this.idsWith(own.map(({ id }) => id))).map(({ id }) => id);
  }

  /** With a `target`, the fault is that no policy runs there. */
  refuseEmpty(target?: Target): never {
    const selector = this.options.only === undefined && this.config !== undefined ? this.config.file.name : "--only";
    const [where, fix] = target
      ? [` with the target "${target}"`, 'add it to "targets"']
      : ["", "name a preset or a policy"];
    throw new UserError(`${selector} switches on no policy${where}, so everything would pass; ${fix}`);
  }

  private idsWith(own: readonly string[]): KnownIds {
    return { library: [...this.library.keys(), ...BUILT_IN_CHECK_IDS], own };
  }
}
