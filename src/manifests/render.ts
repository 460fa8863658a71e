// Decides which input files are checked as they are, and which only through a chart or a kustomization.
import { availableParallelism } from "node:os";
import { basename, dirname, extname, join, relative, resolve, sep } from "node:path";
import { mapConcurrently } from "../support/concurrency";
import { once } from "../support/memo";
import { withoutForeign } from "./foreign";
import { type Chart, chartFileName, isArchiveName, isPartOfChart, loadChart } from "./helm/chart";
import { type ChartOptions, chartRenderer } from "./helm/render";
import { buildKustomization } from "./kustomize/build";
import { Kustomizations, kustomizationNames } from "./kustomize/kustomization";
import { joinSets, type Manifest, type ManifestSet } from "./manifest";
import { entriesAt, readEntry } from "./read";
import type { Entry, SkipFolder } from "./walk";

/** Helm and kustomize can each take hundreds of megabytes. */
const MAX_RENDERERS = 4;

export interface RenderOptions extends ChartOptions {
  readonly skipFolder?: SkipFolder;
  /** Called with the manifests of each plain file as it is read. */
  readonly onRead?: (manifests: readonly Manifest[]) => void;
}

/** Like `readManifests`, but it renders charts, builds kustomizations and skips other tools' files. */
export async function renderManifests(paths: readonly string[], options: RenderOptions = {}): Promise<ManifestSet> {
  const named = paths.map((path) => resolve(path));
  const { charts, entries } = separateCharts(entriesAt(paths, options.skipFolder), named);
  const kustomizations = new Kustomizations(entries.filter(isKustomization).map(({ file }) => file));

  const renderer = once(() => chartRenderer(options));
  const renderings = new Map<Entry, Partial<ManifestSet>>();
  await mapConcurrently(entries, Math.min(availableParallelism(), MAX_RENDERERS), async (entry) => {
    const chart = charts.get(entry);
    const kustomization = kustomizations.outermostAt(entry.file);
    if (chart) renderings.set(entry, await renderer()(chart));
    else if (kustomization) renderings.set(entry, await buildKustomization(kustomization));
  });

  const sets = entries.map((entry): Partial<ManifestSet> => {
    const rendered = renderings.get(entry);
    if (rendered) return rendered;
    if (entry.is !== "error" && kustomizations.refersTo(entry.file)) return {};
    const set = readEntry(skipIfCommentedPatch(entry, kustomizations, named));
    options.onRead?.(set.manifests ?? []);
    return set;
  });
  if (charts.size === 0) sets.push(unusedOptions(options));
  return withoutForeign(joinSets(sets));
}

/** Skips a commented-out patch. It is only a part of an object, and would be denied for all that it lacks. */
function skipIfCommentedPatch(entry: Entry, kustomizations: Kustomizations, named: readonly string[]): Entry {
  const owner = entry.is === "file" ? kustomizations.withCommentedPatch(entry.file) : undefined;
  if (!owner || named.includes(resolve(entry.file))) return entry;
  return { is: "skipped", file: entry.file, reason: `a patch that is commented out in ${owner.source.name}` };
}

/** A file named "Kustomization" counts even though the walk marks it as skipped for having no extension. */
function isKustomization({ is, file }: Entry): boolean {
  return kustomizationNames.includes(basename(file)) && (is === "file" || extname(file) === "");
}

/** Replaces each chart's files with one entry for the chart. `named` holds the paths that the user gave. */
function separateCharts(
  all: readonly Entry[],
  named: readonly string[],
): { charts: Map<Entry, Chart>; entries: Entry[] } {
  const isChartFile = ({ is, file }: Entry): boolean => is === "file" && basename(file) === chartFileName;
  const folders = all.filter(isChartFile).map(({ file }) => resolve(dirname(file)));
  const charts = new Map<Entry, Chart>();
  const entries = all.flatMap((entry): Entry[] => {
    if (entry.is === "stdin") return [entry];
    const root = isChartFile(entry) ? dirname(entry.file) : entry.file;
    const path = resolve(root);
    const owners = folders.filter((folder) => isBelow(folder, path));
    if (owners.some((folder) => isPartOfChart(relative(folder, path).split(sep)))) return [];

    const chart = isChartFile(entry) || isArchiveName(root) ? loadChart(root) : undefined;
    if (chart && "reason" in chart) return [{ is: "error", file: entry.file, reason: chart.reason }];
    if (chart) charts.set(entry, chart);
    if (chart || owners.length === 0 || entry.is !== "file") return [entry];
    // Any other file in a chart may be text that a template fills in, so it is checked only if the user names it.
    const isNamed = named.some(
      (one) => (one === path || isBelow(one, path)) && owners.every((folder) => isBelow(folder, one)),
    );
    const reason = "in a chart, but no template of it; if it is a manifest, name it to have it checked";
    return [isNamed ? entry : { is: "skipped", file: entry.file, reason }];
  });
  return { charts, entries };
}

function isBelow(folder: string, path: string): boolean {
  return path !== folder && path.startsWith(join(folder, sep));
}

function unusedOptions({ values = [], set = [] }: RenderOptions): Partial<ManifestSet> {
  const given = Object.entries({ "--values": values, "--set": set }).filter(([, list]) => list.length > 0);
  const reason = "is for Helm charts, and the input has none; name a chart's folder, or leave the option out";
  return { errors: given.map(([file]) => ({ file, reason })) };
}
