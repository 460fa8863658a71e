// Finds out whether the cluster has a release, and so whether the real command is an upgrade.
import { gunzipSync } from "node:zlib";
import { objectAt } from "../../kubernetes/review";
import { isJsonObject, type JsonObject, stringAt, tryParseJson } from "../../support/json";
import { MAX_FILE_MEBIBYTES } from "../limits";
import type { StoredRelease } from "../manifest";
import { parseManifests } from "../parse";
import { LAST_APPLIED } from "../secrets/values";
import type { ChartCluster } from "./chart-cluster";
import { missingMarks } from "./ownership";

/** These show that an object may have Helm's marks without a release: it has outlived one, or awaits adoption. */
const SIGNS_OF_NO_RELEASE = ["helm.sh/resource-policy", LAST_APPLIED];

export async function storedReleaseIn(
  cluster: ChartCluster,
  name: string,
  namespace: string,
): Promise<StoredRelease | undefined> {
  const { objects, gap } = await cluster.recordsOf(name, namespace);
  const records = objects.toSorted((a, b) => revisionOf(b) - revisionOf(a));
  const [last] = records;
  if (!last) {
    const showsRelease = (object: JsonObject): boolean =>
      missingMarks(object, { name, namespace }).length === 0 &&
      SIGNS_OF_NO_RELEASE.every((key) => stringAt(object, "metadata", "annotations", key) === undefined);
    return gap !== undefined && cluster.given.some(showsRelease) ? {} : undefined;
  }
  if (statusOf(last) === "uninstalled") return undefined;

  const latest = decoded(last);
  const deployedRecord = records.find((record) => statusOf(record) === "deployed") ?? last;
  const deployed = deployedRecord === last ? latest : decoded(deployedRecord);
  const manifest = deployed && parseManifests({ name, text: stringAt(deployed, "manifest") ?? "" });
  return {
    revision: revisionOf(last),
    status: statusOf(last),
    applyMode: latest && (latest.apply_method === "ssa" ? "server-side" : "client-side"),
    objects: manifest?.errors.length === 0 ? manifest.manifests.map(({ document }) => document) : undefined,
    values: objectAt(deployed, "config"),
  };
}

function revisionOf(record: JsonObject): number {
  return parseInt(stringAt(record, "metadata", "labels", "version") ?? "") || 1;
}

function statusOf(record: JsonObject): string | undefined {
  return stringAt(record, "metadata", "labels", "status");
}

/** Helm encodes the gzipped JSON in base64, and so does the Secret. Undefined if a snapshot withholds the data. */
function decoded(record: JsonObject): JsonObject | undefined {
  const stored = Buffer.from(stringAt(record, "data", "release") ?? "", "base64").toString();
  try {
    const json = gunzipSync(Buffer.from(stored, "base64"), { maxOutputLength: MAX_FILE_MEBIBYTES * 2 ** 20 });
    const release = tryParseJson(json.toString());
    return isJsonObject(release) ? release : undefined;
  } catch {
    return undefined;
  }
}
