// Runs `helm template`, cut off from every cluster and repository.
import { join, resolve } from "node:path";
import { withScratchFolder } from "../../engines/scratch";
import { UserError } from "../../errors";
import { BUILT_IN_KINDS, groupAndKind } from "../../kubernetes/kinds";
import { findProgram, runProgram, type RunResult, variableFor } from "../../toolchain";
import { readFileText, readText, whyUnreadable } from "../files";
import { type InputNote, joinSets, type ManifestSet, type Release, type SourceFile } from "../manifest";
import { standardInput } from "../read";
import type { Chart } from "./chart";
import { failureNote } from "./failure";
import { manifestsOfOutput } from "./output";
import { joinReleases } from "./releases";

export interface ChartOptions {
  /** Files of values, as for `helm --values`. */
  readonly values?: readonly string[];
  /** As for `helm --set`. */
  readonly set?: readonly string[];
  /** The release's namespace. */
  readonly namespace?: string;
  /** The release's name. */
  readonly release?: string;
  /** What the cluster serves besides the built-in kinds, as "group/version" and "group/version/Kind". */
  readonly apiVersions?: readonly string[];
}

export type ChartRenderer = (chart: Chart) => Promise<Partial<ManifestSet>>;

const kubernetesVersion = "1.34.0";
const releases: readonly Release[] = ["install", "upgrade"];

/** Values are read once for all charts, and by us: Helm would fetch a URL, and a pipe cannot be read twice. */
export function chartRenderer(options: ChartOptions): ChartRenderer {
  const read = (options.values ?? []).map(readValues);
  const values = read.filter((one) => "text" in one);
  const unreported = read.filter((one) => "reason" in one);
  return async (chart) => {
    if (chart.isLibrary) return { skipped: [{ file: chart.root, reason: "a library chart, which renders nothing" }] };
    if (values.length < read.length) return { errors: unreported.splice(0) };
    try {
      return await render(chart, values, options);
    } catch (error) {
      if (error instanceof UserError) return { errors: [{ file: chart.root, reason: error.message }] };
      throw error;
    }
  };
}

function readValues(name: string): SourceFile | InputNote {
  try {
    return { name, text: (name === standardInput ? readText(0) : readFileText(name)).replace(/^\uFEFF/, "") };
  } catch (error) {
    return { file: name, reason: `these values ${whyUnreadable(error)}` };
  }
}

async function render(chart: Chart, values: readonly SourceFile[], options: ChartOptions): Promise<ManifestSet> {
  const { namespace = "default", release = "release-name", set = [], apiVersions = [] } = options;
  const helm = requireHelm();
  const copies = new Map(values.map((source, index) => [`gatewright-values-${index}.yaml`, source]));
  const remoteSchemas = schemasThatDownload(chart);
  const flags = [
    `--namespace=${namespace}`,
    `--kube-version=${kubernetesVersion}`,
    "--include-crds",
    ...[...builtInApiVersions(), ...apiVersions].map((version) => `--api-versions=${version}`),
    ...[...copies.keys()].map((name) => `--values=${name}`),
    ...set.map((assignment) => `--set=${assignment}`),
    ...(remoteSchemas.length > 0 ? ["--skip-schema-validation"] : []),
  ];
  const runs = await withScratchFolder(
    [...copies].map(([name, { text }]) => [name, text] as const),
    (cwd) => {
      const env = { KUBECONFIG: join(cwd, "none"), HELM_PLUGINS: join(cwd, "none"), HELM_DEBUG: "false" };
      const run = async (kind: Release): Promise<[Release, RunResult]> => {
        const args = ["template", ...flags, `--is-upgrade=${kind === "upgrade"}`, "--", release, resolve(chart.root)];
        return [kind, await runProgram(helm, args, { cwd, env })];
      };
      return Promise.all(releases.map(run));
    },
  );
  const renderings = runs.map(([kind, { status, stdout, stderr }]): [Release, ManifestSet] => [
    kind,
    status === 0 ? manifestsOfOutput(stdout, chart) : joinSets([{ errors: [failureNote(stderr, chart, copies)] }]),
  ]);
  const reason = "it refers to a schema that Helm would download, so the values were not validated";
  return joinSets([
    joinReleases(chart.root, namespace, renderings),
    { skipped: remoteSchemas.map(({ name }) => ({ file: name, reason })) },
  ]);
}

function requireHelm(): string {
  const helm = findProgram("helm");
  if (helm !== undefined) return helm;
  throw new UserError(
    "a chart needs helm, and no suitable copy is on PATH; " +
      `install it (https://helm.sh/docs/intro/install/), or name a copy in ${variableFor("helm")}`,
  );
}

/** A cluster tells Helm of its kinds too, and charts ask for them: `Has "policy/v1/PodDisruptionBudget"`. */
function builtInApiVersions(): string[] {
  return Object.entries(BUILT_IN_KINDS).map(([key, { version }]) => {
    const { group, kind } = groupAndKind(key);
    return [group, version, kind].filter((part) => part !== "").join("/");
  });
}

function schemasThatDownload(chart: Chart): SourceFile[] {
  const schema = chart.file("values.schema.json");
  const downloads = /"\$(ref|dynamicRef)"\s*:\s*"https?:|"\$schema"\s*:\s*"https?:(?!\/\/json-schema\.org\/)/i;
  return [...(schema && downloads.test(schema.text) ? [schema] : []), ...chart.subcharts.flatMap(schemasThatDownload)];
}
