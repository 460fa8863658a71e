// Without its type guard, a template relies on the API server to refuse a built-in object with a field of the wrong type.
import { builtInKind } from "../../kubernetes/kinds";
import { reviewOf } from "../../kubernetes/review";
import type { PolicyInstance } from "../../model/policy";
import { isBuiltIn } from "../../targets/gatekeeper/validated-types";
import type { Evaluation } from "../engine";
import type { Reference } from "../reference";
import type { EvaluationRequest, Evaluator } from "./harness";

const REASON = "the type guard is off, and no API server would send a field of the wrong type";

const MALFORMED = /^malformed: /;
/** The server decodes these fields in a custom kind too. */
const MALFORMED_METADATA = /^malformed: (oldObject\.)?(metadata|apiVersion|kind)\b/;

/** Keeps from an evaluator the requests that would never reach it in a cluster, and reports them as skipped. */
export function onlyWellTyped(
  evaluator: Evaluator,
  instances: readonly PolicyInstance[],
  reference: Reference,
): Evaluator {
  const skipped = instances.map(({ policy }) => ({ policy: policy.id, reason: REASON }));
  const looksUpBuiltIn = new Set(
    instances.flatMap(({ policy }) => (policy.lookups.some((kind) => builtInKind(kind)) ? [policy.id] : [])),
  );
  function isWellTyped({ document, inventory }: EvaluationRequest): boolean {
    const kind = reviewOf(document)?.kind;
    const isDecoded = kind !== undefined && isBuiltIn(kind);
    return !reference
      .findings(document, inventory)
      .some(({ policy, message }) =>
        (isDecoded || looksUpBuiltIn.has(policy) ? MALFORMED : MALFORMED_METADATA).test(message),
      );
  }
  return {
    ...evaluator,
    async evaluate(requests): Promise<Evaluation[]> {
      const sent = requests.filter(isWellTyped);
      const results = await evaluator.evaluate(sent);
      const evaluations = new Map(
        sent.map((request, at) => [request, results[at] ?? { error: "it returned no result" }]),
      );
      return requests.map((request) => evaluations.get(request) ?? { findings: [], skipped });
    },
  };
}
