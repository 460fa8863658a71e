// The engine "gatekeeper", which evaluates `match` in TypeScript and each template's Rego in opa, or its CEL offline.
import { isDeepStrictEqual } from "node:util";
import { type TemplateCall, evaluate, type TemplateOutcome } from "./evaluation";
import type { ConstraintCheck } from "./checks";
import { fromApiServer } from "./reviews";

export async function evaluateInOpa(
  opa: string,
  checks: readonly ConstraintCheck[],
): Promise<Map<ConstraintCheck, TemplateOutcome>> {
  const calls = new Map(checks.map((check) => [check, callsFor(check)]));
  const outcomes = await evaluate(opa, [...calls.values()].flat());
  return new Map(
    [...calls].map(([check, own]) => [
      check,
      reconciled(
        check,
        own.flatMap((call) => outcomes.get(call) ?? []),
      ),
    ]),
  );
}

function callsFor({ constraint, reviews, request: { inventory }, isMatched }: ConstraintCheck): TemplateCall[] {
  const [written = {}, audited = written] = reviews;
  // In the webhook, any template in CEL may have cleared the object of a DELETE.
  const cleared = written.operation === "DELETE" && { object: null };
  const both = [
    { ...fromApiServer(written), ...cleared },
    { ...audited, requestKind: null },
  ];
  return isMatched ? both.map((review) => ({ constraint, review, inventory })) : [];
}

function reconciled(
  { members }: ConstraintCheck,
  [webhook = { messages: [] }, audit = webhook]: readonly TemplateOutcome[],
): TemplateOutcome {
  // The API server rejects a malformed object before it calls any webhook, so only the audit's result counts.
  const isMalformed = (message: string): boolean =>
    members.some(({ prefix }) => message.startsWith(`${prefix}malformed: `));
  if ("messages" in audit && audit.messages.some(isMalformed)) return audit;
  if (isDeepStrictEqual(webhook, audit)) return webhook;
  return { error: `the webhook gives ${JSON.stringify(webhook)}, but the audit ${JSON.stringify(audit)}` };
}
