// Every mutation runs before any validation, whichever engine each belongs to. This names those that are not applied.
import { arrayAt, objectAt } from "../../kubernetes/review";
import { isRunning } from "../../manifests/manifest";
import { matchingRules, rulesOf } from "./kyverno/rules";
import { constraintMatch } from "./constraint-match";
import { MUTATING_POLICIES } from "../checks";
import type { AdmissionContext, CheckTools } from "../context";
import { hooksInEffect, objectName } from "../webhooks/hooks";
import { isSkipped, matcherFor } from "../webhooks/matching";
import type { HookRequest } from "../webhooks/requests";

const GATEKEEPER_MUTATORS = ["Assign", "AssignMetadata", "AssignImage", "ModifySet"];
const MUTATING_KIND = /Mutating|^mutations\.gatekeeper\.sh\/|^kyverno\.io\/(Cluster)?Policy$/;

/** Returns a function that names a mutation which may meet a request, as a reason to doubt a violation. */
export function mutationTest(
  context: AdmissionContext,
  { enabled }: CheckTools = {},
): (request: HookRequest) => string | undefined {
  const { after } = context;
  const matchesOf = matcherFor(
    hooksInEffect(context).filter(
      ({ isValidating, isPolicy }) => !isValidating && !(isPolicy && enabled?.has(MUTATING_POLICIES)),
    ),
  );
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
  return (request) => {
    // What is running has been through its mutations.
    if (isRunning(request.submission.manifest) && !request.aboutPods) return undefined;
    const title =
      matchesOf(request).find((match) => !isSkipped(match))?.hook.title ??
      matchingRules(ofKyverno, request, context)[0]?.rule.title ??
      gatekeeperMutatorOf(request) ??
      (unknown && `a ${unknown}, which could not be listed,`);
    return title && `${title} may change the object first`;
  };
}
