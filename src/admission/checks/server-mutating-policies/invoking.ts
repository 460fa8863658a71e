// Runs the mutations of one policy on one request, with one parameter object.
import { undecided, unmetConditionsOf, type Invocation } from "../../../apiserver/admission-policy/invocation";
import { patched, type PatchExpression, patchExpressionsOf } from "../../../apiserver/admission-policy/mutation";
import { objectTypeOf } from "../../../apiserver/apply/object-type";
import { patchedFieldsOf } from "../../../apiserver/admission-policy/patched-fields";
import type { PartlyKnown } from "../../../apiserver/cel";
import { at, filling } from "../../../apiserver/defaults/edits";
import { objectAt } from "../../../kubernetes/review";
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
  return patchExpressionsOf(call.hook.settings).reduce(
    (progress, expression) => withMutation(progress, expression, call),
    start.invoking(call.key),
  );
}

function withMutation(progress: Progress, expression: PatchExpression, call: Call): Progress {
  const { hook } = call;
  const { after, profile } = progress.context;
  const type = objectTypeOf(progress.mutation.object, after, profile);
  const outcome = patched(expression, invocationIn(progress, call), type);
  if (outcome.is === "patched") return progress.patchedBy(hook, outcome.object);
  const reported = progress.reporting(hook, outcome);
  if (outcome.is === "undecided") return reported.opening(hook, patchedFieldsOf(expression));

  const annotated = withAnnotationsOfApply(progress);
  const otherwise = annotated && patched(expression, invocationIn(annotated, call), type);
  if (otherwise?.is !== "patched") return reported;
  const doubt = undecided(
    "it needs metadata.annotations, which only a client-side apply would add (choose one with --apply)",
  );
  return reported.eitherOr(progress.patchedBy(hook, otherwise.object), hook, doubt);
}

/** A client-side apply gives every object an annotation. Undefined if that can make no difference. */
function withAnnotationsOfApply(progress: Progress): Progress | undefined {
  const { request, context, mutation } = progress;
  const isSettled =
    request.aboutPods || context.apply?.mode !== undefined || request.submission.manifest.rendering?.helm;
  if (isSettled || objectAt(mutation.original, "metadata", "annotations")) return undefined;
  return progress.mutating({ object: at("metadata", filling({ annotations: {} }))(mutation.object) });
}
