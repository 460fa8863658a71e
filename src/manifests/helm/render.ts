// Runs `helm template` with no access to any cluster or repository.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { DEFAULT_PROFILE, type ServerProfile } from "../../kubernetes/profiles";
import { withTemporaryFolder } from "../../support/temporary-folder";
import { UserError } from "../../support/errors";
import { findProgram, reportedVersion, variableFor, whyNotFound } from "../../toolchain";
import { readFileText, readText, whyUnreadable } from "../files";
import { type InputNote, joinSets, type ManifestSet, type Release, type SourceFile } from "../manifest";
import { standardInput } from "../read";
import { runRenderer } from "../renderer";
import { withoutValues } from "../secrets";
import { atSecondRevision, type Rewrite, rewrittenCopy } from "./actions";
import { servedApiVersions, withoutRemovedVersions } from "./capabilities";
import type { Chart } from "./chart";
import { failureNote } from "./failure";
import { manifestsOfOutput } from "./output";
import { renderReleases } from "./releases";
import { secretValuesOf } from "./secret-values";

/** The first version with `--skip-schema-validation`. An earlier one would download the schema. */
const HELM_THAT_SKIPS_SCHEMAS = "3.16.0";

export interface ChartOptions {
  /** Files of values, as for `helm --values`. */
  readonly values?: readonly string[];
  /** As for `helm --set`. */
  readonly set?: readonly string[];
  /** The release's namespace. */
  readonly namespace?: string;
  /** The release's name. */
  readonly release?: string;
  readonly profile?: ServerProfile;
  /** What the cluster serves besides the built-in kinds, as "group/version" and "group/version/Kind". */
  readonly apiVersions?: readonly string[];
}

export type ChartRenderer = (chart: Chart) => Promise<Partial<ManifestSet>>;

/** Values files are read here, once for all charts, because Helm would fetch a URL and a pipe cannot be read twice. */
export function chartRenderer(options: ChartOptions): ChartRenderer {
  const read = (options.values ?? []).map(readValues);
  const values = new Map(
    read.filter((one) => "text" in one).map((one, index) => [`gatewright-values-${index}.yaml`, one]),
  );
  const unreported = read.filter((one) => "reason" in one);
  return async (chart) => {
    if (chart.isLibrary) return { skipped: [{ file: chart.root, reason: "a library chart, which renders nothing" }] };
    if (values.size < read.length) return { errors: unreported.splice(0) };
    try {
      const files = [...values].map(([name, { text }]) => [name, text] as const);
      return await withTemporaryFolder(files, (scratch) => render(chart, values, options, scratch));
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

/** `values` is keyed by the names of the files' copies in `scratch`. */
async function render(
  chart: Chart,
  values: ReadonlyMap<string, SourceFile>,
  options: ChartOptions,
  scratch: string,
): Promise<ManifestSet> {
  const { namespace = "default", release: name = "release-name", set = [], apiVersions = [] } = options;
  const { profile = DEFAULT_PROFILE } = options;
  const remoteSchemas = schemasThatDownload(chart);
  const helm = requireHelm(remoteSchemas.length > 0);
  const served = servedApiVersions(profile, apiVersions);
  const pathFor = async (release: Release, ...rewrites: Rewrite[]): Promise<string> => {
    const copy = rewrittenCopy(chart, [withoutRemovedVersions(served), ...rewrites]);
    return copy ? writeFiles(join(scratch, release), copy) : resolve(chart.root);
  };
  const paths = { install: await pathFor("install"), upgrade: await pathFor("upgrade", atSecondRevision) };
  const flags = [
    `--namespace=${namespace}`,
    `--kube-version=${profile.release}`,
    "--include-crds",
    ...served.map((version) => `--api-versions=${version}`),
    ...[...values.keys()].map((file) => `--values=${file}`),
    ...set.map((assignment) => `--set=${assignment}`),
    ...(remoteSchemas.length > 0 ? ["--skip-schema-validation"] : []),
  ];
  const env = { KUBECONFIG: join(scratch, "none"), HELM_PLUGINS: join(scratch, "none"), HELM_DEBUG: "false" };
  const helmMajor = parseInt(reportedVersion("helm", helm) ?? "");
  const rendered = await renderReleases(chart, { name, namespace, helmMajor }, async (release: Release) => {
    const args = ["template", ...flags, ...(release === "upgrade" ? ["--is-upgrade"] : []), "--", name, paths[release]];
    const { status, stdout, stderr } = await runRenderer(helm, args, { cwd: scratch, env });
    if (status === 0) return manifestsOfOutput(stdout, chart);
    const message = withoutValues(stderr, secretValuesOf(chart, [...values.values()], set));
    return joinSets([{ errors: [failureNote(message, chart, values)] }]);
  });
  const reason = "it refers to a schema that Helm would download, so the values were not validated";
  const skipped: InputNote[] = remoteSchemas.map((schema) => ({ file: schema.name, reason }));
  if (rendered.manifests.length + rendered.errors.length === 0) {
    skipped.push({
      file: chart.root,
      reason: "a chart that renders no object with these values",
      mayHideFindings: true,
    });
  }
  return joinSets([rendered, { skipped }]);
}

function requireHelm(skipsSchemas: boolean): string {
  const minimum = skipsSchemas ? HELM_THAT_SKIPS_SCHEMAS : undefined;
  const helm = findProgram("helm", minimum);
  if (helm !== undefined) return helm;
  const need = skipsSchemas
    ? `a chart whose values.schema.json refers to a URL needs helm ${HELM_THAT_SKIPS_SCHEMAS} or later`
    : "a chart needs helm";
  throw new UserError(
    `${need}, and ${whyNotFound("helm", minimum)}; ` +
      `install it (https://helm.sh/docs/intro/install/), or name a copy in ${variableFor("helm")}`,
  );
}

async function writeFiles(folder: string, files: readonly (readonly [string, Buffer])[]): Promise<string> {
  for (const [path, bytes] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
  return folder;
}

function schemasThatDownload(chart: Chart): SourceFile[] {
  const schema = chart.file("values.schema.json");
  const downloads = /"\$(ref|dynamicRef)"\s*:\s*"https?:|"\$schema"\s*:\s*"https?:(?!\/\/json-schema\.org\/)/i;
  return [...(schema && downloads.test(schema.text) ? [schema] : []), ...chart.subcharts.flatMap(schemasThatDownload)];
}
