// Loads policies to run as TypeScript. That needs only their outlines and scripts, which are in the compile cache.
import type { PolicyOfKind } from "../admission/context";
import type { Selection } from "../admission/selection";
import type { PolicyOutline } from "../model/policy";
import type { Exemption } from "../model/scope";
import { instancesFor } from "../model/target";
import { libraryOutlines } from "./cache/library";
import { ownOutlines } from "./cache/own";
import { paramsDiagnostics } from "./config/params";
import { Selector, type SelectorOptions } from "./selection";
import { libraryFiles } from "./sources";

/** What `check` runs: at least one policy or built-in check. The compiler is loaded only if a source has changed. */
export async function loadSelection(options: SelectorOptions): Promise<Selection> {
  return selectionOf(new Selector(options));
}

export async function selectionOf(selector: Selector): Promise<Selection> {
  const own = selector.own ? await ownOutlines(selector.own) : [];
  const selection = selector.select(await libraryOutlines(selector.libraryFiles()), own);
  const instances = instancesFor("check", selection.instances);
  if (instances.length + selection.checks.length === 0) {
    selector.refuseEmpty(selection.instances.length > 0 ? "check" : undefined);
  }
  // An exemption from a policy that runs elsewhere matches no finding here, but it is still needed.
  const isAttachedTo = (some: Selection["instances"], exemption: Exemption): boolean =>
    some.some(({ exemptions }) => exemptions?.includes(exemption));
  const inForce = selection.inForce.filter(
    (exemption) => isAttachedTo(instances, exemption) || !isAttachedTo(selection.instances, exemption),
  );
  return { ...selection, instances, inForce, policyOfKind: policyFinder(own) };
}

function policyFinder(own: readonly PolicyOutline[]): PolicyOfKind {
  return async (kind, params) => {
    const library = await libraryOutlines([...libraryFiles().values()]);
    const policy = [...own, ...library].find(({ gatekeeperKind }) => gatekeeperKind === kind);
    return policy && { policy, paramsError: paramsDiagnostics(policy, params)[0]?.message };
  };
}
