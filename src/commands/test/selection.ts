import { existsSync } from "node:fs";
import type { ServerProfile } from "../../kubernetes/profiles";
import type { Diagnostic } from "../../model/diagnostic";
import { type CompiledPolicy, policiesOf } from "../../model/policy";
import { type GatekeeperSettings, type Target, targetsOfPolicy } from "../../model/target";
import { UserError } from "../../support/errors";
import { compileLibrary, compileOwn } from "../../project/sources/compile-policies";
import { choose } from "../../project/selection/choices";
import { Selector, type SelectorOptions } from "../../project/selection";
import { DEFAULT_FOLDER, ownSources } from "../../project/sources";

export interface TestSelection {
  /** Never empty. */
  readonly policies: readonly CompiledPolicy[];
  /** The user's own policies that the configuration leaves off. */
  readonly off: readonly CompiledPolicy[];
  /** Where each policy runs when it is on, by id. Its fixtures run on every engine all the same. */
  readonly targets: ReadonlyMap<string, readonly Target[]>;
  /** With "cel", the fixtures also run on the templates that hold CEL. */
  readonly engine?: GatekeeperSettings["engine"];
  readonly profile?: ServerProfile;
  /** What the compiler warned about in these policies. */
  readonly warnings?: readonly Diagnostic[];
}

/** The policies that `--only` names, or else every policy in the policy folder, enabled or not. */
export function policiesToTest(options: SelectorOptions): TestSelection {
  const folder = options.policies ?? DEFAULT_FOLDER;
  const isLibrary = ownSources(options.policies) === undefined && existsSync(folder);
  const selector = new Selector({ ...options, only: options.only ?? [isLibrary ? "all" : "own"] });
  const { policies: own, diagnostics: warnings } = compileOwn(selector.own);
  const { instances } = selector.select(compileLibrary(selector.libraryFiles()).policies, own);
  const policies = policiesOf(instances);
  if (policies.length === 0) {
    throw new UserError(
      options.only === undefined
        ? `there is no policy in ${folder} to test; "gatewright init" makes one, and --only names the library's`
        : "--only names no policy to test; built-in checks have no fixtures",
    );
  }
  const enabled = choose(undefined, selector.config, { library: [], own: own.map(({ id }) => id) });
  return {
    policies,
    off: policies.filter(({ id }) => own.some((one) => one.id === id) && !enabled.some((one) => one.id === id)),
    targets: new Map(policies.map(({ id }) => [id, targetsOfPolicy(id, instances)])),
    engine: selector.config?.gatekeeper?.engine,
    profile: selector.profile,
    warnings,
  };
}
