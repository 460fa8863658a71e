// The type checks on the input that run before a program. They are derived once, so every engine makes the same ones.
import type { ProgramOutline, Reads } from "./program";

/** The object that a guard checks: the submitted object, its Pod, the old object's Pod, or the whole request. */
export type GuardTarget = "subject" | "pod" | "oldPod" | "request";

export interface Guard {
  readonly holder: GuardTarget;
  readonly reads: Reads;
}

/** The guard follows a type into itself this many times, and reports anything deeper as not having `TOO_DEEP`. */
export const MAX_REPETITIONS = 256;
export const TOO_DEEP = `nested at most ${MAX_REPETITIONS} deep`;

/** The reads of an object with these fields. */
export function readsOfFields(fields: Iterable<readonly [string, Reads | undefined]>): Reads {
  const present = [...fields].flatMap(([key, reads]) => (reads ? [[key, reads] as const] : []));
  return {
    types: ["object"],
    whole: false,
    absence: "undefined",
    zero: {},
    fields: new Map(present),
    restKeys: [],
    leadingKeys: [],
    arms: [],
  };
}

const FROM_WORKLOAD = ["name", "namespace"];

/** Splits the reads of a Pod, because a Pod template takes its name and namespace from its workload. */
function splitPod(pod: Reads): { own: Reads; workload: Reads } {
  const metadata = pod.fields.get("metadata");
  if (!metadata) return { own: pod, workload: readsOfFields([]) };
  const kept = new Map([...metadata.fields].filter(([key]) => !FROM_WORKLOAD.includes(key)));
  return {
    own: { ...pod, fields: new Map(pod.fields).set("metadata", { ...metadata, fields: kept }) },
    workload: readsOfFields([["metadata", readsOfFields(FROM_WORKLOAD.map((key) => [key, metadata.fields.get(key)]))]]),
  };
}

const guardCache = new WeakMap<ProgramOutline, readonly Guard[]>();

export function guardsOf(program: ProgramOutline): readonly Guard[] {
  const guards = guardCache.get(program) ?? deriveGuards(program);
  guardCache.set(program, guards);
  return guards;
}

function deriveGuards({ kind, reads }: ProgramOutline): Guard[] {
  const [object, oldObject] = [reads.get("object"), reads.get("oldObject")];
  const [pod, oldPod] = [object, oldObject].map((root) => (root && kind === "Pod" ? splitPod(root) : undefined));
  const guards: (readonly [GuardTarget, Reads | undefined])[] = [
    ["pod", pod?.own],
    ["subject", pod ? pod.workload : object],
    ["subject", readsOfFields([["metadata", reads.get("workloadMetadata")]])],
    ["oldPod", oldPod?.own],
    [
      "request",
      readsOfFields([
        ["oldObject", oldPod ? oldPod.workload : oldObject],
        ["userInfo", reads.get("userInfo")],
      ]),
    ],
  ];
  return guards.flatMap(([holder, guarded]) => (guarded ? [{ holder, reads: guarded }] : []));
}

/** The type that a value must have, as it is worded in messages. */
export function expectedType({ types, whole }: Reads): string {
  return types.map((type) => (type === "number" && whole ? "integer" : type)).join(" or ");
}
