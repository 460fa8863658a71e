// A scope and its exemptions as the plain data that every engine is given.
import type { PolicyInstance, PolicyOutline } from "./policy";
import type { ExemptionRule, LabelSelector } from "./scope";

export interface ScopeTerms {
  readonly kinds?: readonly string[];
  /** Regular expressions. */
  readonly namespaces?: string;
  readonly excludedNamespaces?: string;
  readonly namespaceSelector?: LabelSelector;
  /** For the object's own labels, or for those of its Pod. */
  readonly labelSelector?: LabelSelector;
  readonly podSelector?: LabelSelector;
  readonly exemptions?: readonly ExemptionRule[];
}

/** Undefined if the instance applies to all that its policy matches. */
export function scopeTermsOf({
  policy,
  scope = {},
  exemptions = [],
}: PolicyInstance<PolicyOutline>): ScopeTerms | undefined {
  const { kinds, namespaces, excludedNamespaces = [], namespaceSelector, labelSelector } = scope;
  const terms: ScopeTerms = {
    ...(kinds && { kinds }),
    ...(namespaces && { namespaces: patternOf(namespaces) }),
    ...(excludedNamespaces.length > 0 && { excludedNamespaces: patternOf(excludedNamespaces) }),
    ...(namespaceSelector && { namespaceSelector }),
    ...(labelSelector && (policy.match.includes("Pod") ? { podSelector: labelSelector } : { labelSelector })),
    ...(exemptions.length > 0 && { exemptions: exemptions.flatMap(({ rules }) => rules) }),
  };
  return Object.keys(terms).length > 0 ? terms : undefined;
}

/** A pattern, alike in JavaScript and RE2, for a whole text that fits one of the globs and then `suffix`. */
export function patternOf(globs: readonly string[], suffix = ""): string {
  const bodies = globs.map((glob) =>
    glob
      .split(/\*+/)
      .map((literal) => literal.replace(/[\\^$.+?()[\]{}|]/g, "\\$&"))
      .join(".*"),
  );
  return `^${bodies.length > 1 ? `(${bodies.join("|")})` : bodies.join("")}${suffix}$`;
}

export function isForContainers({ container, image }: ExemptionRule): boolean {
  return container !== undefined || image !== undefined;
}
