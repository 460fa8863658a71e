// Compares the Pod Security stage of the packaged `check` with Kubernetes' own fixtures, the corpus and a real server.
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@jest/globals";
import type { Finding } from "../../src/model/finding";
import { withApiServer } from "../../src/toolchain/test-server";
import { type JsonObject, stringAt, valueAt } from "../../src/support/json";
import { readManifests } from "../../src/manifests";
import { printFigures } from "../support/figures";
import { folderWith } from "../support/folders";
import { corpus, publicData, testWithPublicData } from "../support/public-data";
import { checkReport } from "./support/check-report";
import { recordedVerdicts } from "./support/corpus";

const LEVELS = ["baseline", "restricted"] as const;
type Level = (typeof LEVELS)[number];

const UPSTREAM_FIXTURES = 144;

/** Both sides of every version at which a control changes, and one that is newer than the server. */
const MINOR_VERSIONS = [0, 7, 8, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 99];

interface PodVerdict {
  readonly subject: string;
  readonly shouldDeny: boolean;
  readonly denies: boolean;
}

testWithPublicData.each<[string, (level: Level) => string[]]>([
  ["presets", (level) => ["--only", `pod-security-${level}`]],
  [
    "a Namespace's labels",
    (level) => {
      const cluster = writeList([labelledNamespace(level, 34)]);
      return ["--only", "api-server", "--namespace", `${level}-34`, "--cluster", cluster];
    },
  ],
])("Kubernetes' own fixtures get their verdicts when %s set the level", async (_, optionsFor) => {
  const verdicts = await atBothLevels((level) => upstreamFixtures(level, optionsFor(level)));
  expectAgreement(verdicts);
  expect(verdicts.length).toBe(UPSTREAM_FIXTURES);
});

testWithPublicData("the corpus gets its recorded verdicts", async () => {
  expectAgreement(await atBothLevels(corpusPods));
});

testWithPublicData("a real server gives the same verdicts at each pinned version", async () => {
  expectAgreement(await pinnedVersions());
});

async function atBothLevels(compare: (level: Level) => Promise<PodVerdict[]>): Promise<PodVerdict[]> {
  return [...(await compare("baseline")), ...(await compare("restricted"))];
}

async function upstreamFixtures(level: Level, options: readonly string[]): Promise<PodVerdict[]> {
  const verdicts: PodVerdict[] = [];
  for (const verdict of ["pass", "fail"]) {
    const fixtures = join(publicData, "pod-security", level, "v1.34", verdict);
    const denied = new Set((await denials([fixtures, ...options])).map(({ file }) => file));
    for (const file of await readdir(fixtures)) {
      const subject = join(fixtures, file);
      verdicts.push({ subject, shouldDeny: verdict === "fail", denies: denied.has(subject) });
    }
  }
  return verdicts;
}

async function corpusPods(level: Level): Promise<PodVerdict[]> {
  const findings = await denials([corpus, "--only", `pod-security-${level}`]);
  return recordedVerdicts().flatMap(({ file, kind, name, [level]: verdict }) => {
    if (verdict === "") return [];
    const denies = findings.some((one) => one.file === file && one.kind === kind && (name === "" || one.name === name));
    return [{ subject: `${file} ${kind} ${name} at ${level}`, shouldDeny: verdict === "fail", denies }];
  });
}

/** Each of the restricted fixtures, which try the baseline controls too, at each level and version. */
async function pinnedVersions(): Promise<PodVerdict[]> {
  const { manifests } = readManifests([join(publicData, "pod-security", "restricted")]);
  const namespaces = LEVELS.flatMap((level) => MINOR_VERSIONS.map((minor) => labelledNamespace(level, minor)));
  const pods = namespaces.flatMap(({ metadata: { name: namespace } }) =>
    manifests.map(({ document: object }, index) => {
      // The fixtures' own names repeat, and some have an underscore, which the server refuses.
      const name = `${(stringAt(object, "metadata", "name") ?? "").replaceAll("_", "-")}-${index}`;
      const annotations = valueAt(object, "metadata", "annotations") ?? {};
      return { ...object, metadata: { name, namespace, annotations } };
    }),
  );
  const findings = await denials([writeList([...namespaces, ...pods]), "--only", "api-server"]);
  const denied = new Set(findings.map(({ namespace = "", name }) => `${namespace}/${name}`));

  return withApiServer(async (server) => {
    for (const namespace of namespaces) await server.create(namespace);
    const verdicts: PodVerdict[] = [];
    for (const pod of pods) {
      const subject = `${pod.metadata.namespace}/${pod.metadata.name}`;
      const { accepted, message } = await server.dryRun(pod);
      if (!accepted && !message.includes("violates PodSecurity")) throw new Error(`${subject}: ${message}`);
      verdicts.push({ subject, shouldDeny: !accepted, denies: denied.has(subject) });
    }
    return verdicts;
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

function writeList(items: readonly JsonObject[]): string {
  const list = JSON.stringify({ apiVersion: "v1", kind: "List", items }, undefined, 1);
  return join(folderWith({ "list.json": list }), "list.json");
}

async function denials(args: readonly string[]): Promise<Finding[]> {
  const { findings } = await checkReport(...args);
  return findings.filter(({ stage, enforcement }) => stage === "pod-security" && enforcement === "deny");
}

function expectAgreement(verdicts: readonly PodVerdict[]): void {
  const wrong = verdicts.filter(({ shouldDeny, denies }) => shouldDeny !== denies);
  printFigures(`${verdicts.length - wrong.length} of ${verdicts.length}`);
  expect(verdicts.length).toBeGreaterThan(0);
  expect(wrong).toEqual([]);
}
