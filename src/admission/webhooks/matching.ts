// Whether the server would call a hook for a request.
import { valueAt } from "../../json";
import { arrayAt } from "../../kubernetes/review";
import { ADMISSION_GROUP, type BoundHook } from "./hooks";
import type { Request } from "./requests";
import { type Coverage, coverage } from "./rules";
import { type Obstacle, obstaclesTo } from "./selectors";

/** A hook whose rules take in a request. Its selectors may yet keep it from being called. */
export interface Match {
  readonly hook: BoundHook;
  readonly isVersionInDoubt: boolean;
  readonly obstacles: readonly (Obstacle & { readonly isOfBinding: boolean })[];
}

export function matchOf(hook: BoundHook, request: Request): Match | undefined {
  if (isExempt(hook, request)) return undefined;
  const narrowing = valueAt(hook.binding, "spec", "matchResources");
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
  return {
    hook,
    isVersionInDoubt: [...included, ...excluded].includes("maybe"),
    obstacles: [
      ...obstaclesTo(request, hook.criteria).map((obstacle) => ({ ...obstacle, isOfBinding: false })),
      ...obstaclesTo(request, narrowing).map((obstacle) => ({ ...obstacle, isOfBinding: true })),
    ],
  };
}

export function isSkipped({ obstacles }: Match): boolean {
  return obstacles.some(({ isCertain }) => isCertain);
}

/** No hook may stand in the way of its own repair. Policies do see webhook configurations, and no access reviews. */
function isExempt({ isPolicy }: BoundHook, { group, resource }: Request): boolean {
  if (group === ADMISSION_GROUP) return !isPolicy || !resource.endsWith("webhookconfigurations");
  return isPolicy && ["authentication.k8s.io", "authorization.k8s.io"].includes(group);
}
