// A policy about Pods lets a workload's update through if it keeps the template, adds no replicas and changes nothing
// else that the policy reads. Otherwise a controller could not scale down a ReplicaSet whose template breaks the policy.
import { isDeepStrictEqual } from "node:util";
import { podPathOf, replicaPathsOf, replicasOf } from "../kubernetes/pods";
import type { Review } from "../kubernetes/review";
import { type Json, type JsonObject, type JsonPath, valueAt } from "../support/json";
import type { ProgramOutline } from "./ir/program";

/** A field of the workload's own metadata that a program reads. */
export interface MetadataRead {
  readonly field: string;
  /** For a map that is read by fixed keys. Only those keys count, and whether the map is there. */
  readonly keys?: readonly string[];
}

/** No update can change these. */
const IMMUTABLE_METADATA = ["name", "namespace", "uid", "creationTimestamp"];

export function mutableMetadataReads({ reads }: ProgramOutline): MetadataRead[] {
  return [...(reads.get("workloadMetadata")?.fields ?? [])]
    .filter(([field]) => !IMMUTABLE_METADATA.includes(field))
    .map(([field, { restKeys }]) =>
      restKeys === "all" || restKeys.length === 0 ? { field } : { field, keys: restKeys },
    );
}

/** Whether a program for Pods skips this request. It compares the objects as sent, with their exempt containers. */
export function isHarmlessWorkloadUpdate(review: Review, program: ProgramOutline): boolean {
  const { operation, kind, subject, oldSubject } = review;
  const templatePath = podPathOf(kind);
  if (program.kind !== "Pod" || operation !== "UPDATE" || !oldSubject || !templatePath?.length) return false;

  const bothAt = (...path: JsonPath): [Json | undefined, Json | undefined] => [
    valueAt(subject, ...path),
    valueAt(oldSubject, ...path),
  ];
  const keeps = (...path: JsonPath): boolean => isDeepStrictEqual(...bothAt(...path));
  const keepsRead = ({ field, keys }: MetadataRead): boolean => {
    if (!keys) return keeps("metadata", field);
    const [now, before] = bothAt("metadata", field);
    return (now === undefined) === (before === undefined) && keys.every((key) => keeps("metadata", field, key));
  };
  return (
    valueAt(subject, ...templatePath) !== undefined &&
    keeps(...templatePath) &&
    addsNoReplicas(subject, oldSubject, kind) &&
    mutableMetadataReads(program).every(keepsRead)
  );
}

function addsNoReplicas(workload: JsonObject, oldWorkload: JsonObject, kind: string): boolean {
  const hasNumbers = (object: JsonObject): boolean =>
    replicaPathsOf(kind).every((path) => typeof (valueAt(object, ...path) ?? 0) === "number");
  return [workload, oldWorkload].every(hasNumbers) && replicasOf(workload, kind) <= replicasOf(oldWorkload, kind);
}
