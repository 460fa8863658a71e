import { explanationOf } from "../catalogue/explain";
import { loadCatalogue } from "../catalogue/load";
import type { SelectorOptions } from "../project/selector";
import { type PageOptions, printPage } from "./page";
import { type ExitStatus, tell } from "./terminal";

export type ExplainOptions = SelectorOptions & PageOptions;

export async function runExplain(id: string, options: ExplainOptions): Promise<ExitStatus> {
  return printPage(await explanationOf(id, await loadCatalogue(options), tell), options);
}
