import { normalize } from "node:path";
import type { Selection } from "../../admission/selection";
import type { ServerProfile } from "../../kubernetes/profiles";
import type { CompiledPolicy, PolicyInstance, PolicyOutline } from "../../model/policy";
import { libraryOutlines } from "../../project/cache/library";
import { ownOutlines } from "../../project/cache/own";
import type { Config } from "../../project/config";
import { Selector, type SelectorOptions } from "../../project/selection";
import { libraryFiles, type OwnSources } from "../../project/sources";

export type Instance = PolicyInstance<PolicyOutline>;

/** A selection in which `loaded` has every policy that the project could switch on. It may have no instances. */
export interface Catalogue extends Selection {
  readonly config: Config | undefined;
  readonly own: OwnSources | undefined;
  readonly profile: ServerProfile;
}

export async function loadCatalogue(options: SelectorOptions): Promise<Catalogue> {
  const selector = new Selector(options);
  const own = selector.own ? await ownOutlines(selector.own) : [];
  const selection = selector.select(await libraryOutlines([...libraryFiles().values()]), own);
  return { ...selection, config: selector.config, own: selector.own, profile: selector.profile };
}

/** The instance that a policy has if it is switched on with no settings. */
export function defaultInstance(policy: PolicyOutline): Instance {
  return { policy, enforcement: policy.enforcement, params: {} };
}

/** Gives the instances their policies' compiled code, which outlines lack. This loads the compiler. */
export async function compileInstances(
  instances: readonly Instance[],
  catalogue: Catalogue,
): Promise<PolicyInstance[]> {
  if (instances.length === 0) return [];
  const { compileLibrary, compileOwn } = await import("../../project/sources/compile-policies");
  const ofLibrary = instances.filter(({ policy }) => !catalogue.ownIds.has(policy.id));
  const policies = [
    ...compileLibrary([...new Set(ofLibrary.map(({ policy }) => normalize(policy.span.file)))]).policies,
    ...compileOwn(ofLibrary.length < instances.length ? catalogue.own : undefined).policies,
  ];
  const byId = new Map<string, CompiledPolicy>(policies.map((policy) => [policy.id, policy]));
  return instances.map((instance) => {
    const policy = byId.get(instance.policy.id);
    if (!policy) throw new Error(`${instance.policy.id} has an outline, but did not compile`);
    return { ...instance, policy };
  });
}
