// Usage: npm run script openapi-snapshot [probe]
// Writes src/apiserver/openapi/snapshot.json from a throw-away API server. Needs kube-apiserver, etcd and openssl.
// With `probe`, compares the enums and required fields that we enforce with the server's, and writes nothing.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Snapshot } from "../src/apiserver/openapi/model";
import { withApiServer } from "../src/toolchain/test-server";
import { stringAt } from "../src/support/json";
import { packageRoot } from "../src/support/package-root";
import { withOmitEmpty } from "./openapi-snapshot/omit-empty";
import { readOpenApi } from "./openapi-snapshot/openapi";
import { probeRules } from "./openapi-snapshot/probe";

const TARGET = join(packageRoot, "src", "apiserver", "openapi", "snapshot.json");
const EVERYTHING_ON = ["--runtime-config=api/all=true", "--feature-gates=AllAlpha=true,AllBeta=true"];
/** Indenting down to here puts each field of a struct on a line of its own. */
const INDENTED_LEVELS = 3;

async function takeSnapshot(): Promise<Snapshot> {
  const stock = await withApiServer(async (server) => {
    const release = stringAt((await server.request("GET", "/version")).body, "gitVersion") ?? "";
    const api = await readOpenApi(server);
    return { release: /\d+\.\d+\.\d+/.exec(release)?.[0] ?? release, ...(await withOmitEmpty(api, server)) };
  });
  const everything = await withApiServer(readOpenApi, { flags: EVERYTHING_ON });
  const offByDefault = Object.entries(everything.served)
    .filter(([apiVersion]) => !(apiVersion in stock.served))
    .map(([apiVersion, kinds]) => [apiVersion, Object.keys(kinds)] as const);
  const { release, served, structs } = stock;
  return { release, served, offByDefault: Object.fromEntries(offByDefault), structs };
}

function textOf(value: unknown, level: number): string {
  const isBlock = level < INDENTED_LEVELS && typeof value === "object" && value !== null && !Array.isArray(value);
  if (!isBlock || Object.keys(value).length === 0) return JSON.stringify(value);
  const indent = " ".repeat(level);
  const lines = Object.entries(value).map(([key, part]) => `${indent} "${key}": ${textOf(part, level + 1)}`);
  return `{\n${lines.join(",\n")}\n${indent}}`;
}

async function write(): Promise<void> {
  const snapshot = await takeSnapshot();
  writeFileSync(TARGET, `${textOf(snapshot, 0)}\n`);
  console.log(`Wrote ${Object.keys(snapshot.structs).length} structs of Kubernetes ${snapshot.release} to ${TARGET}`);
}

async function probe(): Promise<void> {
  const { probes, disagreements } = await withApiServer(probeRules);
  console.log([...disagreements, `${probes} probes; fields on which we differ: ${disagreements.length}`].join("\n"));
  process.exitCode = disagreements.length === 0 ? 0 : 1;
}

void (process.argv.includes("probe") ? probe() : write());
