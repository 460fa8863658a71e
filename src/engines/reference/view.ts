// A request as programs see it: the result of the type guard, and the decoded inputs.
import { podOf, podPathOf, replicaPathsOf, replicasOf } from "../../kubernetes/pods";
import { objectAt, type Review, nonEmptyStringAt } from "../../kubernetes/review";
import type { InputName } from "../../model/ir/expr";
import { guardsOf, type GuardTarget } from "../../model/ir/guards";
import type { ProgramOutline } from "../../model/ir/program";
import { type TypeMismatch, unmetType } from "../../model/malformed";
import { isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { type Decoder, Origins } from "./decode";
import { typeMismatchesIn } from "./guard";
import { PreCheck } from "./pre-check";

/** The parts of the request that are passed to a program. */
export interface Inputs {
  readonly object: unknown;
  readonly request: object;
  readonly workload: object;
}

/** Whether a request is well typed for all of some programs, and they can share one decoded copy of it. */
export type SharingTest = (view: RequestView) => boolean;

export function sharingTestFor(programs: readonly ProgramOutline[]): SharingTest {
  const guards = programs.flatMap((program) => [...guardsOf(program), ...podsDecodedBy(program)]);
  const holders = [...new Set(guards.map(({ holder }) => holder))];
  const preChecks = holders.map(
    (holder) => [holder, new PreCheck(guards.flatMap((one) => (one.holder === holder ? [one.reads] : [])))] as const,
  );
  const needs = { pod: programs.some(isForPods), replicas: programs.some(readsReplicas) };
  return (view) => {
    const { subject, oldSubject, kindName } = view.review;
    const isOrdinary = subject.kind === kindName && isJsonObject(subject.metadata) && oldSubject === undefined;
    return (
      isOrdinary &&
      structureMismatches(view.review, needs).length === 0 &&
      preChecks.every(([holder, preCheck]) => preCheck.passes(view.holder(holder)[0]))
    );
  };
}

/** The guard checks a Pod template's name on the workload, but the decoder reads it from the Pod itself. */
function podsDecodedBy(program: ProgramOutline): ReturnType<typeof guardsOf> {
  const reads = program.reads.get("object");
  return reads && isForPods(program) ? [{ holder: "pod", reads }] : [];
}

const isForPods = ({ kind }: ProgramOutline): boolean => kind === "Pod";
const readsReplicas = ({ reads }: ProgramOutline): boolean => reads.has("replicas");

/** Policies cannot modify their inputs, so a request that passes the sharing test is decoded only once. */
export class RequestView {
  readonly origins = new Origins();
  private readonly podPath: readonly string[];
  private readonly isShared: boolean;
  private pod?: JsonObject;
  private sharedPod?: Inputs;
  private sharedObject?: Inputs;

  constructor(
    readonly review: Review,
    readonly decoder: Decoder,
    canShare?: SharingTest,
  ) {
    this.podPath = podPathOf(review.kind) ?? [];
    this.isShared = canShare?.(this) ?? false;
  }

  /** The value that a guard checks, and its path as messages show it. */
  holder(name: GuardTarget): [Json | undefined, JsonPath] {
    const { subject, oldSubject, request } = this.review;
    switch (name) {
      case "subject":
        return [subject, []];
      case "pod":
        return [(this.pod ??= podOf(subject, this.podPath)), this.podPath];
      case "oldPod":
        return [oldSubject && podOf(oldSubject, this.podPath), ["oldObject", ...this.podPath]];
      case "request":
        return [request, []];
    }
  }

  mismatchesFor(program: ProgramOutline): readonly TypeMismatch[] {
    if (this.isShared) return [];
    return [
      ...structureMismatches(this.review, { pod: isForPods(program), replicas: readsReplicas(program) }),
      ...guardsOf(program).flatMap(({ holder, reads }) => {
        const [value, path] = this.holder(holder);
        return typeMismatchesIn(value, reads, path);
      }),
    ];
  }

  inputsFor(program: ProgramOutline): Inputs {
    if (!this.isShared) return this.decoded(program.kind, program.reads);
    if (isForPods(program)) return (this.sharedPod ??= this.decoded("Pod"));
    return (this.sharedObject ??= this.decoded("*"));
  }

  private decoded(kind: string, reads?: ProgramOutline["reads"]): Inputs {
    const { review, origins, podPath } = this;
    const { subject, oldSubject, subjectPath, kindName } = review;
    const decode = (input: InputName, value: Json): unknown => this.decoder.decode(value, reads?.get(input));
    const asMatched = (object: JsonObject): JsonObject => {
      if (kind === "Pod") return podOf(object, podPath);
      return kind === "*" ? object : { ...object, kind: kindName };
    };
    const userInfo = objectAt(review.request, "userInfo");
    const metadata = decode("workloadMetadata", valueAt(subject, "metadata") ?? {});
    if (typeof metadata === "object") origins.add(metadata, [...subjectPath, "metadata"]);
    return {
      object: origins.add(
        decode("object", asMatched(subject)),
        kind === "Pod" ? [...subjectPath, ...podPath] : subjectPath,
      ),
      request: {
        operation: review.operation,
        subResource: nonEmptyStringAt(review.request, "subResource"),
        oldObject: oldSubject && decode("oldObject", asMatched(oldSubject)),
        userInfo: userInfo && Object.keys(userInfo).length > 0 ? decode("userInfo", userInfo) : undefined,
      },
      workload: { kind: kindName, metadata, replicas: replicasOf(subject, review.kind) },
    };
  }
}

/** Type mismatches along the path to a workload's Pod template or to its replica count. */
function structureMismatches({ subject, kind }: Review, needs: { pod: boolean; replicas: boolean }): TypeMismatch[] {
  const mismatches: TypeMismatch[] = [];
  const expect = (path: JsonPath, expected: string): void => {
    const value = valueAt(subject, ...path);
    const wanted = value === undefined ? undefined : unmetType(value, expected);
    if (wanted !== undefined) mismatches.push({ path, wanted });
  };
  const expectObjects = (path: JsonPath): void => {
    for (let length = 1; length <= path.length; length++) expect(path.slice(0, length), "object");
  };
  if (needs.pod) [["metadata"], podPathOf(kind) ?? []].forEach(expectObjects);
  for (const path of needs.replicas ? replicaPathsOf(kind) : []) {
    expectObjects(path.slice(0, -1));
    expect(path, "integer");
  }
  return mismatches;
}
