// The engine "gatekeeper", which evaluates `match` in TypeScript and each template's Rego in opa.
import { isDeepStrictEqual } from "node:util";
import { type Call, evaluate, type Outcome } from "./evaluation";
import type { Hearing } from "./installation";
import { fromApiServer } from "./reviews";

export async function hearInOpa(opa: string, hearings: readonly Hearing[]): Promise<Map<Hearing, Outcome>> {
  const calls = new Map(hearings.map((hearing) => [hearing, callsFor(hearing)]));
  const outcomes = await evaluate(opa, [...calls.values()].flat());
  return new Map(
    [...calls].map(([hearing, own]) => [hearing, agreed(own.flatMap((call) => outcomes.get(call) ?? []))]),
  );
}

function callsFor({ constraint, reviews, question: { inventory }, isMatched }: Hearing): Call[] {
  const [written = {}, audited = written] = reviews;
  const both = [fromApiServer(written), { ...audited, requestKind: null }];
  return isMatched ? both.map((review) => ({ constraint, review, inventory })) : [];
}

function agreed([webhook = { messages: [] }, audit = webhook]: readonly Outcome[]): Outcome {
  // The API server rejects a malformed object before it calls any webhook, so only the audit's result counts.
  if ("messages" in audit && audit.messages.some((message) => message.startsWith("malformed: "))) return audit;
  if (isDeepStrictEqual(webhook, audit)) return webhook;
  return { error: `the webhook gives ${JSON.stringify(webhook)}, but the audit ${JSON.stringify(audit)}` };
}
