// Converts an instance's scope and exemptions to the plain data that every engine receives.
import type { PolicyInstance, PolicyOutline } from "./policy";
import type { ExemptionRule, LabelSelector } from "./scope";

export interface ScopeTerms {
  readonly kinds?: readonly string[];
  /** These two are regular expressions. */
  readonly namespaces?: string;
  readonly excludedNamespaces?: string;
  readonly namespaceSelector?: LabelSelector;
  /** `labelSelector` matches the object's own labels, and `podSelector` matches those of its Pod. */
  readonly labelSelector?: LabelSelector;
  readonly podSelector?: LabelSelector;
  readonly exemptions?: readonly ExemptionRule[];
}

/** Returns undefined if the instance applies to everything that its policy matches. */
export function scopeTermsOf({
  policy,
  scope = {},
  exemptions = [],
}: PolicyInstance<PolicyOutline>): ScopeTerms | undefined {
  const { kinds, namespaces, excludedNamespaces = [], namespaceSelector, labelSelector } = scope;
  const terms: ScopeTerms = {
    ...(kinds && { kinds }),
    ...(namespaces && { namespaces: globsToPattern(namespaces) }),
    ...(excludedNamespaces.length > 0 && { excludedNamespaces: globsToPattern(excludedNamespaces) }),
    ...(namespaceSelector && { namespaceSelector }),
    ...(labelSelector && (policy.match.includes("Pod") ? { podSelector: labelSelector } : { labelSelector })),
    ...(exemptions.length > 0 && { exemptions: exemptions.flatMap(({ rules }) => rules) }),
  };
  return Object.keys(terms).length > 0 ? terms : undefined;
}

/** A pattern, valid in JavaScript and RE2, for a whole string that matches one of the globs and then `suffix`. */
export function globsToPattern(globs: readonly string[], suffix = ""): string {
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
