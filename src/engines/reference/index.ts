// The reference engine runs a policy's own TypeScript, which is the specification for every other engine.
import type { PolicyInstance, PolicyOutline } from "../../model/policy";
import type { JsonObject } from "../../support/json";
import { type ClusterIndex, clusterIndexOf } from "../../kubernetes/inventory";
import { reviewOf } from "../../kubernetes/review";
import { memoized } from "../../support/memo";
import { scopeTermsOf } from "../../model/scope-terms";
import type { Evaluation, Engine } from "../engine";
import { loadBundle } from "./bundle";
import { installConsole, type LogListener } from "./console";
import { Decoder } from "./decode";
import { inspectorFor } from "./lookups";
import { createRealm } from "./realm";
import { programsFor, scopedMessages } from "./requests";
import type { Runner } from "./run";
import { type Trace, Tracer } from "./trace";
import { type ExemptEngineFinding, type LocatedEngineFinding, type PolicyFinding, findingsOn } from "./findings";
import { sharingTestFor, RequestView } from "./view";

export type { ExemptEngineFinding, LocatedEngineFinding };

export interface Reference extends Engine {
  /** If `only` is given, only the policies with those ids run. */
  findings(document: JsonObject, inventory: JsonObject, only?: ReadonlySet<string>): LocatedEngineFinding[];
  /** Sets up the selected policies once, for use on many documents. */
  policySet(only?: ReadonlySet<string>): PolicySet;
  /** Returns one trace for each instance. An instance that `only` does not select gets an empty trace. */
  traces(document: JsonObject, inventory: JsonObject, only?: ReadonlySet<string>): Trace[];
}

export interface PolicySet {
  /** Whether any of its policies matches this kind. */
  matches(kind: string): boolean;
  /** Returns the findings, including those that an exemption suppressed. */
  findings(document: JsonObject, cluster: ClusterIndex): PolicyFinding[];
}

/** `onLog` gets what the policies print with `console`. */
export async function loadReference(
  instances: readonly PolicyInstance<PolicyOutline>[],
  onLog?: LogListener,
): Promise<Reference> {
  const realm = createRealm();
  const policies = instances.map(({ policy }) => policy);
  const bundle = await loadBundle(policies, realm);
  installConsole(realm, bundle, onLog);
  const decoder = new Decoder(realm);
  const inspector = inspectorFor(decoder);

  function runnerFor(instance: PolicyInstance<PolicyOutline>, kind: string, own: Decoder = decoder): Runner {
    const { policy, params } = instance;
    const programs = programsFor(policy, kind).map((program) => ({
      program,
      params: own.decode({ ...policy.defaults, ...params }, program.reads.get("params")),
    }));
    const definition = bundle.definitionOf(policy);
    return { instance, programs, terms: scopeTermsOf(instance), definition, bundle, realm, inspector };
  }

  function policySet(only?: ReadonlySet<string>): PolicySet {
    const picked = instances.filter(({ policy }) => only?.has(policy.id) ?? true);
    const runnersFor = memoized((kind: string) => {
      const matching = picked.filter(({ policy }) => programsFor(policy, kind).length > 0);
      return {
        runners: matching.map((instance) => runnerFor(instance, kind)),
        canShare: sharingTestFor(matching.flatMap(({ policy }) => programsFor(policy, kind))),
      };
    });
    return {
      matches: (kind) => runnersFor(kind).runners.length > 0,
      findings(document, cluster): PolicyFinding[] {
        const review = reviewOf(document);
        if (!review) return [];
        const { runners, canShare } = runnersFor(review.kind);
        const view = new RequestView(review, decoder, canShare);
        const all: PolicyFinding[] = [];
        for (const runner of runners) for (const finding of findingsOn(runner, view, cluster)) all.push(finding);
        return all;
      },
    };
  }

  const policySetOfIds = memoized((ids: string) => policySet(new Set(JSON.parse(ids) as string[])));
  const whole = policySet();
  function findings(document: JsonObject, inventory: JsonObject, only?: ReadonlySet<string>): LocatedEngineFinding[] {
    const picked = only ? policySetOfIds(JSON.stringify([...only])) : whole;
    return picked.findings(document, clusterIndexOf(inventory)).filter((finding) => !("exemptions" in finding));
  }

  function traces(document: JsonObject, inventory: JsonObject, only?: ReadonlySet<string>): Trace[] {
    const review = reviewOf(document);
    return instances.map((instance) => {
      const tracer = new Tracer();
      const isPicked = only?.has(instance.policy.id) ?? true;
      if (!review || !isPicked || programsFor(instance.policy, review.kind).length === 0) return tracer.traceOf([]);
      const tracing = new Decoder(realm, tracer);
      const runner = { ...runnerFor(instance, review.kind, tracing), tracer, inspector: inspectorFor(tracing) };
      const messages = scopedMessages(runner, new RequestView(review, tracing), clusterIndexOf(inventory));
      return tracer.traceOf([...messages.keys()]);
    });
  }

  function evaluateOne(document: JsonObject, inventory: JsonObject): Evaluation {
    try {
      const located = findings(document, inventory);
      return { findings: located.map(({ policy, enforcement, message }) => ({ policy, enforcement, message })) };
    } catch (error) {
      return { error: String(error) };
    }
  }
  return {
    name: "typescript",
    findings,
    policySet,
    traces,
    evaluate: (documents, inventory) => Promise.resolve(documents.map((document) => evaluateOne(document, inventory))),
  };
}
