import type { InputNote, SourceFile } from "../manifest";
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
  for (const [, path = "", line, column] of [
    ...cause.matchAll(/(?<![^\s(":])([^\s(":]+):(\d+)(?::(\d+))?/g),
  ].reverse()) {
    const file = chart.fileAtHelmPath(path)?.name;
    const position = { line: Number(line), column: Number(column ?? 0) + 1 };
    if (file !== undefined) return { file, position, reason: failed(cause) };
  }
  const template = chart.fileAtHelmPath(/YAML parse error on (\S+):/.exec(cause)?.[1] ?? "");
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

function failed(cause: string): string {
  return `helm cannot render the chart: ${cause}`;
}
