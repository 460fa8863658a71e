import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Cluster } from "../../src/kubernetes/cluster";
import { withDefaults } from "../../src/apiserver/defaults";
import { type ApiServer, withApiServer } from "../../src/toolchain/test-server";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../src/support/json";
import { pathText } from "../../src/kubernetes/paths";
import { identityOf, reviewOf, nonEmptyStringAt } from "../../src/kubernetes/review";
import { readManifests } from "../../src/manifests";
import { type Outcome, unless } from "./suite";

/** What no one can know beforehand, by the path of a field that we leave absent. */
const UNKNOWABLE = [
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

/** `withDefaults` against the server's answer to a dry run, for each document of the corpus that it accepts. */
export function corpusDefaults(folder: string): Promise<Outcome> {
  const documents = readManifests([join(folder, "corpus")]).manifests.map(({ document }) => document);
  return withApiServer((server) => compareDefaults(documents, server), {
    flags: ["--enable-admission-plugins=ServiceAccount"],
  });
}

export async function compareDefaults(documents: readonly JsonObject[], server: ApiServer): Promise<Outcome> {
  const cluster = new Cluster(await prepare(documents, server));
  const failures: string[] = [];
  let [compared, equal] = [0, 0];
  for (const document of documents) {
    const [review, { object: theirs }] = [reviewOf(document), await server.dryRun(document)];
    if (!review || !theirs) continue;
    const { kind, name, namespace = "default" } = identityOf(document);
    const ours = withDefaults(review, cluster.resourceOf(review.kind).namespaced ? namespace : undefined, cluster);
    const isNamed = nonEmptyStringAt(document, "metadata", "name") !== undefined;
    const found = differences(
      ours,
      withFixedSuffix(theirs),
      [],
      isNamed ? UNKNOWABLE : [...UNKNOWABLE, GENERATED_NAME],
    );
    failures.push(...found.map((difference) => `${kind} ${name}: ${difference}`));
    compared++;
    if (found.length === 0) equal++;
  }
  return {
    report: [`Documents: ${documents.length}`, `Accepted:  ${compared}`, `Equal:     ${equal}`],
    failures: [...failures, ...unless(compared > 0, "the server accepted no document")],
  };
}

/** Creates the CRDs, namespaces and ServiceAccounts that the documents need, and returns the CRDs. */
async function prepare(documents: readonly JsonObject[], server: ApiServer): Promise<JsonObject[]> {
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
  unknowable: readonly RegExp[],
): string[] {
  const text = pathText(path);
  if (text === "status" || isDeepStrictEqual(ours, theirs)) return [];
  if (ours === undefined && unknowable.some((pattern) => pattern.test(text))) return [];
  const within = (steps: JsonPath): string[] =>
    steps.flatMap((step) => differences(valueAt(ours, step), valueAt(theirs, step), [...path, step], unknowable));
  if (isJsonArray(ours) && isJsonArray(theirs) && ours.length === theirs.length) return within([...ours.keys()]);
  if (isJsonObject(ours) && isJsonObject(theirs)) return within(Object.keys({ ...ours, ...theirs }));
  // A map that is there only for what cannot be known.
  const isFilledMap = ours === undefined && isJsonObject(theirs) && Object.keys(theirs).length > 0;
  if (isFilledMap) return within(Object.keys(theirs));
  const shown = (value: Json | undefined): string => (value === undefined ? "absent" : JSON.stringify(value));
  return [`${text} is ${shown(ours)}, and the server's is ${shown(theirs)}`];
}
