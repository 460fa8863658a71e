// Reads, renders or builds each input path, and keeps account of what came from which.
import { availableParallelism } from "node:os";
import { mapConcurrently } from "../support/concurrency";
import { once } from "../support/memo";
import { listText } from "../support/wording";
import { sourceAt } from "./files";
import { foreignTest } from "./foreign";
import { type ChartOptions, chartRenderer } from "./helm/render";
import { kustomizationBuilder } from "./kustomize/build";
import { type InputNote, type InputPath, joinSets, type Manifest, type ManifestSet } from "./manifest";
import { parseManifests } from "./parse";
import { type Part, plan, type Renderable, type Step } from "./plan";
import { entriesAt, pathKey, readEntry } from "./read";
import { withPlaceholders } from "./secrets/sops";
import type { Entry, PathFilter } from "./walk";

/** Helm and kustomize can each take hundreds of megabytes. */
const MAX_RENDERERS = 4;

export interface RenderOptions extends ChartOptions {
  readonly filter?: PathFilter;
  /** Called with the manifests of each plain file as it is read. */
  readonly onRead?: (manifests: readonly Manifest[]) => void;
}

/** Like `readManifests`, but it renders charts, builds kustomizations and skips other tools' files. */
export async function renderManifests(
  named: readonly string[],
  options: RenderOptions = {},
): Promise<Required<ManifestSet>> {
  const found = new Map<string, readonly Entry[]>();
  for (const path of named) {
    // A later path wins, so one that is named again moves to the end.
    found.delete(path);
    found.set(path, entriesAt(path, options.filter));
  }
  const steps = plan(found);
  const contents = await contentsOf(steps, options);
  const paths = withNamedFolders(pathsOf(steps, contents), found);
  if (!steps.some(({ is }) => is === "chart")) paths.push(...unusedOptions(options));
  return { ...joinSets(paths.map((path) => (path.is === "read" ? path.content : {}))), paths };
}

/** Has no entry for a step that is excluded, or that is read only by its owners. */
async function contentsOf(steps: readonly Step[], options: RenderOptions): Promise<Map<Step, ManifestSet>> {
  const renderer = once(() => chartRenderer(options));
  const buildKustomization = kustomizationBuilder();
  const sets = new Map<Step, Partial<ManifestSet>>();
  await mapConcurrently(steps, Math.min(availableParallelism(), MAX_RENDERERS), async (step) => {
    if (step.is === "chart") sets.set(step, await renderer()(step.chart));
    else if (step.is === "kustomization") sets.set(step, await buildKustomization(step.kustomization));
  });
  const manifestsSoFar = (): Manifest[] => [...sets.values()].flatMap(({ manifests = [] }) => manifests);
  const rendered = new Set(manifestsSoFar().map(({ source }) => pathKey({ is: "file", file: source.name })));
  for (const step of steps) {
    if (step.is === "chart" || step.is === "kustomization" || step.is === "excluded") continue;
    const set = step.is === "part" ? readIfLeftOut(step, rendered) : readEntry(step);
    if (set) sets.set(step, set);
    options.onRead?.(set?.manifests ?? []);
  }
  const whyForeign = foreignTest(manifestsSoFar());
  return new Map([...sets].map(([step, set]) => [step, readyToCheck(joinSets([set]), step, whyForeign)]));
}

/**
 * A named part from which no object was rendered, such as a template of a subchart that is off, is checked itself if it
 * is plain YAML. If it only looks like a manifest, it is reported. Any other, such as a chart's values, stays a part.
 */
function readIfLeftOut(part: Part, rendered: ReadonlySet<string>): Partial<ManifestSet> | undefined {
  const { file, isNamed, owners } = part;
  const source = isNamed && !rendered.has(pathKey(part)) ? sourceAt(file) : undefined;
  if (!source) return undefined;
  const set = parseManifests(source);
  if (set.manifests.length > 0 && set.errors.length === 0) return set;
  const reason = `${listText(owners.map(describe))} renders no object from this file`;
  return /^kind:/m.test(source.text) ? { skipped: [{ file, reason, mayHideFindings: true }] } : undefined;
}

function readyToCheck(
  { manifests, skipped, errors }: ManifestSet,
  step: Step,
  whyForeign: (manifest: Manifest) => InputNote | undefined,
): ManifestSet {
  const includedBy = (step.is === "part" ? step.owners : step.includedBy)?.map(({ root }) => root);
  const all = manifests.map(
    (manifest) => whyForeign(manifest) ?? withPlaceholders(includedBy ? { ...manifest, includedBy } : manifest),
  );
  return {
    manifests: all.filter((one) => "document" in one),
    skipped: [...skipped, ...all.filter((one) => "reason" in one)],
    errors,
  };
}

/** The paths by their identities, in the order of the steps. */
function pathsOf(steps: readonly Step[], contents: ReadonlyMap<Step, ManifestSet>): Map<string, InputPath> {
  const read = new Map<string, InputPath>(
    [...contents].map(([step, content]) => [pathKey(step), { is: "read", file: step.file, content }]),
  );
  const paths = new Map<string, InputPath>();
  for (const step of steps) {
    const [{ file }, key] = [step, pathKey(step)];
    const own = read.get(key);
    if (own) paths.set(key, own);
    else if (step.is === "excluded") paths.set(key, { is: "excluded", file, reason: step.reason });
    else if (step.is === "part") {
      const through = step.owners.flatMap((owner) => read.get(pathKey(owner)) ?? []);
      paths.set(key, { is: "indirect", file, reason: `a part of ${listText(step.owners.map(describe))}`, through });
    }
  }
  return paths;
}

function describe({ is, root }: Renderable): string {
  return `the ${is} in ${root}`;
}

/**
 * A named folder that gives no object is reported, because a render that should have filled it may have failed. If it
 * is the only path, the whole run fails for lack of a manifest.
 */
function withNamedFolders(
  paths: ReadonlyMap<string, InputPath>,
  found: ReadonlyMap<string, readonly Entry[]>,
): InputPath[] {
  const all = new Map(paths);
  const isBarren = (path: InputPath): boolean =>
    path.is === "read" &&
    path.content.manifests.length + path.content.errors.length === 0 &&
    !path.content.skipped.some(({ mayHideFindings }) => mayHideFindings);
  for (const [file, entries] of found) {
    const identity = pathKey({ is: "folder", file });
    if (entries.some((entry) => entry.is === "stdin" || pathKey(entry) === identity)) continue;
    const through = entries.flatMap((entry) => paths.get(pathKey(entry)) ?? []);
    const skipped = [{ file, reason: "a folder that holds no object", mayHideFindings: true }];
    all.set(
      identity,
      through.length === 0 || (found.size > 1 && through.every(isBarren))
        ? { is: "read", file, content: joinSets([{ skipped }]) }
        : { is: "indirect", file, reason: "a folder, whose paths are listed", through },
    );
  }
  return [...all.values()];
}

function unusedOptions({ values = [], set = [] }: RenderOptions): InputPath[] {
  const given = Object.entries({ "--values": values, "--set": set }).filter(([, list]) => list.length > 0);
  const reason = "is for Helm charts, and the input has none; name a chart's folder, or leave the option out";
  return given.map(([file]) => ({ is: "read", file, content: joinSets([{ errors: [{ file, reason }] }]) }));
}
