import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { withApiServer } from "../../src/toolchain/test-server";
import { type JsonObject, stringAt, valueAt } from "../../src/support/json";
import { readManifests } from "../../src/manifests";
import { packageRoot } from "../../src/support/package-root";
import { gatewright } from "../../scripts/command-line";
import { type Outcome, type Suite, unless } from "./suite";

const LEVELS = ["baseline", "restricted"] as const;
type Level = (typeof LEVELS)[number];

const UPSTREAM_FIXTURES = 144;

/** Both sides of every version at which a control changes, and one that is newer than the server. */
const MINOR_VERSIONS = [0, 7, 8, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 99];

interface Finding {
  readonly stage: string;
  readonly enforcement: string;
  readonly file: string;
  readonly kind: string;
  readonly namespace?: string;
  readonly name: string;
}

interface Comparison {
  readonly subject: string;
  readonly shouldDeny: boolean;
  readonly denies: boolean;
}

/** The Pod Security stage of the packaged `check`, against Kubernetes' own fixtures, the corpus and a real server. */
export const podSecurity: Suite = async (folder) => {
  const scratch = await mkdtemp(join(tmpdir(), "gatewright-"));
  try {
    const byPreset = await atBothLevels((level) => upstream(folder, level, ["--only", `pod-security-${level}`]));
    const byLabel = await atBothLevels(async (level) => {
      const cluster = await writeList(join(scratch, "namespace.json"), [labelledNamespace(level, 34)]);
      return upstream(folder, level, ["--only", "api-server", "--namespace", `${level}-34`, "--cluster", cluster]);
    });
    const outcomes = [
      tally("Upstream fixtures, by preset", byPreset),
      tally("Upstream fixtures, by label", byLabel),
      tally("Corpus verdicts", await atBothLevels((level) => corpus(folder, level))),
      tally("Pinned versions, by a real server", await pinnedVersions(folder, scratch)),
    ];
    return {
      report: outcomes.flatMap(({ report }) => report),
      failures: [
        ...unless(byPreset.length === UPSTREAM_FIXTURES, `${byPreset.length} fixtures, not ${UPSTREAM_FIXTURES}`),
        ...outcomes.flatMap(({ failures }) => failures),
      ],
    };
  } finally {
    await rm(scratch, { recursive: true });
  }
};

async function atBothLevels(compare: (level: Level) => Promise<Comparison[]>): Promise<Comparison[]> {
  return [...(await compare("baseline")), ...(await compare("restricted"))];
}

async function upstream(folder: string, level: Level, options: readonly string[]): Promise<Comparison[]> {
  const comparisons: Comparison[] = [];
  for (const verdict of ["pass", "fail"]) {
    const fixtures = join(folder, "pod-security", level, "v1.34", verdict);
    const denied = new Set((await denials([fixtures, ...options])).map(pathOf));
    for (const file of await readdir(fixtures)) {
      const subject = join(fixtures, file);
      comparisons.push({ subject, shouldDeny: verdict === "fail", denies: denied.has(subject) });
    }
  }
  return comparisons;
}

async function corpus(folder: string, level: Level): Promise<Comparison[]> {
  const root = join(folder, "corpus");
  const findings = await denials([root, "--only", `pod-security-${level}`]);
  const rows = (await readFile(join(root, "verdicts.tsv"), "utf8")).trimEnd().split("\n").slice(1);
  return rows.flatMap((row) => {
    const [file = "", , kind = "", name = "", , baseline = "", restricted = ""] = row.split("\t");
    const verdict = { baseline, restricted }[level];
    if (verdict === "") return [];
    // An object with a generated name is listed without one.
    const denies = findings.some(
      (each) => pathOf(each) === join(root, file) && each.kind === kind && (name === "" || each.name === name),
    );
    return [{ subject: `${file} ${kind} ${name} at ${level}`, shouldDeny: verdict === "fail", denies }];
  });
}

/** Each of the restricted fixtures, which try the baseline controls too, at each level and version. */
async function pinnedVersions(folder: string, scratch: string): Promise<Comparison[]> {
  const { manifests } = readManifests([join(folder, "pod-security", "restricted")]);
  const namespaces = LEVELS.flatMap((level) => MINOR_VERSIONS.map((minor) => labelledNamespace(level, minor)));
  const pods = namespaces.flatMap(({ metadata: { name: namespace } }) =>
    manifests.map(({ document: object }, index) => {
      // The fixtures' own names repeat, and some have an underscore, which the server refuses.
      const name = `${(stringAt(object, "metadata", "name") ?? "").replaceAll("_", "-")}-${index}`;
      const annotations = valueAt(object, "metadata", "annotations") ?? {};
      return { ...object, metadata: { name, namespace, annotations } };
    }),
  );
  const findings = await denials([
    await writeList(join(scratch, "pods.json"), [...namespaces, ...pods]),
    "--only",
    "api-server",
  ]);
  const denied = new Set(findings.map(({ namespace = "", name }) => `${namespace}/${name}`));

  return withApiServer(async (server) => {
    for (const namespace of namespaces) await server.create(namespace);
    const comparisons: Comparison[] = [];
    for (const pod of pods) {
      const subject = `${pod.metadata.namespace}/${pod.metadata.name}`;
      const { accepted, message } = await server.dryRun(pod);
      if (!accepted && !message.includes("violates PodSecurity")) throw new Error(`${subject}: ${message}`);
      comparisons.push({ subject, shouldDeny: !accepted, denies: denied.has(subject) });
    }
    return comparisons;
  });
}

function labelledNamespace(
  level: Level,
  minor: number,
): JsonObject & { metadata: { name: string; labels: JsonObject } } {
  const labels = {
    "pod-security.kubernetes.io/enforce": level,
    "pod-security.kubernetes.io/enforce-version": `v1.${minor}`,
  };
  return { apiVersion: "v1", kind: "Namespace", metadata: { name: `${level}-${minor}`, labels } };
}

async function writeList(path: string, items: readonly JsonObject[]): Promise<string> {
  await writeFile(path, JSON.stringify({ apiVersion: "v1", kind: "List", items }, undefined, 1));
  return path;
}

async function denials(args: readonly string[]): Promise<Finding[]> {
  const { stdout, stderr } = await gatewright(["check", ...args, "--format", "json"]);
  if (stdout === "") throw new Error(`check gave no report: ${stderr}`);
  const { findings } = JSON.parse(stdout) as { findings: Finding[] };
  return findings.filter(({ stage, enforcement }) => stage === "pod-security" && enforcement === "deny");
}

function pathOf({ file }: Finding): string {
  return resolve(packageRoot, file);
}

function tally(title: string, comparisons: readonly Comparison[]): Outcome {
  const wrong = comparisons.filter(({ shouldDeny, denies }) => shouldDeny !== denies);
  return {
    report: [`${title}: ${comparisons.length - wrong.length} of ${comparisons.length}`],
    failures: [
      ...unless(comparisons.length > 0, `${title}: nothing was compared`),
      ...wrong.map(({ subject, denies }) => `${title}: ${subject} was wrongly ${denies ? "denied" : "allowed"}`),
    ],
  };
}
