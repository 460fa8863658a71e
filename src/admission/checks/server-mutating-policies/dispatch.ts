// Takes one request through all the mutating policies, as the server does: once, and then again for reinvocation.
import { undecided } from "../../../apiserver/admission-policy/invocation";
import { patchExpressionsOf } from "../../../apiserver/admission-policy/mutation";
import { patchedFieldsOf } from "../../../apiserver/admission-policy/patched-fields";
import { withDefaults } from "../../../apiserver/defaults";
import { identityOf, objectAt, reviewOf } from "../../../kubernetes/review";
import { type JsonPath, stringAt } from "../../../support/json";
import { listText } from "../../../support/wording";
import { enforcerOf, whyMatchIsOpen } from "../../existing-policies/bound-policies";
import { whyVersionDiffers } from "../../existing-policies/conversion";
import { paramsOf } from "../../existing-policies/params";
import type { BoundHook } from "../../webhooks/hooks";
import type { Match } from "../../webhooks/matching";
import type { HookRequest } from "../../webhooks/requests";
import { type Call, invoked } from "./invoking";
import type { Progress } from "./progress";

/** Gives the policies that may apply to a request. */
export type Matcher = (request: HookRequest) => readonly Match[];

type Order = (calls: readonly Call[]) => readonly Call[];

/** The server runs policies, bindings and parameters in no fixed order, so whatever depends on the order is open. */
export function dispatched(start: Progress, matchesOf: Matcher): Progress {
  const forwards = bothPasses(start, matchesOf, (calls) => calls);
  const { calls } = callsFor(start, matchesOf);
  const [first, second] = calls;
  if (!first || !second) return forwards;
  const backwards = bothPasses(start, matchesOf, (all) => all.toReversed());
  const hasEffect = (hook: BoundHook): boolean =>
    [forwards, backwards].some(({ mutation }) =>
      mutation.changes.some(({ title }) => title === enforcerOf(hook).title),
    );
  const [hook = first.hook, ...others] = calls.map((call) => call.hook).filter(hasEffect);
  const rivals = listText((others.length > 0 ? others : [second.hook]).map((one) => enforcerOf(one).title));
  return forwards.eitherOr(
    backwards,
    hook,
    undecided(`the result depends on whether it runs before or after ${rivals}`),
  );
}

function bothPasses(start: Progress, matchesOf: Matcher, order: Order): Progress {
  const pass = (before: Progress, isDue: (call: Call) => boolean): Progress => {
    const { calls, progress } = callsFor(before, matchesOf);
    return order(calls).reduce((current, call) => invoked(current, call, isDue(call)), progress);
  };
  const first = pass(start, () => true);
  if (!first.state.isPatched) return first;
  return pass(
    withPluginsAgain(first),
    ({ hook, key }) =>
      stringAt(hook.settings, "reinvocationPolicy") === "IfNeeded" && first.state.invoked.includes(key),
  );
}

/** The built-in plugins are reinvoked too, so an added container gets a token and a LimitRange's defaults. */
function withPluginsAgain(progress: Progress): Progress {
  const { request, context, mutation } = progress;
  const review = mutation.changes.length > 0 ? reviewOf(mutation.object) : undefined;
  if (!review) return progress;
  return progress.mutating({ object: withDefaults(review, request.namespace, context.after, context.profile) });
}

/** Selectors and parameters are resolved before any mutation of a pass. `progress` notes where that fails. */
function callsFor(start: Progress, matchesOf: Matcher): { calls: Call[]; progress: Progress } {
  const { request, context } = start;
  const calls: Call[] = [];
  let progress = start;
  for (const match of matchesOf(request)) {
    const { hook } = match;
    const doubt = whyMatchIsOpen(match, request);
    const reason = whyVersionDiffers(hook, request);
    const params =
      reason === undefined ? paramsOf(hook, request.namespace, context) : { is: "unknown" as const, reason };
    if (params.is === "found") {
      for (const one of params.objects) {
        const key = JSON.stringify([enforcerOf(hook).title, identityOf(objectAt(one.value) ?? {})]);
        calls.push({ hook, params: one, key, doubt });
      }
    } else if (params.is === "unknown") {
      progress = progress.opening(hook, fieldsPatchedBy(hook)).reporting(hook, undecided(params.reason));
    } else {
      const failed = progress.reporting(hook, { is: "error", text: params.reason, path: [] });
      progress = doubt === undefined ? failed : progress.eitherOr(failed, hook, undecided(doubt));
    }
  }
  return { calls, progress };
}

export function fieldsPatchedBy({ settings }: BoundHook): JsonPath[] {
  return patchExpressionsOf(settings).flatMap(patchedFieldsOf);
}
