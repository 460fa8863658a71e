// Parses the generated templates and Constraints, and pairs each Constraint with the documents that it must check.
import { policiesOf, type PolicyInstance } from "../../model/policy";
import type { JsonObject } from "../../support/json";
import { constraintPath, gatekeeperFiles, templatePath } from "../../targets/gatekeeper";
import type { Enforcement } from "../../sdk";
import type { Abstention, Evaluation, EngineFinding } from "../engine";
import type { Evaluator, EvaluationRequest } from "../parity/harness";
import { arrivalOf } from "./completed-request";
import type { Outcome } from "./evaluation";
import { matches } from "./match";
import { type Constraint, readConstraint, readTemplate } from "./resources";
import { reviewsOf } from "./reviews";

/** One document, to be checked against one Constraint. */
export interface Hearing {
  readonly question: EvaluationRequest;
  readonly constraint: Constraint;
  readonly reviews: readonly JsonObject[];
  /** Whether the Constraint would match the document in a real cluster. */
  readonly isMatched: boolean;
}

export type Ruling = Outcome | { readonly skipReason: string };

/** Returns a result for each check. A missing result is reported as an error. */
export type Bench = (hearings: readonly Hearing[]) => Promise<ReadonlyMap<Hearing, Ruling>>;

export type Installation = ReadonlyMap<PolicyInstance, Constraint>;

export function install(instances: readonly PolicyInstance[]): Installation {
  const policies = policiesOf(instances);
  // The instances made for a policy's fixtures have no names, but each Constraint needs a unique one.
  const named = new Map(instances.map((one, at) => [one, { ...one, name: `${one.name ?? one.policy.id}-${at}` }]));
  const files = gatekeeperFiles([...named.values()], policies);
  const templates = policies.map((policy) => readTemplate(files.get(templatePath(policy)) ?? ""));
  return new Map(
    [...named].map(([instance, one]) => [instance, readConstraint(files.get(constraintPath(one)) ?? "", templates)]),
  );
}

export function judgeWith(name: string, installation: Installation, bench: Bench): Evaluator {
  return {
    name,
    async evaluate(questions): Promise<Evaluation[]> {
      const dockets = questions.map((question) => docketOf(question, installation));
      const rulings = await bench(dockets.flatMap(({ hearings }) => hearings));
      return dockets.map((docket) => answerTo(docket, rulings));
    },
  };
}

interface Docket {
  readonly hearings: Hearing[];
  readonly abstentions: Abstention[];
}

function docketOf(question: EvaluationRequest, installation: Installation): Docket {
  const reviews = reviewsOf(question.document);
  const arrival = arrivalOf(reviews[0] ?? {}, question.inventory);
  const docket: Docket = { hearings: [], abstentions: [] };
  for (const [instance, constraint] of installation) {
    if ((question.instance ?? instance) !== instance) continue;
    const isMatched = arrival && matches(constraint.match, arrival.review, arrival.inventory);
    const reason = arrival ? "a namespaceSelector needs its Namespace" : "no API server would send it";
    if (isMatched === undefined) docket.abstentions.push({ policy: constraint.template.title, reason });
    else docket.hearings.push({ question, constraint, reviews, isMatched });
  }
  return docket;
}

function answerTo(docket: Docket, rulings: ReadonlyMap<Hearing, Ruling>): Evaluation {
  const verdicts: EngineFinding[] = [];
  const abstentions = [...docket.abstentions];
  for (const hearing of docket.hearings) {
    const ruling = rulings.get(hearing) ?? { error: "it returned no result" };
    const policy = hearing.constraint.template.title;
    const enforcement = hearing.constraint.enforcementAction as Enforcement;
    if ("error" in ruling) return { error: `${policy}: ${ruling.error}` };
    if ("skipReason" in ruling) abstentions.push({ policy, reason: ruling.skipReason });
    else verdicts.push(...ruling.messages.map((message) => ({ policy, enforcement, message })));
  }
  return { verdicts, abstentions };
}
