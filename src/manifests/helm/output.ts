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

/** The objects that `helm template` printed, with positions in their templates. */
export function manifestsOfOutput(output: string, chart: Chart): ManifestSet {
  const [, ...pieces] = output.split(/^---\r?\n# Source: (.*)\r?\n/m);
  const sets: ManifestSet[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const [path = "", text = ""] = pieces.slice(at, at + 2);
    // Some versions of Helm leave the chart's name out of the path of a CRD.
    const template = chart.fileAtHelmPath(path) ?? chart.file(path) ?? chart.file(chartFileName);
    sets.push(parseRendered(template ?? { name: chart.root, text: "" }, text));
  }
  return joinSets(sets);
}

function parseRendered(template: SourceFile, text: string): ManifestSet {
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
  // Everything that a template renders is sent to the cluster, so a document that is not a manifest is an error.
  return { manifests, skipped: [], errors: [...rendered.errors, ...rendered.skipped].map(note) };
}
