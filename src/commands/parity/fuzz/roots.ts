// Finds the paths in an input that a policy reads.
import { guardsOf, type GuardTarget, readsOfFields } from "../../../model/ir/guards";
import type { Program, Reads } from "../../../model/ir/program";
import type { CompiledPolicy } from "../../../model/policy";
import { isJsonArray, isJsonObject, type Json, type JsonPath, valueAt } from "../../../support/json";
import { podPathOf, replicaPathsOf } from "../../../kubernetes/pods";
import { reviewOf } from "../../../kubernetes/review";
import type { Sample } from "./sample";

/** A path in a sample that the policy reads. There may be no value at it yet. */
export interface Slot {
  readonly path: JsonPath;
  readonly reads: Reads;
}

const COUNT: Reads = { ...readsOfFields([]), types: ["number"], whole: true, zero: 0 };

export function programsFor({ programs }: CompiledPolicy, objectKind: string): Program[] {
  return programs.filter(({ kind }) =>
    kind === "Pod" ? podPathOf(objectKind) !== undefined : kind === "*" || kind === objectKind,
  );
}

/** The objects in the document whose fields the policy reads. */
export function documentRoots(policy: CompiledPolicy, { document }: Sample): Slot[] {
  const review = reviewOf(document);
  if (!review) return [];
  const subject = ["document", ...review.subjectPath];
  const podPath = podPathOf(review.kind) ?? [];
  const isRequest = review.subjectPath.length > 0;
  const paths: Record<GuardTarget, JsonPath | undefined> = {
    subject,
    pod: [...subject, ...podPath],
    oldPod: isRequest && review.oldSubject ? ["document", "request", "oldObject", ...podPath] : undefined,
    request: isRequest ? ["document", "request"] : undefined,
  };
  return programsFor(policy, review.kind).flatMap((program) => [
    ...guardsOf(program).flatMap(({ holder, reads }) => (paths[holder] ? [{ path: paths[holder], reads }] : [])),
    ...(program.reads.has("replicas") ? replicaPathsOf(review.kind) : []).map((path) => ({
      path: subject,
      reads: path.reduceRight((inner, key) => readsOfFields([[key, inner]]), COUNT),
    })),
  ]);
}

export function lookupReads({ programs }: CompiledPolicy, kind: string): Reads[] {
  return programs.flatMap(({ lookups }) => lookups.get(kind) ?? []);
}

/** Every field and element that the policy reads, including the absent fields of objects that are present. */
export function slotsOf(policy: CompiledPolicy, sample: Sample): Slot[] {
  const clusterRoots = sample.cluster.flatMap((object, index) =>
    lookupReads(policy, reviewOf(object)?.kind ?? "").map((reads) => ({ path: ["cluster", index], reads })),
  );
  return [...documentRoots(policy, sample), ...clusterRoots].flatMap((root) =>
    slotsInside(valueAt(sample, ...root.path), root),
  );
}

function slotsInside(value: Json | undefined, { path, reads }: Slot): Slot[] {
  const { element, fields, rest, restKeys } = reads;
  const members = new Map<string | number, Reads | undefined>();
  if (isJsonArray(value)) for (const index of value.keys()) members.set(index, element);
  if (isJsonObject(value)) {
    for (const key of restKeys === "all" ? Object.keys(value) : restKeys) members.set(key, rest);
    for (const [key, field] of fields) members.set(key, field);
  }
  return [...members].flatMap(([step, member]) => {
    const slot = member && { path: [...path, step], reads: member };
    return slot ? [slot, ...slotsInside(valueAt(value, step), slot)] : [];
  });
}
