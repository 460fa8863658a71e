// The real API server's verdict on an object, and on the Pod that a controller would create for it.
import type { ApiClient, AdmissionResult } from "../../src/toolchain/test-server";
import { type Json, type JsonObject, stringAt, valueAt } from "../../src/support/json";
import { podPathOf } from "../../src/kubernetes/pods";
import { arrayAt, objectAt, reviewOf, nonEmptyStringAt } from "../../src/kubernetes/review";

export interface ServerVerdict {
  /** Why the server refuses the object, if it does. */
  readonly refusal?: AdmissionResult;
  /** Why it refuses the Pod of a workload that it accepts. */
  readonly podRefusal?: AdmissionResult;
}

const NEEDS_ACCOUNT = "must not be specified when serviceAccountName is not set";

export async function dryRunWithPod(server: ApiClient, document: JsonObject): Promise<ServerVerdict> {
  const verdict = await dryRun(server, document);
  if (verdict.object === undefined) return isNameTaken(verdict) ? {} : { refusal: verdict };
  return dryRunOfPod(server, verdict.object);
}

export async function dryRunOfPod(server: ApiClient, stored: JsonObject): Promise<ServerVerdict> {
  for (const made of [jobMadeBy(stored), podMadeBy(stored)]) {
    const madeVerdict = made && (await dryRun(server, made));
    if (madeVerdict?.accepted === false) return { podRefusal: madeVerdict };
  }
  return {};
}

/** Creates each namespace that the documents name and the server lacks, and returns those. */
export async function createNamespacesOf(server: ApiClient, documents: readonly JsonObject[]): Promise<JsonObject[]> {
  const created: JsonObject[] = [];
  for (const name of new Set(
    documents.flatMap((document) => nonEmptyStringAt(document, "metadata", "namespace") ?? []),
  )) {
    const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name } };
    if ((await server.dryRun(namespace)).accepted) created.push(await server.create(namespace));
  }
  return created;
}

/** Some objects make the server's validation panic, and it drops the connection. Twice in a row, that is a refusal. */
async function dryRun(server: ApiClient, document: JsonObject, isRetry = false): Promise<AdmissionResult> {
  try {
    const verdict = await server.dryRun(document);
    if (document.kind !== "Pod" || !verdict.message.includes(NEEDS_ACCOUNT)) return verdict;
    // A stock server's ServiceAccount plugin, which is off here, names this account before the Pod is validated.
    return await server.dryRun({ ...document, spec: { ...objectAt(document, "spec"), serviceAccountName: "default" } });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ECONNRESET") throw error;
    if (!isRetry) return dryRun(server, document, true);
    const message = "the server dropped the connection";
    return { accepted: false, status: 500, message, causes: [], warnings: [], object: undefined };
  }
}

/** The storage layer reports this after every check has passed. An apply would update the object that is there. */
function isNameTaken({ status, message }: AdmissionResult): boolean {
  return status === 409 && message.endsWith("already exists");
}

/** A CronJob whose Jobs are refused gets no Pod either. */
function jobMadeBy(workload: JsonObject): JsonObject | undefined {
  if (reviewOf(workload)?.kind !== "batch/CronJob") return undefined;
  const { labels = null, annotations = null } = objectAt(workload, "spec", "jobTemplate", "metadata") ?? {};
  // The controller appends the scheduled time, in minutes since 1970.
  const name = `${stringAt(workload, "metadata", "name") ?? ""}-29000000`;
  const metadata = { name, namespace: valueAt(workload, "metadata", "namespace") ?? null, labels, annotations };
  return {
    apiVersion: "batch/v1",
    kind: "Job",
    metadata,
    spec: objectAt(workload, "spec", "jobTemplate", "spec") ?? {},
  };
}

/** Builds the Pod as the workload's controller would. This is independent of the Pod that `check` derives, which is under test. */
function podMadeBy(workload: JsonObject): JsonObject | undefined {
  const path = podPathOf(reviewOf(workload)?.kind ?? "") ?? [];
  if (path.length === 0) return undefined;
  const { labels = null, annotations = null, finalizers = null } = objectAt(workload, ...path, "metadata") ?? {};
  const { name = null, namespace = null } = objectAt(workload, "metadata") ?? {};
  const spec = objectAt(workload, ...path, "spec") ?? {};
  const metadata = { namespace, labels, annotations, finalizers, generateName: "pod-" };
  const pod = { apiVersion: "v1", kind: "Pod", metadata, spec };
  if (workload.kind !== "StatefulSet" || typeof name !== "string") return pod;
  // Most hashes have ten characters, and none has more.
  const ownLabels = { ...objectAt(labels), "controller-revision-hash": `${name}-5d8f7c6b9d` };
  return {
    ...pod,
    metadata: { ...metadata, labels: ownLabels },
    spec: { ...spec, ...statefulFields(workload, name, spec) },
  };
}

/** The fields of the last Pod, whose name is longest. Each claim template replaces any volume of the same name. */
function statefulFields(set: JsonObject, name: string, spec: JsonObject): JsonObject {
  const names = arrayAt(set, "spec", "volumeClaimTemplates").map((claim) => stringAt(claim, "metadata", "name") ?? "");
  const claims = [...new Set(names)];
  const isKept = (volume: Json): boolean => !claims.includes(stringAt(volume, "name") ?? "");
  const [start = 0, replicas = 1] = [valueAt(set, "spec", "ordinals", "start"), valueAt(set, "spec", "replicas")];
  const lastPod = `${name}-${Number(start) + Math.max(Number(replicas), 1) - 1}`;
  return {
    hostname: lastPod,
    subdomain: stringAt(set, "spec", "serviceName") ?? "",
    volumes: [
      ...claims.map((claim) => ({ name: claim, persistentVolumeClaim: { claimName: `${claim}-${lastPod}` } })),
      ...arrayAt(spec, "volumes").filter(isKept),
    ],
  };
}
