// Refuses a scope that can never match, because it would silently switch a policy off.
import { isLabelValue, isQualifiedName } from "../../apiserver/cel/syntax/strings";
import { matchedKinds, type PolicyOutline } from "../../model/policy";
import { BUILT_IN_KINDS, groupAndKind } from "../../kubernetes/kinds";
import { SCALE_KIND, UNSTORED_KINDS, VITAL_KINDS } from "../../kubernetes/vital-requests";
import type { LabelSelector, Scope } from "../../model/scope";
import { suggestionFor } from "../../support/suggestions";
import { type ConfigDiagnostic, withPathPrefix } from "./settings-file";

const TYPED_KINDS: readonly string[] = [...Object.keys(BUILT_IN_KINDS), SCALE_KIND];

/** The kinds that an admission request can have, apart from custom kinds. */
const STANDARD_KINDS: readonly string[] = [...new Set([...TYPED_KINDS, ...UNSTORED_KINDS, ...VITAL_KINDS])];

export function scopeDiagnostics(scope: Scope | undefined, policy: PolicyOutline | undefined): ConfigDiagnostic[] {
  const kinds = (scope?.kinds ?? []).flatMap((key, index) => {
    const message = whyInvalidKind(key, policy ? matchedKinds(policy) : ["*"]);
    return message === undefined ? [] : [{ path: ["kinds", index], message }];
  });
  const names = (["namespaces", "excludedNamespaces"] as const).flatMap((key) =>
    (scope?.[key] ?? []).flatMap((glob, index) => {
      const message = `"${glob}" is no namespace's name: use a-z, 0-9 and "-", and "*" only at the start or the end`;
      return /^(\*|\*?[a-z\d-]+\*?)$/.test(glob) ? [] : [{ path: [key, index], message }];
    }),
  );
  const selectors = (["namespaceSelector", "labelSelector"] as const).flatMap((key) =>
    withPathPrefix([key], selectorDiagnostics(scope?.[key])),
  );
  return [...kinds, ...names, ...selectors];
}

export function whyInvalidKind(key: string, matched: readonly string[] = ["*"]): string | undefined {
  if (!matched.includes("*")) {
    return matched.includes(key) ? undefined : `the policy does not match "${key}"${suggestionFor(key, matched)}`;
  }
  const isInStandardGroup = TYPED_KINDS.some((known) => groupAndKind(known).group === groupAndKind(key).group);
  // The group of a custom kind has a dot.
  const isCustom = !isInStandardGroup && /^[a-z\d-]+(\.[a-z\d-]+)+\/[A-Z][A-Za-z\d]*$/.test(key);
  if (STANDARD_KINDS.includes(key) || isCustom) return undefined;
  const inGroup = STANDARD_KINDS.find((known) => known.endsWith(`/${key}`));
  return `unknown kind "${key}"${inGroup ? `; write it with its group, as "${inGroup}"` : suggestionFor(key, STANDARD_KINDS)}`;
}

function selectorDiagnostics({ matchLabels = {}, matchExpressions = [] }: LabelSelector = {}): ConfigDiagnostic[] {
  return [
    ...Object.entries(matchLabels).flatMap(([key, value]) =>
      withPathPrefix(["matchLabels", key], labelDiagnostics(key, [value])),
    ),
    ...matchExpressions.flatMap(({ key, operator, values = [] }, index) => {
      const takesValues = operator === "In" || operator === "NotIn";
      const message = `${operator} takes ${takesValues ? "at least one value" : "no values"}`;
      const ofOperator = takesValues === values.length > 0 ? [] : [{ path: [], message }];
      return withPathPrefix(["matchExpressions", index], [...ofOperator, ...labelDiagnostics(key, values)]);
    }),
  ];
}

function labelDiagnostics(key: string, values: readonly string[]): ConfigDiagnostic[] {
  const form = 'letters, digits, "-", "_" and ".", with a letter or digit at each end';
  const badKey = `"${key}" is not a qualified name; use 1 to 63 ${form}, after an optional lower-case prefix such as "example.com/"`;
  const badValues = values
    .filter((value) => !isLabelValue(value))
    .map((value) => `"${value}" is not a label value; use at most 63 ${form}`);
  return [...(isQualifiedName(key) ? [] : [badKey]), ...badValues].map((message) => ({ path: [], message }));
}
