import type { InputNote, Place, SourceFile } from "../manifest";
import type { Chart } from "./chart";

/** Helm's error on one line, at the file that it names. `values` is keyed by the file names that Helm was given. */
export function failureNote(stderr: string, chart: Chart, values: ReadonlyMap<string, SourceFile>): InputNote {
  const cause = stderr
    .slice(Math.max(0, stderr.search(/^Error: /m)))
    .replace(/^Error: |Use --debug flag to render out invalid YAML/g, "")
    .replace(/\s+/g, " ")
    .trim();
  const lineInCause = (): Pick<InputNote, "position"> => {
    const line = /\byaml: line (\d+)/.exec(cause)?.[1];
    return line === undefined ? {} : { position: { line: Number(line), column: 1 } };
  };

  for (const [copy, { name }] of values) {
    if (cause.includes(copy)) return { file: name, ...lineInCause(), reason: failed(cause.replaceAll(copy, name)) };
  }
  // The last location is the innermost one: the helper, if a template failed while including one.
  const innermost = placesIn(cause, chart).at(-1);
  if (innermost) return { file: innermost.source.name, position: innermost.position, reason: failed(cause) };
  const template = unparsedTemplateIn(cause, chart);
  if (template) return { file: template.name, reason: `${failed(cause)} (Helm counts the lines of the rendered text)` };
  const settings = /cannot load (\S+\.yaml):/.exec(cause)?.[1];
  const source = settings === undefined || cause.includes("subchart") ? undefined : chart.file(settings);
  if (source) return { file: source.name, ...lineInCause(), reason: failed(cause) };
  const missing = /missing in charts\/ directory: (.*)/.exec(cause)?.[1];
  if (missing !== undefined) {
    const fix = `nothing is downloaded here, so run "helm dependency build ${chart.root}" first`;
    return { file: chart.root, reason: failed(`it depends on ${missing}, which charts/ lacks; ${fix}`) };
  }
  const hint = cause.includes("requires kubeVersion") ? "; name your cluster's version with --kube-version" : "";
  return { file: chart.root, reason: failed(cause + hint) };
}

/** The places in the chart that an error names, from the outermost template inwards. */
export function placesIn(error: string, chart: Chart): Place[] {
  return [...error.matchAll(/(?<![^\s(":])([^\s(":]+):(\d+)(?::(\d+))?/g)].flatMap(([, path = "", line, column]) => {
    const source = chart.fileAtHelmPath(path);
    return source ? { source, position: { line: Number(line), column: Number(column ?? 0) + 1 } } : [];
  });
}

/** The template whose output is not YAML, if that is the error. */
export function unparsedTemplateIn(error: string, chart: Chart): SourceFile | undefined {
  return chart.fileAtHelmPath(/YAML parse error on (\S+):/.exec(error)?.[1] ?? "");
}

function failed(cause: string): string {
  return `helm cannot render the chart: ${cause}`;
}
