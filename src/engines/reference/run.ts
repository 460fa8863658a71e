// Runs one policy's TypeScript on one request.
import type { ClusterIndex } from "../../kubernetes/inventory";
import type { ProgramOutline } from "../../model/ir/program";
import { malformedMessage } from "../../model/malformed";
import type { PolicyInstance, PolicyOutline } from "../../model/policy";
import type { ScopeTerms } from "../../model/scope-terms";
import type { JsonObject, JsonPath } from "../../support/json";
import type { Bundle, Definition } from "./bundle";
import type { Inspector } from "./lookups";
import type { Realm } from "./realm";
import type { Tracer } from "./trace";
import type { RequestView } from "./view";

/** Maps each message to the path of the part of the document that it is about. */
export type Messages = ReadonlyMap<string, JsonPath>;

export const NO_MESSAGES: Messages = new Map();

/** Everything that is needed to run one policy instance on requests of one kind. */
export interface Runner {
  readonly instance: PolicyInstance<PolicyOutline>;
  /** The programs that match the kind, each with its decoded parameters. */
  readonly programs: readonly { readonly program: ProgramOutline; readonly params: unknown }[];
  readonly terms: ScopeTerms | undefined;
  readonly definition: Definition;
  readonly bundle: Bundle;
  readonly realm: Realm;
  readonly inspector: Inspector;
  /** Set only when a trace is requested, because tracing slows the policy down. */
  readonly tracer?: Tracer;
}

/** Returns the policy's messages for a request that it applies to. */
export function runPolicy(runner: Runner, view: RequestView, cluster: ClusterIndex): Messages {
  const { subjectPath } = view.review;
  let malformed: Map<string, JsonPath> | undefined;
  for (const { program } of runner.programs) {
    for (const mismatch of view.mismatchesFor(program)) {
      const isOfRequest = mismatch.path[0] === "oldObject" || mismatch.path[0] === "userInfo";
      malformed ??= new Map();
      malformed.set(malformedMessage(mismatch), [...(isOfRequest ? ["request"] : subjectPath), ...mismatch.path]);
    }
  }
  if (malformed) return malformed;

  const run = new Run(runner, view, cluster);
  for (const { program, params } of runner.programs) {
    const stop = run.stop(program, params);
    if (stop !== undefined) return new Map([[stop, subjectPath]]);
  }
  return run.messages ?? NO_MESSAGES;
}

class Run {
  messages?: Map<string, JsonPath>;
  /** Set when a lookup finds a malformed object. It is kept even if the policy catches the error. */
  private malformed?: string;

  constructor(
    private readonly runner: Runner,
    private readonly view: RequestView,
    private readonly cluster: ClusterIndex,
  ) {}

  /** Runs the policy. If it throws or looks up a malformed object, this returns the message to report. */
  stop(program: ProgramOutline, params: unknown): string | undefined {
    const { definition, bundle, instance, realm } = this.runner;
    realm.limits.patterns.start(program.limits);
    try {
      const { object, request, workload } = this.view.inputsFor(program);
      const server = { minor: instance.policy.serverMinor };
      const context = {
        params,
        request,
        workload,
        server,
        cluster: this.lookupsFor(program),
        deny: this.deny.bind(this),
      };
      if (definition.check) definition.check(object, context);
      else if (!definition.valid?.(object, context)) this.deny(definition.message);
      if (realm.limits.fatal) throw realm.limits.fatal;
      return this.malformed;
    } catch (error) {
      if (this.malformed !== undefined) return this.malformed;
      const thrown = realm.limits.fatal ?? error;
      const location = realm.limits.fatal ? undefined : realm.limits.exceptions.locationOf(error);
      if (location !== undefined) return `policy failed at ${location}`;
      const position = bundle.positionOf(thrown);
      if (!position) throw thrown;
      return `policy failed at ${instance.policy.labels.get(position.file) ?? position.file}:${position.line}`;
    } finally {
      realm.limits.reset();
    }
  }

  private lookupsFor(program: ProgramOutline): object {
    const { tracer, realm, instance } = this.runner;
    return {
      get: (kind: string, name?: string, given?: string): unknown => {
        const namespace = namespaceFor(instance.policy, kind, given);
        tracer?.lookups.push({ kind, name, namespace });
        const found = name === undefined ? undefined : this.cluster.get(kind, name, namespace);
        return this.inspected(program, kind, found ?? NO_OBJECTS)[0];
      },
      list: (kind: string, given?: string): unknown => {
        const namespace = namespaceFor(instance.policy, kind, given);
        tracer?.lookups.push({ kind, namespace });
        return realm.arrayOf(this.inspected(program, kind, this.cluster.list(kind, namespace)));
      },
    };
  }

  private deny(message: unknown, at?: object, key?: string | number): void {
    const { tracer, bundle } = this.runner;
    const text = String(message).toWellFormed();
    tracer?.denied(text, bundle.positionOf(new Error()));
    if (this.messages?.has(text)) return;
    // Searching for the path reads properties, which a tracer would record as the policy's own accesses.
    const holder = at && !tracer ? this.view.origins.pathOf(at) : undefined;
    const path = holder && key !== undefined ? [...holder, key] : holder;
    (this.messages ??= new Map()).set(text, path ?? this.view.review.subjectPath);
  }

  private inspected(
    { lookups }: ProgramOutline,
    kind: string,
    found: JsonObject | readonly JsonObject[],
  ): readonly unknown[] {
    const { malformed, decoded } = this.runner.inspector(lookups.get(kind))(found);
    if (!this.runner.realm.limits.fatal) this.malformed ??= malformed;
    if (this.malformed !== undefined) throw new Error(this.malformed);
    return decoded;
  }
}

const NO_OBJECTS: readonly JsonObject[] = [];

function namespaceFor({ customKinds }: PolicyOutline, kind: string, given: string | undefined): string | undefined {
  return customKinds?.get(kind)?.namespaced === false ? undefined : given;
}
