// One policy's TypeScript, run on one request.
import { guardsOf, type Holder } from "../../compiler/ir/guards";
import type { InputName } from "../../compiler/ir/expr";
import type { ProgramOutline } from "../../compiler/ir/program";
import type { PolicyInstance, PolicyOutline } from "../../compiler/policy";
import { compareCodePoints, type Json, type JsonObject, type JsonPath, stringAt, valueAt } from "../../json";
import { findObject, listObjects } from "../../kubernetes/inventory";
import { podOf, podPathOf, replicaPathsOf, replicasOf } from "../../kubernetes/pods";
import { objectAt, type Review, textAt } from "../../kubernetes/review";
import type { Terms } from "../../scope/terms";
import type { Bundle, Definition } from "./bundle";
import type { Decoder } from "./decode";
import { type Problem, problemsIn, problemText, unmet } from "./guard";
import type { Realm } from "./realm";
import type { Tracer } from "./trace";

/** Each message, with the part of the document that it is about. */
export type Messages = Map<string, JsonPath>;

export interface Runner {
  readonly instance: PolicyInstance<PolicyOutline>;
  readonly terms: Terms | undefined;
  readonly definition: Definition;
  readonly bundle: Bundle;
  readonly realm: Realm;
  /** Of the request that is being judged. */
  readonly decoder: Decoder;
  /** Only where a trace is asked for, since it slows the policy down. */
  readonly tracer?: Tracer;
}

/** What a policy says of a request that it applies to. */
export function outcomeOf(
  runner: Runner,
  programs: readonly ProgramOutline[],
  review: Review,
  inventory: JsonObject,
): Messages {
  const inDocument = (path: JsonPath): JsonPath =>
    path[0] === "oldObject" || path[0] === "userInfo" ? ["request", ...path] : [...review.subjectPath, ...path];
  const problems = programs.flatMap((program) => problemsFor(program, review));
  if (problems.length > 0) return new Map(problems.map((problem) => [problemText(problem), inDocument(problem.path)]));

  const messages: Messages = new Map();
  for (const program of programs) {
    const stop = new Run(runner, program, review, inventory, messages).stop();
    if (stop !== undefined) return new Map([[stop, review.subjectPath]]);
  }
  return messages;
}

function problemsFor(program: ProgramOutline, { subject, oldSubject, request, kind }: Review): Problem[] {
  const podPath = podPathOf(kind) ?? [];
  const holders: Record<Holder, () => [Json | undefined, JsonPath]> = {
    subject: () => [subject, []],
    pod: () => [podOf(subject, podPath), podPath],
    oldPod: () => [oldSubject && podOf(oldSubject, podPath), ["oldObject", ...podPath]],
    request: () => [request, []],
  };
  const above = (path: readonly string[]): [JsonPath, string][] =>
    path.slice(1).map((_, length) => [path.slice(0, length + 1), "object"]);
  const replicaPaths = program.reads.has("replicas") ? replicaPathsOf(kind) : [];
  const structure: [JsonPath, string][] = [
    ...(program.kind === "Pod" ? [...above(["metadata", "name"]), ...above([...podPath, "spec"])] : []),
    ...replicaPaths.flatMap((path): [JsonPath, string][] => [...above(path), [path, "integer"]]),
  ];
  return [
    ...structure.flatMap(([path, expected]) => {
      const value = valueAt(subject, ...path);
      const wanted = value === undefined ? undefined : unmet(value, expected);
      return wanted === undefined ? [] : [{ path, wanted }];
    }),
    ...guardsOf(program).flatMap(({ holder, reads }) => {
      const [value, path] = holders[holder]();
      return problemsIn(value, reads, path);
    }),
  ];
}

class Run {
  private readonly decoder: Decoder;
  /** A lookup found a malformed object. A `catch` in the policy does not undo that. */
  private malformed?: string;

  constructor(
    private readonly runner: Runner,
    private readonly program: ProgramOutline,
    private readonly review: Review,
    private readonly inventory: JsonObject,
    private readonly messages: Messages,
  ) {
    this.decoder = runner.decoder;
  }

  /** Runs the policy, and gives the message for what stopped it, if anything did. */
  stop(): string | undefined {
    const { definition, bundle, instance } = this.runner;
    try {
      const [object, context] = [
        this.objectFor("object", this.review.subject, this.review.subjectPath),
        this.context(),
      ];
      if (definition.check) definition.check(object, context);
      else if (!definition.valid?.(object, context)) this.deny(definition.message);
      return this.malformed;
    } catch (thrown) {
      if (this.malformed !== undefined) return this.malformed;
      const place = bundle.placeOf(thrown);
      if (!place) throw thrown;
      return `policy failed at ${instance.policy.labels.get(place.file) ?? place.file}:${place.line}`;
    }
  }

  private objectFor(input: InputName, object: JsonObject, path?: JsonPath): unknown {
    const { kind, reads } = this.program;
    const podPath = podPathOf(this.review.kind) ?? [];
    if (kind === "Pod")
      return this.decoder.decode(podOf(object, podPath), reads.get(input), path && [...path, ...podPath]);
    return this.decoder.decode(
      kind === "*" ? object : { ...object, kind: this.review.kindName },
      reads.get(input),
      path,
    );
  }

  private context(): object {
    const { review, decoder } = this;
    const { reads } = this.program;
    const { policy, params } = this.runner.instance;
    const userInfo = objectAt(review.request, "userInfo") ?? {};
    const namespaceOf = (kind: string, given: string | undefined): string | undefined =>
      policy.customKinds?.get(kind)?.namespaced === false ? undefined : given;
    return {
      params: decoder.decode({ ...policy.defaults, ...params }, reads.get("params")),
      request: {
        operation: review.operation,
        subResource: textAt(review.request, "subResource"),
        oldObject: review.oldSubject && this.objectFor("oldObject", review.oldSubject),
        userInfo: Object.keys(userInfo).length > 0 ? decoder.decode(userInfo, reads.get("userInfo")) : undefined,
      },
      workload: {
        kind: review.kindName,
        metadata: decoder.decode(valueAt(review.subject, "metadata") ?? {}, reads.get("workloadMetadata"), [
          ...review.subjectPath,
          "metadata",
        ]),
        replicas: replicasOf(review.subject, review.kind),
      },
      cluster: {
        get: (kind: string, name?: string, given?: string): unknown => {
          const namespace = namespaceOf(kind, given);
          this.runner.tracer?.lookups.push({ kind, name, namespace });
          const found = name === undefined ? undefined : findObject(this.inventory, kind, name, namespace);
          return this.inspected(kind, found ? [found] : [])[0];
        },
        list: (kind: string, given?: string): unknown => {
          const namespace = namespaceOf(kind, given);
          this.runner.tracer?.lookups.push({ kind, namespace });
          return this.inspected(kind, listObjects(this.inventory, kind, namespace));
        },
      },
      deny: this.deny.bind(this),
    };
  }

  private deny(message: unknown, at?: object, key?: string | number): void {
    const text = String(message).toWellFormed();
    this.runner.tracer?.denied(text, this.runner.bundle.placeOf(new Error()));
    const holder = at && this.decoder.pathOf(at);
    const path = holder && key !== undefined ? [...holder, key] : holder;
    if (!this.messages.has(text)) this.messages.set(text, path ?? this.review.subjectPath);
  }

  private inspected(kind: string, objects: readonly JsonObject[]): unknown[] {
    const reads = this.program.lookups.get(kind);
    const problems = objects.flatMap((object) => {
      const name = ["namespace", "name"].flatMap((key) => stringAt(object, "metadata", key) ?? []).join("/");
      const found = reads ? problemsIn(object, reads, []) : [];
      return found.map(
        (problem) => `${problemText(problem)} (in the cluster's ${stringAt(object, "kind") ?? ""} ${name})`,
      );
    });
    this.malformed ??= problems.sort(compareCodePoints)[0];
    if (this.malformed !== undefined) throw new Error(this.malformed);
    return this.runner.realm.arrayOf(objects.map((object) => this.decoder.decode(object, reads)));
  }
}
