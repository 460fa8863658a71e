// Asks a server what it serves, which feature gates it has on, and which roles it has made.
import { type Api, apiOfDocuments } from "../../src/apiserver/openapi/documents";
import { pluralOf } from "../../src/kubernetes/kinds";
import type { KindsByApiVersion } from "../../src/kubernetes/profiles/apis";
import { arrayAt, objectAt } from "../../src/kubernetes/review";
import { type Json, type JsonObject, stringAt } from "../../src/support/json";
import type { ApiClient } from "../../src/toolchain/test-server";

const RBAC_KINDS = ["ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"];

async function get(server: ApiClient, path: string): Promise<Json> {
  const { status, body } = await server.request("GET", path);
  if (status !== 200) throw new Error(`GET ${path} gave ${status}`);
  return body;
}

function pathOf(apiVersion: string): string {
  return `${apiVersion === "v1" ? "/api" : "/apis"}/${apiVersion}`;
}

export async function readRelease(server: ApiClient): Promise<string> {
  const release = stringAt(await get(server, "/version"), "gitVersion") ?? "";
  return /\d+\.\d+\.\d+/.exec(release)?.[0] ?? release;
}

export async function readKinds(server: ApiClient): Promise<KindsByApiVersion> {
  const versions = arrayAt(await get(server, "/apis"), "groups").flatMap((group) => arrayAt(group, "versions"));
  const kinds: Record<string, string[]> = {};
  for (const apiVersion of ["v1", ...versions.flatMap((one) => stringAt(one, "groupVersion") ?? [])].sort()) {
    const resources = arrayAt(await get(server, pathOf(apiVersion)), "resources");
    const topLevel = resources.filter((resource) => stringAt(resource, "name")?.includes("/") === false);
    kinds[apiVersion] = topLevel.flatMap((resource) => stringAt(resource, "kind") ?? []).sort();
  }
  return kinds;
}

export async function readOpenApi(server: ApiClient): Promise<Api> {
  const kinds = await readKinds(server);
  const schemas: JsonObject = {};
  for (const apiVersion of Object.keys(kinds)) {
    Object.assign(schemas, objectAt(await get(server, `/openapi/v3${pathOf(apiVersion)}`), "components", "schemas"));
  }
  const api = apiOfDocuments(schemas, kinds);
  for (const [apiVersion, names] of Object.entries(kinds)) {
    const missing = names.find((kind) => api.served[apiVersion]?.[kind] === undefined);
    if (missing !== undefined) throw new Error(`OpenAPI does not describe ${apiVersion} ${missing}`);
  }
  return api;
}

export async function readFeatureGates(server: ApiClient): Promise<Record<string, boolean>> {
  const metrics = stringAt(await get(server, "/metrics")) ?? "";
  const samples = [...metrics.matchAll(/^kubernetes_feature_enabled\{name="(\w+)".*\} ([01])$/gm)];
  return Object.fromEntries(samples.map(([, name = "", value]) => [name, value === "1"]));
}

/** By kind, namespace and name. Only what bears on authorization is kept. Labels do, as aggregation selects by them. */
export async function readRoles(server: ApiClient): Promise<Record<string, object>> {
  const roles: Record<string, object> = {};
  for (const kind of RBAC_KINDS) {
    const list = await get(server, `/apis/rbac.authorization.k8s.io/v1/${pluralOf(kind)}`);
    for (const object of arrayAt(list, "items")) {
      const [name, namespace] = ["name", "namespace"].map((key) => stringAt(object, "metadata", key));
      const { rules, aggregationRule, roleRef, subjects } = objectAt(object) ?? {};
      const labels = kind === "ClusterRole" ? objectAt(object, "metadata", "labels") : undefined;
      const metadata = { name, namespace, labels };
      const key = [kind, namespace ?? [], name].flat().join(" ");
      roles[key] = { kind, metadata, aggregationRule, rules: rules ?? undefined, roleRef, subjects };
    }
  }
  return roles;
}
