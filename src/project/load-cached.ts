// Loads policies to run as TypeScript. That needs only their outlines and scripts, which are in the compile cache.
import type { Selection } from "../admission/selection";
import type { Exemption } from "../model/scope";
import { instancesFor } from "../model/target";
import { libraryOutlines } from "./cache/library";
import { ownOutlines } from "./cache/own";
import { Selector, type SelectorOptions } from "./selection";

/** What `check` runs: at least one policy or built-in check. The compiler is loaded only if a source has changed. */
export async function loadSelection(options: SelectorOptions): Promise<Selection> {
  const selector = new Selector(options);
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
  return { ...selection, instances, inForce };
}
