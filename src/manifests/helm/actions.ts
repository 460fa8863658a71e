// Reads and rewrites the `{{ }}` actions of a chart's templates, to set what Helm has no flag for.
import type { Chart } from "./chart";

/** Changes a template's text. It keeps the length, so that the columns in Helm's errors stay true. */
export type Rewrite = (template: string) => string;

const ACTION = /\{\{(?!-?\s*\/\*).*?(?:\}\}|$)/gs;
const REVISION = /(?<=[\s({|=-])[$\w.]*\.Release\.Revision\b/g;
/** Values may hold actions too, for `tpl`. */
const MAY_HOLD_ACTIONS = /(^|\/)(templates\/|values\.yaml$)/;

/** Comments are left out. */
export function actionsIn(template: string): string[] {
  return template.match(ACTION) ?? [];
}

/** `helm template --is-upgrade` leaves the revision at 1. */
export const atSecondRevision: Rewrite = (template) =>
  template.replace(ACTION, (action) => action.replace(REVISION, (field) => "2".padStart(field.length)));

export function templatesOf(chart: Chart): string[] {
  return [...chart.filesIn("templates").map(([, bytes]) => bytes.toString()), ...chart.subcharts.flatMap(templatesOf)];
}

/** The chart's files after the rewrites, or undefined if the rewrites change nothing. */
export function rewrittenCopy(chart: Chart, rewrites: readonly Rewrite[]): [string, Buffer][] | undefined {
  const rewritten = (text: string): string => rewrites.reduce((result, rewrite) => rewrite(result), text);
  if ([...templatesOf(chart), ...valuesOf(chart)].every((text) => rewritten(text) === text)) return undefined;
  return filesOf(chart).map(([path, bytes]) => [
    path,
    MAY_HOLD_ACTIONS.test(path) ? Buffer.from(rewritten(bytes.toString("latin1")), "latin1") : bytes,
  ]);
}

function valuesOf(chart: Chart): string[] {
  return [chart.file("values.yaml")?.text ?? "", ...chart.subcharts.flatMap(valuesOf)];
}

/** Every file of the chart, with archived subcharts unpacked. */
function filesOf(chart: Chart): [string, Buffer][] {
  return [
    ...chart.filesIn("").filter(([path]) => !path.startsWith("charts/")),
    ...chart.subcharts.flatMap((subchart, index) =>
      filesOf(subchart).map(([path, bytes]): [string, Buffer] => [`charts/${index}/${path}`, bytes]),
    ),
  ];
}
