// Applies scopes and exemptions to a request. src/targets/rego/scope.rego does the same in Rego.
import { isJsonArray, type Json, type JsonObject, type JsonPath, stringAt, valueAt } from "../../support/json";
import type { ClusterIndex } from "../../kubernetes/inventory";
import { builtInKind } from "../../kubernetes/kinds";
import { startsWithPath } from "../../kubernetes/paths";
import { podPathOf } from "../../kubernetes/pods";
import { arrayAt, objectAt, type Review, nonEmptyStringAt } from "../../kubernetes/review";
import { matchesSelector } from "../../kubernetes/selectors";
import { memoized } from "../../support/memo";
import { matchesPattern } from "../../sdk/patterns";
import type { ExemptionRule, LabelSelector } from "../../model/scope";
import { isForContainers, type ScopeTerms } from "../../model/scope-terms";

const CONTAINER_LISTS = ["initContainers", "containers", "ephemeralContainers"];

export function isInScope(terms: ScopeTerms, review: Review, cluster: ClusterIndex): boolean {
  const { kinds, labelSelector, podSelector } = terms;
  const labelsAt = (path: JsonPath): Json | undefined => valueAt(review.subject, ...path, "metadata", "labels");
  return (
    (kinds?.includes(review.kind) ?? true) &&
    isInNamespaces(terms, review, cluster) &&
    selects(labelSelector, labelsAt([])) &&
    selects(podSelector, labelsAt(podPathOf(review.kind) ?? []))
  );
}

function isInNamespaces(terms: ScopeTerms, review: Review, cluster: ClusterIndex): boolean {
  const { namespaces, excludedNamespaces, namespaceSelector } = terms;
  const name = requestNamespace(review);
  if (name === "") return true;
  if (!matches(namespaces, name) || (excludedNamespaces !== undefined && matches(excludedNamespaces, name)))
    return false;
  const known = review.kind === "Namespace" ? review.subject : cluster.get("Namespace", name);
  const labels = { ...objectAt(known, "metadata", "labels"), "kubernetes.io/metadata.name": name };
  return known === undefined || selects(namespaceSelector, labels);
}

/** Returns "" for a cluster-scoped object, and for a custom resource that names no namespace. */
function requestNamespace({ kind, subject }: Review): string {
  if (kind === "Namespace") return nonEmptyStringAt(subject, "metadata", "name") ?? "";
  const isNamespaced = builtInKind(kind)?.namespaced;
  if (isNamespaced === false) return "";
  return nonEmptyStringAt(subject, "metadata", "namespace") ?? (isNamespaced ? "default" : "");
}

/** A request with its exempt containers taken out. */
export interface ReducedRequest {
  readonly review: Review;
  /** Converts a path in the reduced request to the corresponding path in the original document. */
  restore(path: JsonPath): JsonPath;
}

/** Returns the part of the request that is not exempt, or undefined if the whole object is exempt. */
export function withoutExempt(rules: readonly ExemptionRule[], review: Review): ReducedRequest | undefined {
  const applicable = rules.filter((rule) => covers(rule, review));
  if (!applicable.every(isForContainers)) return undefined;
  const podPath = podPathOf(review.kind);
  if (applicable.length === 0 || !podPath) return { review, restore: (path) => path };

  const isKept = (container: Json): boolean => !applicable.some((rule) => coversContainer(rule, container));
  const specPath = [...podPath, "spec"];
  const reduced = (object: JsonObject): JsonObject => withContainers(object, specPath, isKept);
  const written = Object.entries(review.request).flatMap(([key]): [string, JsonObject][] => {
    const object = ["object", "oldObject"].includes(key) ? objectAt(review.request, key) : undefined;
    return object ? [[key, reduced(object)]] : [];
  });
  const listsAt = [...review.subjectPath, ...specPath];
  return {
    review: {
      ...review,
      request: { ...review.request, ...Object.fromEntries(written) },
      subject: reduced(review.subject),
      oldSubject: review.oldSubject && reduced(review.oldSubject),
    },
    restore(path): JsonPath {
      const [list = "", index] = path.slice(listsAt.length);
      const isInSpec = startsWithPath(path, listsAt);
      if (!isInSpec || typeof index !== "number" || !CONTAINER_LISTS.includes(String(list))) return path;
      const kept = arrayAt(review.subject, ...specPath, list).flatMap((one, at) => (isKept(one) ? [at] : []));
      return path.with(listsAt.length + 1, kept[index] ?? index);
    },
  };
}

/** Whether an exemption rule applies to a request. Its `container` and `image` are not considered here. */
export function covers(rule: ExemptionRule, review: Review): boolean {
  const metadata = valueAt(review.subject, "metadata");
  const isOwner = (owner: Json): boolean =>
    stringAt(owner, "kind") === rule.ownerKind && matches(rule.ownerName, stringAt(owner, "name") ?? "");
  return (
    (rule.kind === undefined || rule.kind === review.kindName) &&
    matches(rule.name, nonEmptyStringAt(metadata, "name") ?? nonEmptyStringAt(metadata, "generateName") ?? "") &&
    matches(rule.namespace, requestNamespace(review)) &&
    matches(rule.user, stringAt(review.request, "userInfo", "username") ?? "") &&
    (rule.ownerKind === undefined || arrayAt(metadata, "ownerReferences").some(isOwner))
  );
}

/** Whether an exemption rule applies to a finding at this path of the request's object. */
export function coversField(rule: ExemptionRule, review: Review, path: JsonPath): boolean {
  if (!covers(rule, review)) return false;
  if (!isForContainers(rule)) return true;
  const depth = (podPathOf(review.kind)?.length ?? Infinity) + ["spec"].length;
  const container = CONTAINER_LISTS.includes(String(path[depth])) && path.slice(0, depth + 2);
  return container && container.length > depth + 1 && coversContainer(rule, valueAt(review.subject, ...container));
}

function coversContainer(rule: ExemptionRule, container: Json | undefined): boolean {
  return (
    matches(rule.container, stringAt(container, "name") ?? "") &&
    matches(rule.image, stringAt(container, "image") ?? "")
  );
}

function withContainers(
  holder: JsonObject,
  [key, ...rest]: readonly string[],
  isKept: (one: Json) => boolean,
): JsonObject {
  if (key !== undefined) {
    const part = objectAt(holder, key);
    return part ? { ...holder, [key]: withContainers(part, rest, isKept) } : holder;
  }
  const lists = CONTAINER_LISTS.flatMap((list): [string, Json][] => {
    const containers = valueAt(holder, list);
    return isJsonArray(containers) ? [[list, containers.filter(isKept)]] : [];
  });
  return { ...holder, ...Object.fromEntries(lists) };
}

function selects(selector: LabelSelector | undefined, labels: Json | undefined): boolean {
  return matchesSelector(selector as JsonObject | undefined, labels);
}

const matcherOf = memoized((pattern: string): ((text: string) => boolean) => {
  // JavaScript's matcher backtracks, so its time is the string's length to the power of the number of stars.
  if (/\.\*(?:\\.|[^\\|])*\.\*/.test(pattern)) return (text) => matchesPattern(pattern, text);
  const compiled = new RegExp(pattern, "u");
  // In RE2 a dot matches every line terminator except the line feed, so the others are masked.
  return (text) => compiled.test(text.replace(/[\r\u2028\u2029]/g, "\0"));
});

function matches(pattern: string | undefined, text: string): boolean {
  return pattern === undefined || matcherOf(pattern)(text);
}
