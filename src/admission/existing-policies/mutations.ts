// Every mutation runs before any validation, whichever engine each belongs to. This names those that are not applied.
import { arrayAt, objectAt } from "../../kubernetes/review";
import { isRunning } from "../../manifests/manifest";
import { memoized } from "../../support/memo";
import { matchingRules, rulesOf } from "./kyverno/rules";
import { constraintMatch } from "./constraint-match";
import { MUTATING_POLICIES } from "../checks";
import type { AdmissionContext, CheckTools } from "../context";
import { dependentRequestsOf } from "../webhooks/dependents";
import { hooksInEffect, objectName } from "../webhooks/hooks";
import { isSkipped, type Match, matcherFor } from "../webhooks/matching";
import { type HookRequest, requestsOf } from "../webhooks/requests";

const GATEKEEPER_MUTATORS = ["Assign", "AssignMetadata", "AssignImage", "ModifySet"];
const MUTATING_KIND = /Mutating|^mutations\.gatekeeper\.sh\/|^kyverno\.io\/(Cluster)?Policy$/;

/** Returns a function that names a mutation which may meet a request, as a reason to doubt a violation. */
export function mutationTest(
  context: AdmissionContext,
  { enabled }: CheckTools = {},
): (request: HookRequest) => string | undefined {
  const { after } = context;
  const hooks = hooksInEffect(context).filter(({ isValidating }) => !isValidating);
  const matchesOf = matcherFor(hooks);
  const ofKyverno = rulesOf(after).filter(({ mutates }) => mutates);
  const ofGatekeeper = GATEKEEPER_MUTATORS.flatMap((kind) =>
    after.list(`mutations.gatekeeper.sh/${kind}`).map((mutator) => ({ kind, mutator })),
  );
  const gatekeeperMutatorOf = (request: HookRequest): string | undefined => {
    const found = ofGatekeeper.find(({ mutator: { spec } }) => {
      const kinds = arrayAt(spec, "applyTo").flatMap((entry) => arrayAt(entry, "kinds"));
      const isForKind = kinds.length === 0 || kinds.includes(request.kindName);
      return isForKind && constraintMatch(objectAt(spec, "match") ?? {}, request, context) !== false;
    });
    return found && `${found.kind} "${objectName(found.mutator)}"`;
  };
  const unknown = [...(context.unlisted ?? [])].find((kind) => MUTATING_KIND.test(kind));
  if (hooks.length + ofKyverno.length + ofGatekeeper.length === 0 && !unknown) return () => undefined;

  const mutatorOf = (request: HookRequest, arePoliciesApplied: boolean): string | undefined => {
    // What is running has been through its mutations.
    if (isRunning(request.submission.manifest) && !request.aboutPods) return undefined;
    const isOpen = (match: Match): boolean => !isSkipped(match) && !(match.hook.isPolicy && arePoliciesApplied);
    return (
      matchesOf(request).find(isOpen)?.hook.title ??
      matchingRules(ofKyverno, request, context)[0]?.rule.title ??
      gatekeeperMutatorOf(request) ??
      (unknown && `a ${unknown}, which could not be listed,`)
    );
  };
  const appliesPolicies = enabled?.has(MUTATING_POLICIES) === true;
  return memoized((request: HookRequest) => {
    const title = [
      mutatorOf(request, appliesPolicies && !request.dependent),
      ...creatorsOf(request, context).map((creator) => mutatorOf(creator, appliesPolicies)),
    ].find((one) => one !== undefined);
    return title && `${title} may change the object first`;
  }, new WeakMap());
}

/** The requests for the objects from whose template this one is made. */
function creatorsOf({ submission, aboutPods, dependent }: HookRequest, context: AdmissionContext): HookRequest[] {
  if (!aboutPods) return dependent ? [dependent.owner] : [];
  const [own] = requestsOf(submission, context.after);
  return [own, ...dependentRequestsOf(own, context).filter((one) => one.dependent?.createsPods)];
}
