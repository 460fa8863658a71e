// Whether the server would call a hook for a request.
import { type Json, valueAt } from "../../../support/json";
import { arrayAt } from "../../../kubernetes/review";
import { ADMISSION_GROUP, type BoundHook } from "../../webhooks/hooks";
import type { Request } from "../../webhooks/requests";
import { type Coverage, coverage } from "../../webhooks/rules";
import { type Obstacle, obstaclesTo } from "../../webhooks/selectors";

/** A hook whose rules take in a request. Its selectors may yet keep it from being called. */
export interface Match {
  readonly hook: BoundHook;
  readonly isVersionInDoubt: boolean;
  readonly obstacles: readonly (Obstacle & { readonly isOfBinding: boolean })[];
}

/** Finds the hooks that take in a request. Rules say the same of all requests for one resource, so they are asked once. */
export function matcherFor(hooks: readonly BoundHook[]): (request: Request) => Match[] {
  const listedNames = new Set(hooks.flatMap(allRulesOf).flatMap((rule) => arrayAt(rule, "resourceNames")));
  const known = new Map<string, readonly Covering[]>();
  return (request) => {
    const { submission, aboutPods, operation, group, version, resource, subresource, namespace, name } = request;
    const asked = [operation, group, version, resource, subresource, !namespace, listedNames.has(name) && name];
    const key = JSON.stringify([submission.review.kind, aboutPods, asked]);
    const covering = known.get(key) ?? hooks.flatMap((hook) => coveringOf(hook, request) ?? []);
    known.set(key, covering);
    return covering.map(({ hook, isVersionInDoubt }) => ({
      hook,
      isVersionInDoubt,
      obstacles: obstaclesOf(hook, request),
    }));
  };
}

type Covering = Omit<Match, "obstacles">;

function narrowingOf({ binding }: BoundHook): Json | undefined {
  return valueAt(binding, "spec", "matchResources");
}

function allRulesOf(hook: BoundHook): Json[] {
  const listed = (field: string): Json[] => [hook.criteria, narrowingOf(hook)].flatMap((one) => arrayAt(one, field));
  return [...hook.rules.map(({ value }) => value), ...listed("resourceRules"), ...listed("excludeResourceRules")];
}

function coveringOf(hook: BoundHook, request: Request): Covering | undefined {
  if (isExempt(hook, request)) return undefined;
  const narrowing = narrowingOf(hook);
  const narrowingRules = arrayAt(narrowing, "resourceRules");
  const included: Coverage[] = [
    coverage(
      hook.rules.map(({ value }) => value),
      hook.criteria,
      request,
    ),
    narrowingRules.length === 0 ? "yes" : coverage(narrowingRules, narrowing, request),
  ];
  const excluded = (hook.isPolicy ? [hook.criteria, narrowing] : []).map((criteria) =>
    coverage(arrayAt(criteria, "excludeResourceRules"), criteria, request),
  );
  if (included.includes("no") || excluded.includes("yes")) return undefined;
  return { hook, isVersionInDoubt: [...included, ...excluded].includes("maybe") };
}

function obstaclesOf(hook: BoundHook, request: Request): Match["obstacles"] {
  return [
    ...obstaclesTo(request, hook.criteria).map((obstacle) => Object.assign(obstacle, { isOfBinding: false })),
    ...obstaclesTo(request, narrowingOf(hook)).map((obstacle) => Object.assign(obstacle, { isOfBinding: true })),
  ];
}

export function isSkipped({ obstacles }: Match): boolean {
  return obstacles.some(({ isCertain }) => isCertain);
}

/** No hook may stand in the way of its own repair. Policies do see webhook configurations, and no access reviews. */
function isExempt({ isPolicy }: BoundHook, { group, resource }: Request): boolean {
  if (group === ADMISSION_GROUP) return !isPolicy || !resource.endsWith("webhookconfigurations");
  return isPolicy && ["authentication.k8s.io", "authorization.k8s.io"].includes(group);
}
