// Reads and rewrites the `{{ }}` actions of a chart's templates, to set what Helm has no flag for.
import type { Chart } from "./chart";
import { ACTION } from "./syntax";

/** Changes a template's text. It keeps each line, and if it can each column, so that Helm's errors stay true. */
export type Rewrite = (template: string) => string;

const REVISION = /(?<=[\s({|=-])[$\w.]*\.Release\.Revision\b/g;
/** Values may hold actions too, for `tpl`. */
const MAY_HOLD_ACTIONS = /(^|\/)(templates\/|values\.yaml$)/;
const RENDERS_FILES = /\btpl\b.*\.Files\b|\.Files\b.*\btpl\b/;

/** `helm template --is-upgrade` leaves the revision at 1. */
export function atRevision(revision: number): Rewrite {
  return (template) =>
    template.replace(ACTION, (action) => action.replace(REVISION, (field) => String(revision).padStart(field.length)));
}

export function templatesOf(chart: Chart): string[] {
  return [...chart.filesIn("templates").map(([, bytes]) => bytes.toString()), ...chart.subcharts.flatMap(templatesOf)];
}

/** The other text that the chart may pass to `tpl`: its values and, if it renders any of them, its files. */
export function tplSourcesOf(chart: Chart): string[] {
  if (!rendersFiles(chart)) return valuesOf(chart);
  return filesOf(chart).flatMap(([path, bytes]) => (/(^|\/)(templates|crds)\//.test(path) ? [] : bytes.toString()));
}

/** Whether any of the rewrites changes the chart. */
export function isRewritten(chart: Chart, rewrites: readonly Rewrite[]): boolean {
  return [...templatesOf(chart), ...tplSourcesOf(chart)].some((text) => rewritten(text, rewrites) !== text);
}

/** The chart's files after the rewrites. */
export function rewrittenCopy(chart: Chart, rewrites: readonly Rewrite[]): [string, Buffer][] {
  const mayHoldActions = rendersFiles(chart) ? /^(?!(.*\/)?crds\/)|(^|\/)templates\// : MAY_HOLD_ACTIONS;
  return filesOf(chart).map(([path, bytes]) => [
    path,
    mayHoldActions.test(path) ? Buffer.from(rewritten(bytes.toString("latin1"), rewrites), "latin1") : bytes,
  ]);
}

/** The path in a copy of the file that has this name in reports. */
export function pathInCopy(chart: Chart, name: string): string | undefined {
  const inSubcharts = chart.subcharts.flatMap((subchart, index) => {
    const path = pathInCopy(subchart, name);
    return path === undefined ? [] : `charts/${index}/${path}`;
  });
  return chart.filesIn("templates").find(([path]) => chart.file(path)?.name === name)?.[0] ?? inSubcharts[0];
}

function rewritten(text: string, rewrites: readonly Rewrite[]): string {
  return rewrites.reduce((result, rewrite) => rewrite(result), text);
}

function rendersFiles(chart: Chart): boolean {
  return templatesOf(chart).some((text) => RENDERS_FILES.test(text));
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
