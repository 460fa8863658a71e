// Decides which files of the input are judged as they are, and which only through a chart or a kustomization.
import { basename, dirname, relative, resolve, sep } from "node:path";
import { type Chart, chartFileName, isArchiveName, isPartOfChart, loadChart } from "./helm/chart";
import { type ChartOptions, type ChartRenderer, chartRenderer } from "./helm/render";
import { buildKustomization } from "./kustomize/build";
import { Kustomizations, kustomizationNames } from "./kustomize/kustomization";
import { joinSets, type ManifestSet } from "./manifest";
import { entriesAt, readEntry } from "./read";
import type { Entry } from "./walk";

export type RenderOptions = ChartOptions;

/** As `readManifests`, but a Helm chart is rendered and a kustomization is built. */
export async function renderManifests(paths: readonly string[], options: RenderOptions = {}): Promise<ManifestSet> {
  const { charts, entries } = separateCharts(entriesAt(paths), new Set(paths.map((path) => resolve(path))));
  const isKustomization = ({ is, file }: Entry): boolean =>
    is !== "error" && kustomizationNames.includes(basename(file));
  const kustomizations = new Kustomizations(
    entries.filter((entry) => isKustomization(entry) && !isLeftOut(entry)).map(({ file }) => file),
  );

  let render: ChartRenderer | undefined;
  const sets: Partial<ManifestSet>[] = [];
  for (const entry of entries) {
    const chart = charts.get(entry);
    const kustomization = kustomizations.outermostAt(entry.file);
    if (chart) sets.push(await (render ??= chartRenderer(options))(chart));
    else if (kustomization) sets.push(await buildKustomization(kustomization));
    else if (entry.is === "error" || !kustomizations.use(entry.file)) sets.push(readEntry(entry));
  }
  if (charts.size === 0) sets.push(unusedOptions(options));
  return joinSets(sets);
}

const leftOut = "in a chart, but no template of it; name it to have it checked";

function isLeftOut(entry: Entry): boolean {
  return entry.is === "skipped" && entry.reason === leftOut;
}

/** Leaves one entry in place of each chart's parts. */
function separateCharts(
  all: readonly Entry[],
  named: ReadonlySet<string>,
): { charts: Map<Entry, Chart>; entries: Entry[] } {
  const isChartFile = ({ is, file }: Entry): boolean => is === "file" && basename(file) === chartFileName;
  const folders = all.filter(isChartFile).map(({ file }) => resolve(dirname(file)));
  const charts = new Map<Entry, Chart>();
  const entries = all.flatMap((entry): Entry[] => {
    const path = resolve(entry.file);
    const around = entry.is === "stdin" ? [] : folders.filter((folder) => path.startsWith(folder + sep));
    const root = isChartFile(entry) ? dirname(entry.file) : entry.file;
    const owners = around.filter((folder) => folder !== resolve(root));
    if (owners.some((folder) => isPartOfChart(relative(folder, path).split(sep)))) return [];

    const mayBeChart = isChartFile(entry) || (entry.is !== "error" && isArchiveName(entry.file));
    const chart = mayBeChart ? loadChart(root) : undefined;
    if (chart) charts.set(entry, chart);
    // Such a file may be text for a template to fill in, which is no manifest until then.
    const isWanted = [...named].some(
      (one) => owners.every((folder) => one.startsWith(folder + sep)) && (path + sep).startsWith(one + sep),
    );
    return chart || owners.length === 0 || entry.is !== "file" || isWanted
      ? [entry]
      : [{ is: "skipped", file: entry.file, reason: leftOut }];
  });
  return { charts, entries };
}

function unusedOptions({ values = [], set = [] }: RenderOptions): Partial<ManifestSet> {
  const given = Object.entries({ "--values": values, "--set": set }).filter(([, list]) => list.length > 0);
  const reason = "is for Helm charts, and the input has none; name a chart's folder, or leave the option out";
  return { errors: given.map(([file]) => ({ file, reason })) };
}
