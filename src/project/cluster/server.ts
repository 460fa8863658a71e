// Asks a cluster for its version and for the OpenAPI of its built-in kinds.
import { builtInKind } from "../../kubernetes/kinds";
import { parseProfile, type ReportedApis } from "../../kubernetes/profiles";
import { groupOf, nonEmptyStringAt, objectAt } from "../../kubernetes/review";
import { mapConcurrently } from "../../support/concurrency";
import { isJsonObject, type Json, type JsonObject, stringAt, tryParseJson } from "../../support/json";
import { CacheEntry } from "../../toolchain/cache";
import { type Kubectl, MAX_CONCURRENT_CALLS } from "../../toolchain/kubectl";
import type { DetectedServer } from "../profile";
import { withoutDescriptions } from "../../apiserver/crd/descriptions";

/** CRDs and extension servers also have groups under k8s.io, but their types are not in these Go packages. */
const BUILT_IN_GROUP = /^[^.]*$|\.k8s\.io$/;
const BUILT_IN_TYPE = /^io\.k8s\.(api|apiextensions-apiserver|kube-aggregator)\./;

export async function detectServer(kubectl: Kubectl): Promise<DetectedServer> {
  const [{ kinds }, version, index] = await Promise.all([
    kubectl.discover(),
    kubectl.document("/version"),
    kubectl.document("/openapi/v3"),
  ]);
  const needed = new Set([...kinds.values()].flatMap(({ key, apiVersion }) => (builtInKind(key) ? apiVersion : [])));
  return { version: versionIn(version), ...(await apisIn(objectAt(index, "paths") ?? {}, [...needed], kubectl)) };
}

/** A server that emulates an earlier version behaves as that one. */
export function versionIn(info: Json | undefined): string {
  const binary = nonEmptyStringAt(info, "gitVersion") ?? "unknown";
  const emulated = parseProfile(`1.${stringAt(info, "emulationMinor") ?? ""}`);
  return emulated && emulated.minor !== parseProfile(binary)?.minor ? `v${emulated.release}` : binary;
}

/** Gives nothing unless all the `needed` versions are described, since one that is missing would seem to be removed. */
async function apisIn(index: JsonObject, needed: readonly string[], kubectl: Kubectl): Promise<ReportedApis> {
  const urls = Object.entries(index).flatMap(([path, entry]) => {
    const apiVersion = /^api\/(v1)$|^apis\/([^/]+\/[^/]+)$/.exec(path)?.slice(1).join("");
    const hash = /\?hash=\w+$/.exec(stringAt(entry, "serverRelativeURL") ?? "")?.[0] ?? "";
    return apiVersion && BUILT_IN_GROUP.test(groupOf(apiVersion))
      ? [[apiVersion, `/openapi/v3/${path}${hash}`] as const]
      : [];
  });
  const documents = await mapConcurrently(urls, MAX_CONCURRENT_CALLS, async ([apiVersion, url]) => {
    const { kinds = [], schemas = {} } = (await summaryAt(url, kubectl)) ?? {};
    return kinds.length > 0 ? [{ apiVersion, kinds, schemas }] : [];
  });
  const served = Object.fromEntries(documents.flat().map(({ apiVersion, kinds }) => [apiVersion, kinds]));
  if (!needed.every((apiVersion) => Object.hasOwn(served, apiVersion))) return {};
  return { served, schemas: Object.fromEntries(documents.flat().flatMap(({ schemas }) => Object.entries(schemas))) };
}

interface Summary {
  readonly kinds: readonly string[];
  readonly schemas: JsonObject;
}

/** The URL of a document holds a digest of its contents, so a cached one is never stale. */
async function summaryAt(url: string, kubectl: Kubectl): Promise<Summary | undefined> {
  const entry = url.includes("?hash=") ? new CacheEntry("openapi", ["summary 1", url]) : undefined;
  const cached = tryParseJson(entry?.read()?.toString() ?? "");
  if (cached) return cached as unknown as Summary;
  const document = await kubectl.document(url);
  if (document === undefined) return undefined;
  const summary = summaryOf(document);
  entry?.write(Buffer.from(JSON.stringify(summary)));
  return summary;
}

function summaryOf(document: Json): Summary {
  const schemas = Object.entries(objectAt(document, "components", "schemas") ?? {});
  const builtIn = schemas.flatMap(([name]) => (BUILT_IN_TYPE.test(name) ? name.split(".").slice(-1) : []));
  // A subresource, such as Scale, has no path without a name.
  const kinds = Object.entries(objectAt(document, "paths") ?? {})
    .flatMap(([path, methods]) => (path.includes("{name}") || !isJsonObject(methods) ? [] : Object.values(methods)))
    .flatMap((operation) => stringAt(operation, "x-kubernetes-group-version-kind", "kind") ?? [])
    .filter((kind) => builtIn.includes(kind));
  if (kinds.length === 0) return { kinds, schemas: {} };
  return {
    kinds: [...new Set(kinds)].sort(),
    schemas: Object.fromEntries(schemas.map(([name, schema]) => [name, withoutDescriptions(schema)])),
  };
}
