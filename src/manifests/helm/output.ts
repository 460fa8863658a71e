import {
  type DuplicateKey,
  type InputNote,
  joinSets,
  type Manifest,
  type ManifestSet,
  type SourceFile,
} from "../manifest";
import { parseManifests } from "../parse";
import { type Chart, chartFileName } from "./chart";
import { tracer } from "./trace";

/** The objects that `helm template` printed, each placed in its template. */
export function manifestsOfOutput(output: string, chart: Chart): ManifestSet {
  const [, ...pieces] = output.split(/^---\r?\n# Source: (.*)\r?\n/m);
  const sets: ManifestSet[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const [path = "", text = ""] = pieces.slice(at, at + 2);
    // Some versions of Helm leave the chart's name out of the path of a CRD.
    const template = chart.fileThatHelmCalls(path) ?? chart.file(path) ?? chart.file(chartFileName);
    sets.push(placedIn(template ?? { name: chart.root, text: "" }, text));
  }
  return joinSets(sets);
}

function placedIn(template: SourceFile, text: string): ManifestSet {
  const rendered = parseManifests({ name: template.name, text });
  const trace = tracer(template, text);
  const key = (one: DuplicateKey): DuplicateKey => ({ ...one, position: trace(one.position) });
  const note = (one: InputNote): InputNote => ({ ...one, position: one.position && trace(one.position) });
  const manifests = rendered.manifests.map((manifest): Manifest => ({
    source: template,
    document: manifest.document,
    duplicates: manifest.duplicates.map(key),
    overwrittenByMerge: manifest.overwrittenByMerge?.map(key),
    locate: (path) => trace(manifest.locate(path)),
  }));
  // Whatever a template renders is sent to the cluster, so nothing of it may be skipped.
  return { manifests, skipped: [], errors: [...rendered.errors, ...rendered.skipped].map(note) };
}
