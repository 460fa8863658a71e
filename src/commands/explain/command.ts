import { explanationOf } from "./page";
import { loadCatalogue } from "../catalogue/load";
import type { SelectorOptions } from "../../project/selection";
import { type PageOptions, printPage } from "../catalogue/print-page";
import { type ExitStatus, tell } from "../shared/terminal";

export type ExplainOptions = SelectorOptions & PageOptions;

export async function runExplain(id: string, options: ExplainOptions): Promise<ExitStatus> {
  return printPage(await explanationOf(id, await loadCatalogue(options), tell), options);
}
