// Compares `check --kube-version` with a real server of that version, on the cases in which versions are known to differ.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { createChecker } from "../../src/admission/pipeline";
import { withoutDroppedFields } from "../../src/apiserver/defaults/dropped-fields";
import { inactiveFields } from "../../src/apiserver/openapi/inactive-fields";
import { schemasOf } from "../../src/apiserver/openapi/model";
import { partsOf, withPart } from "../../src/commands/parity/fuzz/trees";
import { pathText } from "../../src/kubernetes/paths";
import { OLDEST_MINOR, type ServerProfile, stockProfile } from "../../src/kubernetes/profiles";
import { objectAt } from "../../src/kubernetes/review";
import { readManifests } from "../../src/manifests";
import { readEveryManifest } from "../../src/manifests/inputs";
import { placeOfManifest } from "../../src/manifests/manifest";
import { loadSelection } from "../../src/project/load-cached";
import { type JsonObject, stringAt, valueAt } from "../../src/support/json";
import { packageRoot } from "../../src/support/package-root";
import { type ApiClient, installApiServer } from "../../src/toolchain/test-server";
import { createNamespacesOf, dryRunWithPod } from "../differential/server";
import { manifestSetOf } from "../differential/setup";
import { inParallel, useApiServer } from "../support/api-server";
import { printFigures } from "../support/figures";
import { publicData, testWithPublicData } from "../support/public-data";
import { testedProfiles } from "../support/versions";

interface Case {
  readonly place: string;
  readonly document: JsonObject;
}

const SEEDS = readEveryManifest(join(packageRoot, "test", "differential", "seeds", "versions.yaml"));

/** A label may pin a version before the server's, or one after it. */
const NAMESPACES = ["baseline", "restricted"].flatMap((level) =>
  ["latest", "v1.30", "v1.34"].map((version) => ({
    apiVersion: "v1",
    kind: "Namespace",
    metadata: {
      name: `${level}-${version.replace(".", "-")}`,
      labels: { "pod-security.kubernetes.io/enforce": level, "pod-security.kubernetes.io/enforce-version": version },
    },
  })),
);

describe.each(testedProfiles([stockProfile(OLDEST_MINOR)]))("Kubernetes $version", (profile) => {
  beforeAll(() => installApiServer(profile.version, console.error));
  // These two plugins refuse a Pod that names a class which the cluster lacks, although the Pod itself is valid.
  const flags = ["--disable-admission-plugins=Priority,RuntimeClass"];
  const apiServer = useApiServer({ version: profile.version, flags });

  test("check gives the server's verdict on each fixture of the field rules that read the version", async () => {
    const { instances, stages } = await loadSelection({ only: ["api-server"] });
    const cases = instances
      .filter(({ policy }) => policy.serverMinor !== undefined && stages.get(policy.id) === "validation")
      .flatMap(({ policy }) => fixturesIn(join(policy.span.file, "..", "fixtures")));
    await createNamespacesOf(
      apiServer(),
      cases.map(({ document }) => document),
    );
    await expectSameVerdicts(apiServer(), profile, cases, []);
  });

  testWithPublicData("check gives its verdict on Kubernetes' own Pod Security fixtures", async () => {
    for (const namespace of NAMESPACES) await apiServer().create(namespace);
    const { manifests } = readManifests([join(publicData, "pod-security", "restricted")]);
    const cases = NAMESPACES.flatMap(({ metadata: { name: namespace } }) =>
      manifests.map((manifest) => {
        // Some of the fixtures' names have an underscore, which the server refuses.
        const metadata = { ...objectAt(manifest.document, "metadata"), name: "fixture", namespace };
        return { place: `${placeOfManifest(manifest)} in ${namespace}`, document: { ...manifest.document, metadata } };
      }),
    );
    await expectSameVerdicts(apiServer(), profile, cases, NAMESPACES);
  });

  test("check drops the fields that the server drops, and no others", async () => {
    const schemas = schemasOf(profile);
    const mismatches = await inParallel(SEEDS, async ({ document: seed }) => {
      const type = schemas.servedType(stringAt(seed, "apiVersion") ?? "", stringAt(seed, "kind") ?? "") ?? "";
      const document = inactiveFields(seed, type, schemas)
        .filter(({ gated }) => !gated)
        .reduce((root, { path }) => withPart(root, path, undefined) as JsonObject, seed);
      const { object: theirs } = await apiServer().dryRun(document);
      // No modelled version keeps those values, so check leaves them in place.
      if (!theirs || stringAt(seed, "metadata", "name") === "restart-policies") return [];
      const ours = withoutDroppedFields(document, type, profile);
      return partsOf(document)
        .filter(({ value }) => typeof value !== "object")
        .filter(({ path }) => valueAt(ours, ...path) !== valueAt(theirs, ...path))
        .map(({ path }) => pathText(path));
    });
    expect(mismatches.flat()).toEqual([]);
  });
});

function fixturesIn(folder: string): Case[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /(allowed|denied)\.yaml$/.test(path))
    .flatMap((path) => readEveryManifest(join(folder, path)))
    .map((manifest) => ({ place: placeOfManifest(manifest), document: manifest.document }))
    .filter(({ document }) => document.kind !== "AdmissionReview");
}

/** A workload whose Pods are refused counts as refused. */
async function expectSameVerdicts(
  server: ApiClient,
  profile: ServerProfile,
  cases: readonly Case[],
  state: readonly JsonObject[],
): Promise<void> {
  const checker = await createChecker(await loadSelection({ only: ["api-server"], kubeVersion: profile.version }));
  const cluster = manifestSetOf("cluster", { apiVersion: "v1", kind: "List", items: state });
  const mismatches = await inParallel(cases, async ({ place, document }) => {
    const { refusal, podRefusal } = await dryRunWithPod(server, document);
    const { findings } = await checker.check({ input: manifestSetOf("fixture", document), cluster, profile });
    // That check models the two plugins that are off here.
    const denial = findings.find(({ enforcement, policy }) => enforcement === "deny" && policy !== "server-references");
    const theirs = refusal ?? podRefusal;
    return (theirs === undefined) === (denial === undefined) ? [] : [`${place}: ${(theirs ?? denial)?.message ?? ""}`];
  });
  printFigures(`${cases.length - mismatches.flat().length} of ${cases.length}`);
  expect(cases.length).toBeGreaterThan(0);
  expect(mismatches.flat()).toEqual([]);
}
