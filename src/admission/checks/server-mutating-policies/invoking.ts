// Runs the mutations of one policy on one request, with one parameter object.
import { undecided, unmetConditionsOf, type Invocation } from "../../../apiserver/admission-policy/invocation";
import { patched, patchExpressionsOf } from "../../../apiserver/admission-policy/mutation";
import { objectTypeOf } from "../../../apiserver/admission-policy/object-type";
import { patchedFieldsOf } from "../../../apiserver/admission-policy/patched-fields";
import type { PartlyKnown } from "../../../apiserver/cel";
import { invocationOf } from "../../existing-policies/bound-policies";
import type { BoundHook } from "../../webhooks/hooks";
import type { Progress } from "./progress";

export interface Call {
  readonly hook: BoundHook;
  readonly params: PartlyKnown;
  /** Identifies the policy, the binding and the parameter object. */
  readonly key: string;
  /** Set if it cannot be known whether the policy's selectors match. */
  readonly doubt: string | undefined;
}

/** `isDue` is false where the server evaluates the match conditions again, but not the mutations. */
export function invoked(start: Progress, call: Call, isDue: boolean): Progress {
  const { hook } = call;
  const unmet = unmetConditionsOf(invocationIn(start, call));
  if (!unmet) return start;
  const error = unmet.find(({ is }) => is === "error");
  const end = error ? start.reporting(hook, error) : isDue ? withMutations(start, call) : start;
  const doubt = call.doubt ?? unmet.find(({ is }) => is === "undecided")?.text;
  return doubt === undefined ? end : start.eitherOr(end, hook, undecided(doubt));
}

function invocationIn({ request, context }: Progress, { hook, params }: Call): Invocation {
  return invocationOf(hook.settings, params, request, context);
}

/** Each mutation sees the result of the one before it, and the server goes on after one that fails. */
function withMutations(start: Progress, call: Call): Progress {
  const { hook } = call;
  const { after, profile } = start.context;
  const type = objectTypeOf(start.mutation.object, after, profile);
  return patchExpressionsOf(hook.settings).reduce((progress, expression) => {
    const outcome = patched(expression, invocationIn(progress, call), type);
    if (outcome.is === "patched") return progress.patchedBy(hook, outcome.object);
    const reported = progress.reporting(hook, outcome);
    return outcome.is === "undecided" ? reported.opening(hook, patchedFieldsOf(expression)) : reported;
  }, start.invoking(call.key));
}
