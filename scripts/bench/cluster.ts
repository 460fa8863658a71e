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

/** A process that takes part in the admission of a Pod. The Pod must be allowed, since a refusal may leave early. */
export interface Subject {
  readonly server: ApiServer;
  readonly pid: number;
  readonly pod: JsonObject;
  /** How many requests it gets in each turn. */
  readonly requests: number;
}

const TURNS = 12;

/** The CPU time that the process takes for one turn of dry-run creations. */
async function takeTurn({ server, pid, pod, requests }: Subject): Promise<number> {
  const before = cpuMilliseconds(pid);
  for (let sent = 0; sent < requests; sent++) {
    const { accepted, message, warnings } = await server.dryRun(pod);
    if (!accepted || warnings.length > 0) throw new Error(`the Pod is not allowed: ${message}${warnings.join("\n")}`);
  }
  return cpuMilliseconds(pid) - before;
}

/** The subjects take turns, because a virtual machine's speed changes by half from one minute to the next. */
export async function costsOf(subjects: readonly Subject[]): Promise<Cost[]> {
  for (const subject of subjects) await takeTurn(subject);
  const totals = subjects.map((subject) => ({ subject, spent: 0 }));
  for (let turn = 0; turn < TURNS; turn++) for (const total of totals) total.spent += await takeTurn(total.subject);
  return totals.map(({ subject: { pid, requests }, spent }) => ({
    milliseconds: spent / (TURNS * requests),
    mebibytes: peakMebibytes(pid),
  }));
}
