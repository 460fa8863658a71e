import { isDeepStrictEqual } from "node:util";
import { expect } from "@jest/globals";
import type { ServerProfile } from "../../src/kubernetes/profiles";
import { Cluster } from "../../src/kubernetes/cluster";
import { withDefaults } from "../../src/apiserver/defaults";
import { type ApiServer, withApiServer } from "../../src/toolchain/test-server";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../src/support/json";
import { pathText } from "../../src/kubernetes/paths";
import { identityOf, reviewOf, nonEmptyStringAt } from "../../src/kubernetes/review";
import { readManifests } from "../../src/manifests";
import { printFigures } from "../support/figures";
import { corpus, testWithPublicData } from "../support/public-data";
import { testedProfiles } from "../support/versions";

/** The paths of fields whose values cannot be known beforehand. We leave them absent. */
const UNPREDICTABLE = [
  /^metadata\.(uid|creationTimestamp|resourceVersion|managedFields)$/,
  // The generation depends on whether the object exists.
  /^metadata\.(generation|annotations\["deprecated\.daemonset\.template\.generation"\])$/,
  // Allocated from the cluster's ranges.
  /^spec\.(clusterIPs?|ipFamilies|healthCheckNodePort|ports\[\d+\]\.nodePort)$/,
  // A Job's uid.
  /\["(batch\.kubernetes\.io\/)?controller-uid"\]$/,
];
/** Where the server repeats a name that it generated. */
const GENERATED_NAME = /^metadata\.name$|\["(batch\.kubernetes\.io\/)?job-name"\]$/;

testWithPublicData.each(testedProfiles())(
  "our defaults equal a dry run's on $version, for each document of the corpus that the server accepts",
  (profile) =>
    withApiServer((server) => expectSameDefaults(server, profile), {
      version: profile.version,
      flags: ["--enable-admission-plugins=ServiceAccount"],
    }),
);

async function expectSameDefaults(server: ApiServer, profile: ServerProfile): Promise<void> {
  const documents = readManifests([corpus]).manifests.map(({ document }) => document);
  const cluster = new Cluster(await createPrerequisites(documents, server));
  const mismatches: string[] = [];
  let [compared, equal] = [0, 0];
  for (const document of documents) {
    const [review, { object: theirs }] = [reviewOf(document), await server.dryRun(document)];
    if (!review || !theirs) continue;
    const { kind, name, namespace = "default" } = identityOf(document);
    const ours = withDefaults(
      review,
      cluster.resourceOf(review.kind).namespaced ? namespace : undefined,
      cluster,
      profile,
    );
    const isNamed = nonEmptyStringAt(document, "metadata", "name") !== undefined;
    const differing = differences(
      ours,
      withFixedSuffix(theirs),
      [],
      isNamed ? UNPREDICTABLE : [...UNPREDICTABLE, GENERATED_NAME],
    );
    mismatches.push(...differing.map((difference) => `${kind} ${name}: ${difference}`));
    compared++;
    if (differing.length === 0) equal++;
  }
  printFigures(`Documents: ${documents.length}`, `Accepted:  ${compared}`, `Equal:     ${equal}`);
  expect(mismatches).toEqual([]);
  expect(compared).toBeGreaterThan(0);
}

/** Creates the CRDs, namespaces and ServiceAccounts that the documents need, and returns the CRDs. */
async function createPrerequisites(documents: readonly JsonObject[], server: ApiServer): Promise<JsonObject[]> {
  const createOnce = async (object: JsonObject): Promise<JsonObject[]> =>
    (await server.dryRun(object)).accepted ? [await server.create(object)] : [];
  const definitions: JsonObject[] = [];
  for (const document of documents) {
    const { kind, namespace = "default" } = identityOf(document);
    if (kind === "CustomResourceDefinition") definitions.push(...(await createOnce(document)));
    await createOnce({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } });
    if (kind !== "Pod") continue;
    const name =
      nonEmptyStringAt(document, "spec", "serviceAccountName") ?? nonEmptyStringAt(document, "spec", "serviceAccount");
    await createOnce({ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: name ?? "default", namespace } });
  }
  return definitions;
}

function withFixedSuffix(object: JsonObject): Json {
  return JSON.parse(JSON.stringify(object).replace(/"kube-api-access-\w{5}"/g, '"kube-api-access-xxxxx"')) as Json;
}

function differences(
  ours: Json | undefined,
  theirs: Json | undefined,
  path: JsonPath,
  unpredictable: readonly RegExp[],
): string[] {
  const text = pathText(path);
  if (text === "status" || isDeepStrictEqual(ours, theirs)) return [];
  if (ours === undefined && unpredictable.some((pattern) => pattern.test(text))) return [];
  const within = (steps: JsonPath): string[] =>
    steps.flatMap((step) => differences(valueAt(ours, step), valueAt(theirs, step), [...path, step], unpredictable));
  if (isJsonArray(ours) && isJsonArray(theirs) && ours.length === theirs.length) return within([...ours.keys()]);
  if (isJsonObject(ours) && isJsonObject(theirs)) return within(Object.keys({ ...ours, ...theirs }));
  // The server may have added a map only to hold an unpredictable field.
  const isFilledMap = ours === undefined && isJsonObject(theirs) && Object.keys(theirs).length > 0;
  if (isFilledMap) return within(Object.keys(theirs));
  const shown = (value: Json | undefined): string => (value === undefined ? "absent" : JSON.stringify(value));
  return [`${text} is ${shown(ours)}, and the server's is ${shown(theirs)}`];
}
