// Writes the roles and bindings that a new API server makes for itself. With --check, only compares.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { format, resolveConfig } from "prettier";
import { type ApiClient, withApiServer } from "../src/toolchain/test-server";
import type { Json } from "../src/support/json";
import { pluralOf } from "../src/kubernetes/kinds";
import { arrayAt, objectAt } from "../src/kubernetes/review";
import { packageRoot } from "../src/support/package-root";

const KINDS = ["ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"];
const target = join(packageRoot, "src", "apiserver", "rbac", "built-in.json");

/** Only what bears on authorization. Labels do, because aggregation selects by them. */
function essentialsOf(kind: string, object: Json): object {
  const { name, namespace, labels } = objectAt(object, "metadata") ?? {};
  const { rules, aggregationRule, roleRef, subjects } = objectAt(object) ?? {};
  const metadata = { name, namespace, labels: kind === "ClusterRole" ? labels : undefined };
  return { kind, metadata, aggregationRule, rules: rules ?? undefined, roleRef, subjects };
}

async function snapshotOf(server: ApiClient): Promise<string> {
  const lists = KINDS.map(async (kind) => {
    const { status, body } = await server.request("GET", `/apis/rbac.authorization.k8s.io/v1/${pluralOf(kind)}`);
    if (status !== 200) throw new Error(`listing each ${kind} gave the status ${status}`);
    return arrayAt(body, "items").map((object) => essentialsOf(kind, object));
  });
  return JSON.stringify((await Promise.all(lists)).flat());
}

async function main(): Promise<void> {
  const snapshot = await withApiServer(snapshotOf);
  if (!process.argv.includes("--check")) {
    writeFileSync(target, await format(snapshot, { ...(await resolveConfig(target)), filepath: target }));
  } else if (!isDeepStrictEqual(JSON.parse(readFileSync(target, "utf8")), JSON.parse(snapshot))) {
    console.error(`${target} is stale: run "npm run script rbac-snapshot"`);
    process.exitCode = 1;
  }
}

void main();
