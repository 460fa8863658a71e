// Loads policies for running as TypeScript. That takes only their outlines and scripts, which are kept between runs.
import type { Selection } from "../admission/selection";
import { libraryOutlines } from "./cache/library";
import { ownOutlines } from "./cache/own";
import { Selector, type SelectorOptions } from "./selection";

/** What is switched on: at least one policy or built-in check. The compiler is loaded only if a source has changed. */
export async function loadSelection(options: SelectorOptions): Promise<Selection> {
  const selector = new Selector(options);
  const own = selector.own ? await ownOutlines(selector.own) : [];
  const selection = selector.select(await libraryOutlines(selector.libraryFiles()), own);
  if (selection.instances.length + selection.checks.length === 0) selector.refuseEmpty();
  return selection;
}
