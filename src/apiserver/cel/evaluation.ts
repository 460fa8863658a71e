// Runs a compiled expression within the server's cost limits.
import { MAX_MESSAGE_BYTES } from "../../kubernetes/cel";
import type { Json } from "../../support/json";
import type { Compilation } from "./compilation";
import { CALL_LIMIT, type CostBudget, CostMeter } from "./cost/limits";
import { doubt, type Watched, watched } from "./doubt";
import { Failure, type Result, type Value } from "./values";

export type EvaluationResult =
  /** The value is undefined if it is neither a boolean nor a string. Only a mutation has a patch. */
  | { readonly kind: "value"; readonly value: boolean | string | undefined; readonly patch?: Json }
  /** The evaluation fails on the server too, for example because a field is not set. */
  | {
      readonly kind: "error";
      readonly reason: string;
      /** Whether this expression alone costs more than one may. */
      readonly isOverLimit?: true;
      /** Whether the expressions that share the budget have used it up. The server runs no more of them. */
      readonly isOverBudget?: true;
    }
  /** The server's result is unknown. The reason continues the sentence "It was not decided, as …". */
  | { readonly kind: "unsupported"; readonly reason: string };

const figure = (cost: number): string => String(cost).replace(/\B(?=(\d{3})+$)/g, ",");

const OVER_LIMIT = new Failure(`it costs more than the server's limit of ${figure(CALL_LIMIT)}`);
const NEAR_LIMIT = "it may exceed the server's cost limit";
const NEAR_BUDGET = "it may exceed the server's cost budget, together with the expressions before it";

/** Takes the cost from the budget. */
export function execute(
  compilation: Compilation,
  variables: ReadonlyMap<string, Value>,
  budget: CostBudget,
): Watched<Result> {
  if (compilation.kind === "refusal") return { result: undefined, doubt: compilation.reason };
  if (budget.isExhausted) return { result: undefined, doubt: NEAR_BUDGET };
  const meter = new CostMeter();
  const outcome = watched(() => compilation.run({ meter, variables, slots: [] }), budget);
  // What was computed from an unknown value may cost the server less.
  budget.spend(outcome.doubt === undefined ? meter.spent : { ...meter.spent, least: 0 });
  if (outcome.doubt !== undefined || meter.standing === "within") return outcome;
  return meter.standing === "over"
    ? { result: OVER_LIMIT, doubt: undefined }
    : { result: undefined, doubt: NEAR_LIMIT };
}

/** Passes the outcome of one evaluation on to another that reads it. */
export function readResult({ result, doubt: reason }: Watched<Result>): Result {
  doubt(reason);
  return result === undefined ? new Failure(reason ?? "") : result;
}

export function resultOf({ result, doubt: reason }: Watched<Result>, budget: CostBudget): EvaluationResult {
  if (budget.standing === "over") {
    const text = `it and the expressions before it cost more than the server's budget of ${figure(budget.limit)}`;
    return { kind: "error", reason: text, isOverBudget: true };
  }
  if (reason !== undefined) return { kind: "unsupported", reason };
  if (budget.standing === "near") return { kind: "unsupported", reason: NEAR_BUDGET };
  if (result === OVER_LIMIT) return { kind: "error", reason: OVER_LIMIT.reason, isOverLimit: true };
  if (result instanceof Failure) return { kind: "error", reason: result.reason };
  return { kind: "value", value: typeof result === "boolean" || typeof result === "string" ? result : undefined };
}

/** The server falls back on `message` if `messageExpression` fails, or is blank, too long or of several lines. */
export function computedMessage(result: EvaluationResult | undefined): string | undefined {
  const text = result?.kind === "value" && typeof result.value === "string" ? result.value.trim() : "";
  return text === "" || text.includes("\n") || Buffer.byteLength(text) > MAX_MESSAGE_BYTES ? undefined : text;
}
