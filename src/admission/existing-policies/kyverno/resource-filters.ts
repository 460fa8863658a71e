// Matches a request against the `match` and `exclude` of a rule of a ClusterPolicy.
import { arrayAt, objectAt } from "../../../kubernetes/review";
import { matchesSelector } from "../../../kubernetes/selectors";
import { globsToPattern } from "../../../model/scope-terms";
import { matchesPattern } from "../../../sdk/patterns";
import { type Json, stringAt, valueAt } from "../../../support/json";
import type { HookRequest, Labels } from "../../webhooks/requests";
import { requirementsOf } from "../../webhooks/selectors";

/** A string names what the answer depends on. */
export type Answer = boolean | string;

function every(answers: readonly Answer[]): Answer {
  return !answers.includes(false) && (answers.find((answer) => answer !== true) ?? true);
}

function some(answers: readonly Answer[]): Answer {
  return answers.includes(true) || (answers.find((answer) => answer !== false) ?? false);
}

export function ruleApplies(rule: Json, request: HookRequest): Answer {
  const excluded = selects(valueAt(rule, "exclude"), request);
  return every([selects(valueAt(rule, "match"), request), typeof excluded === "string" ? excluded : !excluded]);
}

/** The older form has one filter in the place of a list. */
export function filtersOf(block: Json | undefined): readonly Json[] {
  const listed = [...arrayAt(block, "any"), ...arrayAt(block, "all")];
  return listed.length > 0 || Object.keys(objectAt(block) ?? {}).length === 0 ? listed : [block ?? null];
}

function selects(block: Json | undefined, request: HookRequest): Answer {
  const answers = filtersOf(block).map((filter) => passes(filter, request));
  return arrayAt(block, "all").length > 0 ? every(answers) : some(answers);
}

function passes(filter: Json, request: HookRequest): Answer {
  const { submission, aboutPods, kindName, name, namespace = "", operation, labels, namespaceLabels } = request;
  const resources = objectAt(filter, "resources") ?? {};
  const asksWho = ["subjects", "roles", "clusterRoles"].some((key) => arrayAt(filter, key).length > 0);
  // Kyverno takes a filter that asks for nothing to match nothing.
  if (!asksWho && Object.keys(resources).length === 0) return false;
  const listed = (patterns: readonly Json[], test: (pattern: string) => Answer): Answer =>
    patterns.length === 0 || some(patterns.map((pattern) => typeof pattern === "string" && test(pattern)));
  const names = [...arrayAt(resources, "names"), ...[stringAt(resources, "name") ?? []].flat()];
  const annotations = objectAt(aboutPods ? submission.pod : submission.stored, "metadata", "annotations") ?? {};
  return every([
    listed(arrayAt(resources, "kinds"), (pattern) => isOfKind(pattern, request)),
    listed(arrayAt(resources, "operations"), (wanted) => wanted === operation),
    listed(names, (pattern) => (name === "" ? "a name that is not yet chosen" : matchesGlob(pattern, name))),
    listed(arrayAt(resources, "namespaces"), (pattern) =>
      matchesGlob(pattern, kindName === "Namespace" ? name : namespace),
    ),
    ...Object.entries(objectAt(resources, "annotations") ?? {}).map(([key, wanted]) =>
      Object.entries(annotations).some(([own, value]) => matchesGlob(key, own) && matchesGlob(wanted, value)),
    ),
    hasLabels(valueAt(resources, "selector"), labels[0], "a label that the controller or a mutation sets"),
    hasLabels(
      valueAt(resources, "namespaceSelector"),
      namespaceLabels,
      `the labels of Namespace "${namespace}" (give it with --cluster)`,
    ),
    kindName !== "Namespace" || valueAt(resources, "namespaceSelector") === undefined,
    !asksWho || "who makes the request",
  ]);
}

/** A kind is written as Kind, version/Kind or group/version/Kind, and may be followed by a subresource. */
function isOfKind(pattern: string, { group, version, kindName, subresource }: HookRequest): boolean {
  // A star in the place of the subresource also matches the object itself.
  const parts = (subresource === "" ? pattern.replace(/(?<=(^|\/)[A-Z]\w*)\/\*$/, "") : pattern).split("/");
  const actual = [group, version, kindName, ...(subresource === "" ? [] : [subresource])].slice(-parts.length);
  const namesSubresource = parts.length > 1 && /^[a-z]/.test(parts.at(-1) ?? "");
  if (subresource === "" ? namesSubresource : parts.length === 1) return false;
  return parts.length === actual.length && parts.every((part, index) => matchesGlob(part, actual[index]));
}

function hasLabels(selector: Json | undefined, labels: Labels | undefined, unknown: string): Answer {
  if (selector === undefined) return true;
  if (!labels) return "how Kyverno treats an object in no namespace";
  const requirements = requirementsOf({ objectSelector: selector }, "objectSelector");
  if (requirements.some(({ key }) => labels.isUnknown(key))) return unknown;
  return /[*?]/.test(JSON.stringify(selector)) ? "a selector with a wildcard" : matchesSelector(selector, labels.known);
}

/** `*` stands for any characters, and `?` for one. */
function matchesGlob(glob: Json, text: Json | undefined): boolean {
  if (typeof glob !== "string" || typeof text !== "string") return false;
  return matchesPattern(globsToPattern([glob]).replaceAll("\\?", "."), text);
}
