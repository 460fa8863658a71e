// Decides which input files are checked as they are, and which only through a chart or a kustomization.
import { basename, dirname, relative, resolve, sep } from "node:path";
import { groupBy } from "../support/grouping";
import { memoized } from "../support/memo";
import { isBelow } from "../support/paths";
import { type Chart, chartFileName, isArchiveName, isPartOfChart, loadChart } from "./helm/chart";
import { isComponent, type Kustomization, Kustomizations, kustomizationNames } from "./kustomize/kustomization";
import { distinctEntries, pathKey } from "./read";
import type { Entry } from "./walk";

/** A chart or a kustomization. `file` is its Chart.yaml, its archive or its kustomization.yaml. */
export type Renderable = { readonly file: string; readonly root: string } & (
  | { readonly is: "chart"; readonly chart: Chart }
  | { readonly is: "kustomization"; readonly kustomization: Kustomization }
);

/** A file that its owners read when they are rendered. */
export interface Part {
  readonly is: "part";
  readonly file: string;
  readonly owners: readonly Renderable[];
  /** Whether the user named it, and it may hold whole objects that its owners do not send to the cluster. */
  readonly isNamed?: boolean;
}

export type Step = (Entry | Renderable | Part) & {
  /** For a part that is checked itself as well, because it was named: all that is rendered with it. */
  readonly includedBy?: readonly Renderable[];
};

/**
 * One step for each distinct entry. `found` has the entries at each path that the user named. Naming more must never
 * check less, so whatever a path would have checked by itself is still checked when another path includes it.
 */
export function plan(found: ReadonlyMap<string, readonly Entry[]>): Step[] {
  const { steps, kustomizations } = planTogether(distinctEntries([...found.values()].flat()), [...found.keys()]);
  if (found.size === 1 || !steps.some(({ is }) => is === "part")) return steps;
  const separately = groupBy(
    [...found].flatMap(([path, entries]) => planTogether(entries, [path]).steps),
    pathKey,
  );
  const aloneAs = (step: Step): Step[] => (step.is === "part" ? (separately.get(pathKey(step)) ?? []) : []);
  // A patch or a component is only a piece of an object, and would be denied for all that it lacks.
  const isWhole = (step: Step): boolean =>
    step.is === "chart" ||
    (step.is === "kustomization" && !isComponent(step.kustomization)) ||
    (step.is === "file" && kustomizations.hasResource(step.file));
  const wholeOf = (step: Step): Step | undefined => aloneAs(step).find(isWhole);

  const renderables = steps
    .map((step) => wholeOf(step) ?? step)
    .filter((step) => step.is === "chart" || step.is === "kustomization");
  const ownersOf = (step: Step): Renderable[] => {
    const users = kustomizations.using(step.file).map(({ source }) => resolve(source.name));
    return renderables.filter(
      (one) => one !== step && (one.is === "chart" ? isInChart(one.root, step.file) : users.includes(pathKey(one))),
    );
  };
  return steps.map((step): Step => {
    if (step.is !== "part") return step;
    const whole = wholeOf(step);
    if (whole) return { ...whole, includedBy: ownersOf(whole) };
    const mayHoldObjects = step.owners.every(({ is }) => is === "chart") || kustomizations.generatesFrom(step.file);
    return {
      ...step,
      owners: ownersOf(step),
      isNamed: mayHoldObjects && aloneAs(step).some(({ is }) => is === "file"),
    };
  });
}

function planTogether(
  entries: readonly Entry[],
  paths: readonly string[],
): { steps: Step[]; kustomizations: Kustomizations } {
  const named = paths.map((path) => resolve(path));
  const withCharts = planCharts(entries, named);
  const kustomizations = new Kustomizations(withCharts.filter(isKustomization).map(({ file }) => file));
  const steps = withCharts.map((step): Step => {
    if (["stdin", "error", "chart", "part"].includes(step.is)) return step;
    const { file } = step;
    const outermost = kustomizations.outermostAt(file);
    if (outermost) return renderableOf(outermost);
    const owners = kustomizations
      .using(file)
      .filter(({ source }) => kustomizations.outermostAt(source.name))
      .map(renderableOf);
    if (owners.length > 0) return { is: "part", file, owners };
    const owner = step.is === "file" ? kustomizations.withCommentedPatch(file) : undefined;
    if (!owner || named.includes(resolve(file))) return step;
    return { is: "skipped", file, reason: `a patch that is commented out in ${owner.source.name}` };
  });
  return { steps, kustomizations };
}

function renderableOf(kustomization: Kustomization): Renderable {
  return { is: "kustomization", file: kustomization.source.name, root: kustomization.folder, kustomization };
}

function isKustomization({ is, file }: Step): boolean {
  return kustomizationNames.includes(basename(file)) && (is === "file" || is === "other");
}

function planCharts(entries: readonly Entry[], named: readonly string[]): Step[] {
  const isChartFile = ({ is, file }: Entry): boolean => is === "file" && basename(file) === chartFileName;
  const rootOf = (entry: Entry): string => (isChartFile(entry) ? dirname(entry.file) : entry.file);
  const charts = entries.filter(isChartFile).map((entry) => ({ entry, folder: resolve(rootOf(entry)) }));
  const load = memoized((entry: Entry) => chartAt(entry, rootOf(entry)));

  return entries.map((entry): Step => {
    if (entry.is === "stdin") return entry;
    const path = resolve(rootOf(entry));
    const above = charts.filter(({ folder }) => isBelow(folder, path));
    // A subchart's file is a part of the subchart too, but only the outermost chart is rendered.
    const [owner] = above
      .filter(({ folder }) => isInChart(folder, path))
      .sort((a, b) => a.folder.length - b.folder.length);
    const chart = owner && load(owner.entry);
    if (chart?.is === "chart") return { is: "part", file: entry.file, owners: [chart] };

    const mayBeChart = isChartFile(entry) || (["file", "other"].includes(entry.is) && isArchiveName(path));
    const step = mayBeChart ? load(entry) : entry;
    if (above.length === 0 || step.is !== "file") return step;
    // Any other file in a chart may be text that a template fills in, so it is checked only if the user names it.
    const isNamed = named.some(
      (one) => (one === path || isBelow(one, path)) && above.every(({ folder }) => isBelow(folder, one)),
    );
    const reason = "in a chart, but no template of it; if it is a manifest, name it to have it checked";
    return isNamed ? entry : { is: "skipped", file: entry.file, reason };
  });
}

/** Returns the entry itself if it holds no chart. */
function chartAt(entry: Entry, root: string): Step {
  const { file } = entry;
  const chart = loadChart(root);
  if (chart === undefined) return entry;
  return "reason" in chart ? { is: "error", file, reason: chart.reason } : { is: "chart", file, root, chart };
}

function isInChart(root: string, file: string): boolean {
  return isPartOfChart(relative(root, file).split(sep));
}
