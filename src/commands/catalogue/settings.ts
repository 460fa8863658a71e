// An instance's parameters, scope and exemptions, in Markdown.
import type { ExemptionEntry } from "../../project/config/format";
import type { Exemption, LabelSelector, Scope } from "../../model/scope";
import { code, codeList, prose } from "../../targets/docs/markdown";
import { inlineJson } from "../../targets/docs/parameters";
import type { Catalogue, Instance } from "./load";

/** A list item, with a nested item for each fact whose text is not empty. */
export function listItem(head: string, facts: readonly (readonly [label: string, text: string])[] = []): string {
  const below = facts.filter(([, text]) => text !== "").map(([label, text]) => `  - ${label}: ${text}`);
  return [`- ${head}`, ...below].join("\n");
}

export function sentence(text: string): string {
  return prose(text.trim().replace(/\s*\n\s*/g, " "));
}

/** The effective parameter values, including the defaults. */
export function parametersText({ policy, params }: Instance): string {
  const values = Object.entries({ ...policy.defaults, ...params });
  return codeList(values.map(([name, value]) => `${name}: ${inlineJson(value)}`));
}

/** Formats a selector in the syntax of kubectl's `--selector`. */
export function selectorText({ matchLabels = {}, matchExpressions = [] }: LabelSelector = {}): string {
  return codeList([
    ...Object.entries(matchLabels).map(([key, value]) => `${key}=${value}`),
    ...matchExpressions.map(({ key, operator, values = [] }) =>
      operator === "Exists" || operator === "DoesNotExist"
        ? `${operator === "Exists" ? "" : "!"}${key}`
        : `${key} ${operator.toLowerCase()} (${values.join()})`,
    ),
  ]);
}

export function scopeFacts(scope: Scope = {}): [string, string][] {
  return [
    ["Only the kinds", codeList(scope.kinds ?? [])],
    ["Only in the namespaces", codeList(scope.namespaces ?? [])],
    ["Not in the namespaces", codeList(scope.excludedNamespaces ?? [])],
    ["Only in namespaces labelled", selectorText(scope.namespaceSelector)],
    ["Only objects labelled", selectorText(scope.labelSelector)],
  ];
}

/** The configuration entry of an exemption. It has the globs as written, where the exemption has regular expressions. */
export function exemptionEntryOf({ place }: Exemption, { config }: Catalogue): Partial<ExemptionEntry> {
  return config?.exemptions?.find((_, index) => config.file.placeOf(["exemptions", index]) === place) ?? {};
}

export function exemptionText(exemption: Exemption, catalogue: Catalogue): string {
  const { object, container, image, user, namespace } = exemptionEntryOf(exemption, catalogue);
  const whom = [
    container !== undefined && `container ${code(container)}`,
    image !== undefined && `${container === undefined ? "containers " : ""}with the image ${code(image)}`,
    object && `${(container ?? image) === undefined ? "" : "of "}${object.kind} ${code(object.name)}`,
    (container ?? image ?? object) === undefined && "everything",
    user !== undefined && `sent by ${code(user)}`,
    namespace !== undefined && `in ${code(namespace)}`,
  ];
  const until = exemption.expires === undefined ? "" : `, until ${exemption.expires}`;
  return `${whom.filter(Boolean).join(" ")}${until} (${sentence(exemption.reason)})`;
}
