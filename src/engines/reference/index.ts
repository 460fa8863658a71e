// The reference engine. It runs the author's own code, which is the specification for every other engine.
import type { PolicyInstance, PolicyOutline } from "../../compiler/policy";
import type { JsonObject, JsonPath } from "../../json";
import { podPathOf } from "../../kubernetes/pods";
import { ephemeralVariants, onlyRemovesFinalizers, type Review, reviewOf } from "../../kubernetes/review";
import type { Answer, Engine, Verdict } from "../engine";
import { loadBundle } from "./bundle";
import { Decoder } from "./decode";
import { createRealm } from "./realm";
import { type Messages, outcomeOf, type Runner } from "./run";
import { type Trace, Tracer } from "./trace";

export interface LocatedVerdict extends Verdict {
  /** The part of the document to point at. */
  readonly path: JsonPath;
}

export interface Reference extends Engine {
  /** `only` picks, by id, the policies to run. */
  findings(document: JsonObject, inventory: JsonObject, only?: ReadonlySet<string>): LocatedVerdict[];
  /** How each policy, in turn, came to its findings. */
  traces(document: JsonObject, inventory: JsonObject): Trace[];
}

export async function loadReference(instances: readonly PolicyInstance<PolicyOutline>[]): Promise<Reference> {
  const realm = createRealm();
  const bundle = await loadBundle(
    instances.map(({ policy }) => policy),
    realm,
  );
  const runners = instances.map((instance, index): Omit<Runner, "decoder"> => ({
    instance,
    definition: bundle.definitions[index] ?? {},
    bundle,
    realm,
  }));

  function findings(document: JsonObject, inventory: JsonObject, only?: ReadonlySet<string>): LocatedVerdict[] {
    const review = reviewOf(document);
    if (!review) return [];
    const decoder = new Decoder(realm);
    return runners.flatMap((runner) => {
      const { policy, enforcement } = runner.instance;
      if (only && !only.has(policy.id)) return [];
      return [...messagesOf({ ...runner, decoder }, review, inventory)].map(([message, path]) => ({
        policy: policy.id,
        enforcement,
        message,
        path,
      }));
    });
  }

  function traces(document: JsonObject, inventory: JsonObject): Trace[] {
    const review = reviewOf(document);
    return runners.map((runner) => {
      const tracer = new Tracer();
      const decoder = new Decoder(realm, tracer);
      return tracer.traceOf(review ? [...messagesOf({ ...runner, tracer, decoder }, review, inventory).keys()] : []);
    });
  }

  function answer(document: JsonObject, inventory: JsonObject): Answer {
    try {
      return {
        verdicts: findings(document, inventory).map(({ policy, enforcement, message }) => ({
          policy,
          enforcement,
          message,
        })),
      };
    } catch (error) {
      return { error: String(error) };
    }
  }
  return {
    name: "typescript",
    findings,
    traces,
    judge: (documents, inventory) => Promise.resolve(documents.map((document) => answer(document, inventory))),
  };
}

function messagesOf(runner: Runner, review: Review, inventory: JsonObject): Messages {
  const { policy } = runner.instance;
  const programs = policy.programs.filter(({ kind }) =>
    kind === "Pod" ? podPathOf(review.kind) !== undefined : kind === "*" || kind === review.kind,
  );
  if (programs.length === 0 || !policy.operations.some((operation) => operation === review.operation)) return new Map();
  if (!policy.operations.includes("DELETE") && onlyRemovesFinalizers(review)) return new Map();
  if (!policy.immutable || review.operation !== "UPDATE" || review.kind !== "Pod")
    return outcomeOf(runner, programs, review, inventory);

  // Of a running Pod, only what its new ephemeral containers add is reported.
  const [before, alone, bare] =
    ephemeralVariants(review)?.map((variant) => outcomeOf(runner, programs, variant, inventory)) ?? [];
  if (!before || !alone || !bare) return new Map();
  const isExcused = (message: string): boolean =>
    before.has(message) &&
    (!alone.has(message) || bare.has(message)) &&
    !/^(malformed: |policy failed at )/.test(message);
  return new Map([...outcomeOf(runner, programs, review, inventory)].filter(([message]) => !isExcused(message)));
}
