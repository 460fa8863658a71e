// Decides whether the server would call a hook for a request.
import { type Json, valueAt } from "../../support/json";
import { arrayAt } from "../../kubernetes/review";
import { ADMISSION_GROUP, type BoundHook } from "./hooks";
import { type HookRequest, unknownLabelText } from "./requests";
import { type RuleMatch, matchRules } from "../../apiserver/admission-policy/rules";
import { type SelectorMismatch, selectorMismatches } from "./selectors";

/** A hook whose rules match a request. Its selectors may still prevent the call. */
export interface Match {
  readonly hook: BoundHook;
  readonly isVersionUncertain: boolean;
  readonly mismatches: readonly (SelectorMismatch & { readonly isOfBinding: boolean })[];
}

/** Returns a function that finds a request's hooks. Rule matching is cached, as it is the same for similar requests. */
export function matcherFor(hooks: readonly BoundHook[]): (request: HookRequest) => Match[] {
  const listedNames = new Set(hooks.flatMap(allRulesOf).flatMap((rule) => arrayAt(rule, "resourceNames")));
  const known = new Map<string, readonly MatchedHook[]>();
  return (request) => {
    const { submission, aboutPods, operation, group, version, resource, subresource, namespace, name } = request;
    const requested = [operation, group, version, resource, subresource, !namespace, listedNames.has(name) && name];
    const key = JSON.stringify([submission.review.kind, aboutPods, requested]);
    const matched = known.get(key) ?? hooks.flatMap((hook) => matchHook(hook, request) ?? []);
    known.set(key, matched);
    return matched.map(({ hook, isVersionUncertain }) => ({
      hook,
      isVersionUncertain,
      mismatches: mismatchesOf(hook, request),
    }));
  };
}

type MatchedHook = Omit<Match, "mismatches">;

function bindingCriteriaOf({ binding }: BoundHook): Json | undefined {
  return valueAt(binding, "spec", "matchResources");
}

function allRulesOf(hook: BoundHook): Json[] {
  const listed = (field: string): Json[] =>
    [hook.criteria, bindingCriteriaOf(hook)].flatMap((one) => arrayAt(one, field));
  return [...hook.rules.map(({ value }) => value), ...listed("resourceRules"), ...listed("excludeResourceRules")];
}

function matchHook(hook: BoundHook, request: HookRequest): MatchedHook | undefined {
  if (isExempt(hook, request)) return undefined;
  const bindingCriteria = bindingCriteriaOf(hook);
  const bindingRules = arrayAt(bindingCriteria, "resourceRules");
  const included: RuleMatch[] = [
    matchRules(
      hook.rules.map(({ value }) => value),
      hook.criteria,
      request,
    ),
    bindingRules.length === 0 ? "yes" : matchRules(bindingRules, bindingCriteria, request),
  ];
  const excluded = (hook.isPolicy ? [hook.criteria, bindingCriteria] : []).map((criteria) =>
    matchRules(arrayAt(criteria, "excludeResourceRules"), criteria, request),
  );
  if (included.includes("no") || excluded.includes("yes")) return undefined;
  return { hook, isVersionUncertain: [...included, ...excluded].includes("maybe") };
}

function mismatchesOf(hook: BoundHook, request: HookRequest): Match["mismatches"] {
  return [
    ...selectorMismatches(request, hook.criteria).map((mismatch) => Object.assign(mismatch, { isOfBinding: false })),
    ...selectorMismatches(request, bindingCriteriaOf(hook)).map((mismatch) =>
      Object.assign(mismatch, { isOfBinding: true }),
    ),
  ];
}

export function isSkipped({ mismatches }: Match): boolean {
  return mismatches.some(({ isCertain }) => isCertain);
}

/** What would have to be known to tell whether the hook's rules and selectors match. */
export function openQuestionsOf({ mismatches, isVersionUncertain }: Match, request: HookRequest): string[] {
  const labels = mismatches.map(({ selector, key }) =>
    selector === "namespaceSelector"
      ? `the labels of Namespace "${request.namespace ?? ""}" (give it with --cluster)`
      : unknownLabelText(key, request),
  );
  const versions = isVersionUncertain ? [`the versions of ${request.kindName} (give its CRD with --cluster)`] : [];
  return [...new Set([...labels, ...versions])];
}

/** Hooks are exempt from requests that could repair them. Policies do see webhook configurations, but not reviews. */
function isExempt({ isPolicy }: BoundHook, { group, resource }: HookRequest): boolean {
  if (group === ADMISSION_GROUP) return !isPolicy || !resource.endsWith("webhookconfigurations");
  return isPolicy && ["authentication.k8s.io", "authorization.k8s.io"].includes(group);
}
