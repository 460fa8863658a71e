// Loads policies to run as TypeScript. That needs only their outlines and scripts, which are in the compile cache.
import type { Selection } from "../admission/selection";
import { libraryOutlines } from "./cache/library";
import { ownOutlines } from "./cache/own";
import { Selector, type SelectorOptions } from "./selection";

/** The selection has at least one policy or built-in check. The compiler is loaded only if a source has changed. */
export async function loadSelection(options: SelectorOptions): Promise<Selection> {
  const selector = new Selector(options);
  const own = selector.own ? await ownOutlines(selector.own) : [];
  const selection = selector.select(await libraryOutlines(selector.libraryFiles()), own);
  if (selection.instances.length + selection.checks.length === 0) selector.refuseEmpty();
  return selection;
}
