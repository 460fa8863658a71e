// What a call of `lookup` returns: the cluster's objects or, after an install that is only simulated, the chart's own.
import { Cluster } from "../../../kubernetes/cluster";
import { kindOf } from "../../../kubernetes/inventory";
import { objectAt } from "../../../kubernetes/review";
import { WITHHELD, withheldPathsOf } from "../../../kubernetes/withheld";
import { type JsonObject, mapValues } from "../../../support/json";
import type { Manifest } from "../../manifest";
import type { ChartCluster, ObjectQuery } from "../chart-cluster";
import { mapStrings } from "../nondeterminism";

export interface Answer {
  readonly value: JsonObject;
  /** The cluster's objects that are in it. */
  readonly found?: readonly JsonObject[];
  /** Why the real answer may be another, and how to find out. */
  readonly doubt?: string;
}

/** Helm refuses a file of more than 5 MiB, and all the answers share one. */
const MAX_ANSWER_LENGTH = 2 ** 20;

/** The server adds nothing to these that a template would read. */
const STORED_AS_WRITTEN = ["Secret", "ConfigMap"];

export async function answerTo(
  query: ObjectQuery,
  cluster: ChartCluster,
  installed: readonly Manifest[],
): Promise<Answer> {
  const own = findIn(installed, query);
  if (own) {
    const doubt = "the chart's install creates it, but only a cluster knows what the server would add to it";
    return { value: asStored(own), ...(!STORED_AS_WRITTEN.includes(kindOf(own)) && { doubt }) };
  }
  const { objects, gap } = await cluster.lookUp(query);
  const items = objects.map(asStored);
  const list = { apiVersion: query.apiVersion, kind: `${query.kind}List`, metadata: {}, items };
  const value = query.name === "" ? list : (items[0] ?? {});
  if (JSON.stringify(value).length > MAX_ANSWER_LENGTH) return { value: {}, doubt: "it is too large to pass to Helm" };
  const isWithheld = objects.some((object) => withheldPathsOf(object).length > 0);
  const withheld = "the snapshot withholds the values of Secrets; use --context, or give the Secret with --cluster";
  return { value, found: objects, doubt: gap ?? (isWithheld ? withheld : undefined) };
}

/** The rendered object that a query names. */
export function findIn(manifests: readonly Manifest[], query: ObjectQuery): JsonObject | undefined {
  const [cluster, kind] = [Cluster.of(manifests), kindOf({ ...query })];
  return cluster.get(kind, query.name, cluster.resourceOf(kind).namespaced ? query.namespace : undefined);
}

/** A withheld value is replaced by one that a template can decode. */
function asStored(object: JsonObject): JsonObject {
  const { managedFields, ...metadata } = objectAt(object, "metadata") ?? {};
  const stored = managedFields ? { ...object, metadata } : object;
  const standIn = (text: string): string => (text === WITHHELD ? inBase64("withheld") : text);
  const { stringData, ...rest } = mapStrings(stored, [], standIn) as JsonObject;
  if (stringData === undefined) return rest;
  if (kindOf(object) !== "Secret") return { ...rest, stringData };
  const encoded = mapValues(objectAt(stringData) ?? {}, (text) => inBase64(typeof text === "string" ? text : ""));
  return { ...rest, data: { ...objectAt(rest, "data"), ...encoded } };
}

function inBase64(text: string): string {
  return Buffer.from(text).toString("base64");
}
