// Offline, Helm's `lookup` finds nothing, so a template that calls it may render differently in a cluster.
import type { SourceFile } from "../manifest";
import { actionsIn, templatesOf } from "./actions";
import type { Chart } from "./chart";

export function callsLookup(template: string): boolean {
  return actionsIn(template).some((action) => /(?<![\w.$"])lookup\s/.test(action));
}

/** Whether it calls `lookup`, or calls other templates in a chart where some template does. */
export function mayReachLookup({ text }: SourceFile, chart: Chart): boolean {
  const callsOthers = actionsIn(text).some((action) => /(?<![\w.$"])(include|template|tpl)\s/.test(action));
  return callsLookup(text) || (callsOthers && templatesOf(chart).some(callsLookup));
}
