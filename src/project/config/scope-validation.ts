// A scope that can never match would switch a policy off without a word.
import { isLabelValue, isQualifiedName } from "../../apiserver/cel/syntax/strings";
import { matchedKinds, type PolicyOutline } from "../../model/policy";
import { BUILT_IN_KINDS, groupAndKind } from "../../kubernetes/kinds";
import type { LabelSelector, Scope } from "../../model/scope";
import { suggestionFor } from "../../support/suggestions";
import { type ConfigDiagnostic, under } from "./settings-file";

/** What a request can be about, besides custom kinds. */
const STOCK_KINDS: readonly string[] = [...Object.keys(BUILT_IN_KINDS), "autoscaling/Scale"];

export function scopeProblems(scope: Scope | undefined, policy: PolicyOutline | undefined): ConfigDiagnostic[] {
  const kinds = (scope?.kinds ?? []).flatMap((key, index) => {
    const message = kindProblem(key, policy ? matchedKinds(policy) : ["*"]);
    return message === undefined ? [] : [{ path: ["kinds", index], message }];
  });
  const names = (["namespaces", "excludedNamespaces"] as const).flatMap((key) =>
    (scope?.[key] ?? []).flatMap((glob, index) => {
      const message = `"${glob}" is no namespace's name: use a-z, 0-9 and "-", and "*" only at the start or the end`;
      return /^(\*|\*?[a-z\d-]+\*?)$/.test(glob) ? [] : [{ path: [key, index], message }];
    }),
  );
  const selectors = (["namespaceSelector", "labelSelector"] as const).flatMap((key) =>
    under([key], selectorProblems(scope?.[key])),
  );
  return [...kinds, ...names, ...selectors];
}

export function kindProblem(key: string, matched: readonly string[] = ["*"]): string | undefined {
  if (!matched.includes("*")) {
    return matched.includes(key) ? undefined : `the policy does not match "${key}"${suggestionFor(key, matched)}`;
  }
  const isInStockGroup = STOCK_KINDS.some((known) => groupAndKind(known).group === groupAndKind(key).group);
  // The group of a custom kind has a dot.
  const isCustom = !isInStockGroup && /^[a-z\d-]+(\.[a-z\d-]+)+\/[A-Z][A-Za-z\d]*$/.test(key);
  if (STOCK_KINDS.includes(key) || isCustom) return undefined;
  const inGroup = STOCK_KINDS.find((known) => known.endsWith(`/${key}`));
  return `unknown kind "${key}"${inGroup ? `; write it with its group, as "${inGroup}"` : suggestionFor(key, STOCK_KINDS)}`;
}

function selectorProblems({ matchLabels = {}, matchExpressions = [] }: LabelSelector = {}): ConfigDiagnostic[] {
  return [
    ...Object.entries(matchLabels).flatMap(([key, value]) => under(["matchLabels", key], labelProblems(key, [value]))),
    ...matchExpressions.flatMap(({ key, operator, values = [] }, index) => {
      const takesValues = operator === "In" || operator === "NotIn";
      const message = `${operator} takes ${takesValues ? "at least one value" : "no values"}`;
      const ofOperator = takesValues === values.length > 0 ? [] : [{ path: [], message }];
      return under(["matchExpressions", index], [...ofOperator, ...labelProblems(key, values)]);
    }),
  ];
}

function labelProblems(key: string, values: readonly string[]): ConfigDiagnostic[] {
  const form = 'letters, digits, "-", "_" and ".", with a letter or digit at each end';
  const badKey = `"${key}" is not a qualified name; use 1 to 63 ${form}, after an optional lower-case prefix such as "example.com/"`;
  const badValues = values
    .filter((value) => !isLabelValue(value))
    .map((value) => `"${value}" is not a label value; use at most 63 ${form}`);
  return [...(isQualifiedName(key) ? [] : [badKey]), ...badValues].map((message) => ({ path: [], message }));
}
