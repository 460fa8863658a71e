// Renders a chart with `helm template`, which gets no access to any cluster or repository.
import { join } from "node:path";
import { DEFAULT_PROFILE, type ServerProfile } from "../../kubernetes/profiles";
import { withTemporaryFolder } from "../../support/temporary-folder";
import { UserError } from "../../support/errors";
import { findProgram, reportedVersion, variableFor, whyNotFound } from "../../toolchain";
import { readFileText, readText, whyUnreadable } from "../files";
import { type HelmRelease, type InputNote, joinSets, type ManifestSet, type SourceFile } from "../manifest";
import { standardInput } from "../read";
import { runRenderer } from "../renderer";
import { servedApiVersions, withoutRemovedVersions } from "./capabilities";
import { type Chart, chartFileName } from "./chart";
import { type ChartCluster, UNKNOWN_CLUSTER } from "./chart-cluster";
import { releaseRecordOf } from "./release-record";
import { renderReleases } from "./releases";
import { storedReleaseIn } from "./stored-release";
import { type RunHelm, Templater } from "./templater";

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
  /** Answers `lookup`, and says whether the release exists. */
  readonly chartCluster?: ChartCluster;
}

export type ChartRenderer = (chart: Chart) => Promise<Partial<ManifestSet>>;

/** Values files are read here, once for all charts, because Helm would fetch a URL and a pipe cannot be read twice. */
export function chartRenderer(options: ChartOptions): ChartRenderer {
  const read = (options.values ?? []).map(readValues);
  const values = read.filter((one) => "text" in one);
  const unreported = read.filter((one) => "reason" in one);
  return async (chart) => {
    if (chart.isLibrary) return { skipped: [{ file: chart.root, reason: "a library chart, which renders nothing" }] };
    if (values.length < read.length) return { errors: unreported.splice(0) };
    try {
      return await withTemporaryFolder([], (scratch) => render(chart, values, options, scratch));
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

async function render(
  chart: Chart,
  given: readonly SourceFile[],
  options: ChartOptions,
  scratch: string,
): Promise<ManifestSet> {
  const { namespace = "default", release: name = "release-name", set = [], apiVersions = [] } = options;
  const { profile = DEFAULT_PROFILE, chartCluster = UNKNOWN_CLUSTER } = options;
  const remoteSchemas = schemasThatDownload(chart);
  const program = requireHelm(remoteSchemas.length > 0);
  const stored = await storedReleaseIn(chartCluster, name, namespace);
  const helmMajor = parseInt(reportedVersion("helm", program) ?? "");
  const helm: HelmRelease = {
    name,
    namespace,
    helmMajor,
    source: chart.file(chartFileName),
    isUnnamed: options.release === undefined,
    stored,
  };

  // An upgrade that is given no values at all takes those of the deployed revision.
  const reusesValues = stored?.values && given.length + set.length === 0;
  const values = reusesValues ? [{ name: `the values of ${name}`, text: JSON.stringify(stored.values) }] : given;
  const served = servedApiVersions(profile, apiVersions);
  const flags = [
    `--kube-version=${profile.release}`,
    ...served.map((version) => `--api-versions=${version}`),
    ...(remoteSchemas.length > 0 ? ["--skip-schema-validation"] : []),
  ];
  const env = { KUBECONFIG: join(scratch, "none"), HELM_PLUGINS: join(scratch, "none"), HELM_DEBUG: "false" };
  const run: RunHelm = (args) => runRenderer(program, args, { cwd: scratch, env });
  const rewrites = [withoutRemovedVersions(served)];
  const templater = new Templater(chart, helm, { run, scratch, flags, values, set, rewrites, cluster: chartCluster });
  const rendered = await renderReleases(templater, async (output) => ({
    ...helm,
    record: await releaseRecordOf(chart, output, values, run, scratch),
  }));

  const reason = "it refers to a schema that Helm would download, so the values were not validated";
  const skipped: InputNote[] = remoteSchemas.map((schema) => ({ file: schema.name, reason }));
  if (rendered.manifests.length + rendered.errors.length + rendered.skipped.length === 0) {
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

function schemasThatDownload(chart: Chart): SourceFile[] {
  const schema = chart.file("values.schema.json");
  const downloads = /"\$(ref|dynamicRef)"\s*:\s*"https?:|"\$schema"\s*:\s*"https?:(?!\/\/json-schema\.org\/)/i;
  return [...(schema && downloads.test(schema.text) ? [schema] : []), ...chart.subcharts.flatMap(schemasThatDownload)];
}
