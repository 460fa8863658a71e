// The reference engine. It runs the author's own code, which is the specification for every other engine.
import type { PolicyInstance, PolicyOutline } from "../../compiler/policy";
import type { JsonObject, JsonPath } from "../../json";
import { type Review, reviewOf } from "../../kubernetes/review";
import { covers } from "../../scope/apply";
import type { Exemption } from "../../scope/model";
import { termsOf } from "../../scope/terms";
import type { Answer, Engine, Verdict } from "../engine";
import { loadBundle } from "./bundle";
import { Decoder } from "./decode";
import { createRealm } from "./realm";
import { scopedMessages } from "./requests";
import type { Messages, Runner } from "./run";
import { type Trace, Tracer } from "./trace";

export interface LocatedVerdict extends Verdict {
  /** The part of the document to point at. */
  readonly path: JsonPath;
  readonly help?: string;
}

/** What a policy would have found, but for these exemptions. */
export interface ExemptVerdict extends LocatedVerdict {
  readonly exemptions: readonly Exemption[];
}

export interface Reference extends Engine {
  /** `only` picks, by id, the policies to run. */
  findings(document: JsonObject, inventory: JsonObject, only?: ReadonlySet<string>): LocatedVerdict[];
  exempted(document: JsonObject, inventory: JsonObject, only?: ReadonlySet<string>): ExemptVerdict[];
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
    terms: termsOf(instance),
    definition: bundle.definitions[index] ?? {},
    bundle,
    realm,
  }));

  /** What `judge` says for each of the policies that are picked. */
  function each<Found>(
    judge: (runner: Runner, review: Review, inventory: JsonObject) => Found[],
  ): (document: JsonObject, inventory: JsonObject, only?: ReadonlySet<string>) => Found[] {
    return (document, inventory, only) => {
      const review = reviewOf(document);
      const decoder = new Decoder(realm);
      const picked = runners.filter(({ instance }) => only?.has(instance.policy.id) ?? true);
      return review ? picked.flatMap((runner) => judge({ ...runner, decoder }, review, inventory)) : [];
    };
  }
  const findings = each(foundVerdicts);

  function traces(document: JsonObject, inventory: JsonObject): Trace[] {
    const review = reviewOf(document);
    return runners.map((runner) => {
      const tracer = new Tracer();
      const decoder = new Decoder(realm, tracer);
      return tracer.traceOf(
        review ? [...scopedMessages({ ...runner, tracer, decoder }, review, inventory).keys()] : [],
      );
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
    exempted: each(exemptVerdicts),
    traces,
    judge: (documents, inventory) => Promise.resolve(documents.map((document) => answer(document, inventory))),
  };
}

function verdictsOf({ instance: { policy, enforcement } }: Runner, messages: Messages): LocatedVerdict[] {
  return [...messages].map(([message, path]) => ({ policy: policy.id, enforcement, message, path }));
}

function exemptionsHolding({ instance: { exemptions = [] } }: Runner, review: Review): Exemption[] {
  return exemptions.filter(({ rules }) => rules.some((rule) => covers(rule, review)));
}

function messagesUnder(
  exemptions: readonly Exemption[],
  runner: Runner,
  review: Review,
  inventory: JsonObject,
): Messages {
  return scopedMessages({ ...runner, terms: termsOf({ ...runner.instance, exemptions }) }, review, inventory);
}

/** A rule that some container must meet can fail just because that one was taken out. */
function foundVerdicts(runner: Runner, review: Review, inventory: JsonObject): LocatedVerdict[] {
  const found = verdictsOf(runner, scopedMessages(runner, review, inventory));
  const places = found.length > 0 ? exemptionsHolding(runner, review).map(({ place }) => place) : [];
  if (places.length === 0) return found;
  const anyway = messagesUnder([], runner, review, inventory);
  const help = `this is found only because an exemption takes containers out of the Pod; see ${places.join(", ")}`;
  return found.map((verdict) => (anyway.has(verdict.message) ? verdict : { ...verdict, help }));
}

function exemptVerdicts(runner: Runner, review: Review, inventory: JsonObject): ExemptVerdict[] {
  const holding = exemptionsHolding(runner, review);
  if (holding.length === 0) return [];
  const under = (exemptions: readonly Exemption[]): Messages => messagesUnder(exemptions, runner, review, inventory);
  const left = under(holding);
  const spared = verdictsOf(runner, under([])).filter(({ message }) => !left.has(message));
  return spared.map((verdict) => {
    const enough = holding.filter((exemption) => !under([exemption]).has(verdict.message));
    return { ...verdict, exemptions: enough.length > 0 ? enough : holding };
  });
}
