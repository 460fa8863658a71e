// The engine "gatekeeper": our reading of `match`, and each template's Rego in opa.
import { isDeepStrictEqual } from "node:util";
import { type Call, evaluate, type Outcome } from "./evaluation";
import type { Hearing } from "./installation";

export async function hearInOpa(opa: string, hearings: readonly Hearing[]): Promise<Map<Hearing, Outcome>> {
  const calls = new Map(hearings.map((hearing) => [hearing, callsFor(hearing)]));
  const outcomes = await evaluate(opa, [...calls.values()].flat());
  return new Map(
    [...calls].map(([hearing, own]) => [hearing, agreed(own.flatMap((call) => outcomes.get(call) ?? []))]),
  );
}

function callsFor({ constraint, reviews, question: { inventory }, isMatched }: Hearing): Call[] {
  return isMatched ? reviews.map((review) => ({ constraint, review, inventory })) : [];
}

function agreed([webhook = { messages: [] }, audit = webhook]: readonly Outcome[]): Outcome {
  if (isDeepStrictEqual(webhook, audit)) return webhook;
  return { error: `the webhook gives ${JSON.stringify(webhook)}, but the audit ${JSON.stringify(audit)}` };
}
