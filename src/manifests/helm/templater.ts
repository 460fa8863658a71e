// Runs `helm template` on one chart, as often as it takes to answer each `lookup` that the templates reach.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import type { JsonObject } from "../../support/json";
import { memoized, once } from "../../support/memo";
import type { RunResult } from "../../toolchain";
import {
  type HelmRelease,
  type InputNote,
  joinSets,
  type Manifest,
  type ManifestSet,
  type Place,
  type Release,
  type SourceFile,
} from "../manifest";
import { withoutValues } from "../secrets";
import { quotableFormsOf, secretsIn } from "../secrets/values";
import { atRevision, isRewritten, pathInCopy, type Rewrite, rewrittenCopy, templatesOf, tplSourcesOf } from "./actions";
import type { Chart } from "./chart";
import type { ChartCluster } from "./chart-cluster";
import { failureNote, placesIn, unparsedTemplateIn } from "./failure";
import { type Answer, answerTo, findIn } from "./lookup/answers";
import { LookupDependence } from "./lookup/dependence";
import {
  ANSWERS_FILE,
  answersTemplate,
  callsLookup,
  queryOf,
  unansweredKeyIn,
  withLookupsRedirected,
  withoutRedirection,
} from "./lookup/redirect";
import { manifestsOfOutput } from "./output";
import { secretValuesOf } from "./secret-values";

export type RunHelm = (args: readonly string[]) => Promise<RunResult>;

export interface TemplaterOptions {
  /** Runs Helm in `scratch`. */
  readonly run: RunHelm;
  readonly scratch: string;
  readonly flags: readonly string[];
  readonly values: readonly SourceFile[];
  readonly set: readonly string[];
  readonly rewrites: readonly Rewrite[];
  readonly cluster: ChartCluster;
}

/** `skipped` has the templates that failed where they depend on an answer that is not known. */
export interface Templated extends ManifestSet {
  readonly output: string;
  /** The calls whose answers are not known. */
  readonly unanswered: readonly InputNote[];
}

/** Each new call costs a run of Helm, and a call with a random name is always new. */
const MAX_LOOKUPS = 40;

export class Templater {
  readonly hasLookups: boolean;
  readonly dependence: () => LookupDependence = once(
    () => new LookupDependence(templatesOf(this.chart), this.tplSources()),
  );
  /** Where each call was first made, by its key. */
  private readonly calls = new Map<string, Place | undefined>();
  private copies = 0;
  /** The objects that the cluster has given as answers. */
  readonly lookedUp: Set<JsonObject> = new Set();

  constructor(
    readonly chart: Chart,
    readonly helm: HelmRelease,
    private readonly options: TemplaterOptions,
  ) {
    this.hasLookups = [...templatesOf(chart), ...this.tplSources()].some(callsLookup);
  }

  /** `installed` has the objects of a simulated install that came before. */
  async render(release: Release, installed: readonly Manifest[] = []): Promise<Templated> {
    const { chart, helm, calls } = this;
    const { folder, values, args } = await this.prepare(release);
    const answerFor = memoized((key: string) => answerTo(queryOf(key), this.options.cluster, installed));
    const skipped: InputNote[] = [];
    for (;;) {
      const answers = new Map<string, Answer>();
      for (const key of calls.keys()) answers.set(key, await answerFor(key));
      for (const { found = [] } of answers.values()) for (const object of found) this.lookedUp.add(object);
      if (this.hasLookups) {
        const text = answersTemplate(new Map([...answers].map(([key, { value }]) => [key, value])), this.isExhausted);
        await writeFiles(folder, [[ANSWERS_FILE, text]]);
      }
      const { status, stdout, stderr } = await this.options.run(args);
      if (status === 0) {
        const set = manifestsOfOutput(stdout, chart, helm);
        const created = release === "install" ? set.manifests : [];
        return { ...set, skipped, output: stdout, unanswered: this.unansweredAmong(answers, created) };
      }
      const key = this.hasLookups && !this.isExhausted ? unansweredKeyIn(stderr) : undefined;
      if (key !== undefined && !calls.has(key)) {
        calls.set(key, placesIn(stderr, chart)[0]);
        continue;
      }

      const note = failureNote(this.printable(stderr, answers), chart, values);
      const unanswered = this.unansweredAmong(answers, []);
      const excused = unanswered.length > 0 ? this.dependentTemplateIn(stderr) : undefined;
      const path = excused && pathInCopy(chart, excused.name);
      if (!excused || path === undefined || skipped.some(({ file }) => file === excused.name))
        return { ...joinSets([{ errors: [note] }]), output: "", unanswered: [] };
      const reason = `not checked, because it fails where it depends on a lookup whose answer is not known: ${note.reason}`;
      skipped.push({ file: excused.name, reason, mayHideFindings: true });
      await writeFiles(folder, [[path, ""]]);
    }
  }

  private get isExhausted(): boolean {
    return this.calls.size >= MAX_LOOKUPS;
  }

  private tplSources(): string[] {
    return [...tplSourcesOf(this.chart), ...this.options.values.map(({ text }) => text)];
  }

  /** Writes the values and, if it has to be changed, a copy of the chart. `values` is keyed by the copies' names. */
  private async prepare(
    release: Release,
  ): Promise<{ folder: string; values: ReadonlyMap<string, SourceFile>; args: string[] }> {
    const { chart, helm, options } = this;
    const id = ++this.copies;
    const revision = release === "upgrade" ? [atRevision((helm.stored?.revision ?? 1) + 1)] : [];
    const rewrites = [...options.rewrites, ...revision, withLookupsRedirected];
    const isCopied = this.hasLookups || isRewritten(chart, rewrites);
    const folder = isCopied ? join(options.scratch, `chart-${id}`) : resolve(chart.root);
    if (isCopied) await writeFiles(folder, rewrittenCopy(chart, rewrites));
    const values = new Map(options.values.map((file, index) => [`gatewright-values-${id}-${index}.yaml`, file]));
    await writeFiles(
      options.scratch,
      [...values].map(([name, { text }]) => [name, withLookupsRedirected(text)]),
    );
    const flags = [
      `--namespace=${helm.namespace}`,
      "--include-crds",
      ...options.flags,
      ...[...values.keys()].map((file) => `--values=${file}`),
      ...options.set.map((assignment) => `--set=${assignment}`),
      ...(release === "upgrade" ? ["--is-upgrade"] : []),
    ];
    return { folder, values, args: ["template", ...flags, "--", helm.name, folder] };
  }

  /** An object that an install creates is taken not to exist before it. */
  private unansweredAmong(answers: ReadonlyMap<string, Answer>, created: readonly Manifest[]): InputNote[] {
    const notes = [...answers].flatMap(([key, { value, doubt }]): InputNote[] => {
      const query = queryOf(key);
      if (doubt === undefined || (value.kind === undefined && findIn(created, query))) return [];
      const call = [query.apiVersion, query.kind, query.namespace, query.name].map((text) => JSON.stringify(text));
      const { source, position } = this.calls.get(key) ?? {};
      const reason = `the answer to lookup ${call.join(" ")} is not known, as ${doubt}`;
      return [{ file: source?.name ?? this.chart.root, position, reason: this.printable(reason, answers) }];
    });
    const reason = `the chart makes ${MAX_LOOKUPS} or more different calls of lookup, and the later ones found nothing`;
    return this.isExhausted ? [...notes, { file: this.chart.root, reason }] : notes;
  }

  /** The template that has failed, if it has done so at a line that depends on `lookup`. */
  private dependentTemplateIn(error: string): SourceFile | undefined {
    const [outermost] = placesIn(error, this.chart);
    const template = outermost?.source ?? unparsedTemplateIn(error, this.chart);
    const lines = template ? this.dependence().linesOf(template) : new Set();
    return (outermost ? lines.has(outermost.position.line) : lines.size > 0) ? template : undefined;
  }

  private printable(message: string, answers: ReadonlyMap<string, Answer>): string {
    const secrets = [...answers.values()].flatMap(({ value }) => secretsIn(value)).flatMap(quotableFormsOf);
    return withoutValues(withoutRedirection(message), [
      ...secretValuesOf(this.chart, this.options.values, this.options.set),
      ...secrets,
    ]);
  }
}

async function writeFiles(folder: string, files: readonly (readonly [string, Buffer | string])[]): Promise<void> {
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}
