// Installs admission objects in a throw-away API server, and measures what a Pod then costs a process.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, parseAllDocuments } from "yaml";
import { isJsonObject, type Json, type JsonObject } from "../../src/support/json";
import type { ApiServer } from "../../src/toolchain/test-server";

export interface Cost {
  /** CPU time for each request. */
  readonly milliseconds: number;
  /** The most memory that the process has held. */
  readonly mebibytes: number;
}

export function objectsIn(file: string): JsonObject[] {
  return parseAllDocuments(readFileSync(file, "utf8"))
    .map((document) => document.toJS() as Json)
    .filter(isJsonObject);
}

/** What `kubectl apply -k` would install from a folder of our output. */
export function objectsOfKustomization(folder: string): JsonObject[] {
  const { resources } = parse(readFileSync(join(folder, "kustomization.yaml"), "utf8")) as { resources: string[] };
  return resources.flatMap((resource) => objectsIn(join(folder, resource)));
}

/** Linux counts a process's CPU time in hundredths of a second. */
function cpuMilliseconds(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

function peakMebibytes(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

/** Creates `pod` as a dry run many times. It must be allowed, since a refusal may leave early. */
export async function costOfPod(server: ApiServer, pid: number, pod: JsonObject, requests = 400): Promise<Cost> {
  async function send(count: number): Promise<void> {
    for (let sent = 0; sent < count; sent++) {
      const { accepted, message, warnings } = await server.dryRun(pod);
      if (!accepted || warnings.length > 0) throw new Error(`the Pod is not allowed: ${message}${warnings.join("\n")}`);
    }
  }
  await send(Math.ceil(requests / 8));
  const before = cpuMilliseconds(pid);
  await send(requests);
  return { milliseconds: (cpuMilliseconds(pid) - before) / requests, mebibytes: peakMebibytes(pid) };
}
