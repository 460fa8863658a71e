// Evaluates a Constraint's `match`. It shares no code with ../reference/scope.ts, so that each tests the other.
import { isJsonObject, type Json, type JsonObject, stringAt, valueAt } from "../../support/json";
import { arrayAt, objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import { matchesSelector } from "../../kubernetes/selectors";
import { typeOf } from "./reviews";

/** Returns undefined if the result depends on a Namespace that the inventory lacks, which is an error in Gatekeeper. */
export function matches(match: JsonObject, review: JsonObject, inventory: JsonObject): boolean | undefined {
  const objects = ["object", "oldObject"].map((key) => objectAt(review, key)).filter(isJsonObject);
  const stored = objectAt(inventory, "cluster", "v1", "Namespace", nonEmptyStringAt(review, "namespace") ?? "");
  for (const object of objects) {
    const outcome = matchesObject(match, object, stored);
    if (outcome !== false) return outcome;
  }
  return false;
}

function matchesObject(match: JsonObject, object: JsonObject, stored: JsonObject | undefined): boolean | undefined {
  const { group, kind } = typeOf(object);
  const isNamespace = group === "" && kind === "Namespace";
  const namespaceObject = isNamespace ? object : stored;
  const namespace =
    nonEmptyStringAt(namespaceObject, "metadata", "name") ?? nonEmptyStringAt(object, "metadata", "namespace");
  const isNamespaced = !isNamespace && namespace !== undefined;

  const matchesSoFar =
    matchesKinds(arrayAt(match, "kinds"), group, kind) &&
    match.scope !== (isNamespaced ? "Cluster" : "Namespaced") &&
    (namespace === undefined || matchesNamespace(match, namespace)) &&
    matchesSelector(match.labelSelector, labelsOf(object));
  if (!matchesSoFar) return false;

  const selector = valueAt(match, "namespaceSelector");
  if (selector !== undefined && (isNamespace || isNamespaced)) {
    if (namespaceObject === undefined) return undefined;
    if (!matchesSelector(selector, labelsOf(namespaceObject))) return false;
  }
  return matchesName(nonEmptyStringAt(match, "name"), object);
}

function labelsOf(object: JsonObject): Json | undefined {
  return valueAt(object, "metadata", "labels");
}

function matchesKinds(entries: readonly Json[], group: string, kind: string): boolean {
  const lists = (names: readonly Json[], name: string): boolean =>
    names.length === 0 || names.includes("*") || names.includes(name);
  return (
    entries.length === 0 ||
    entries.some((entry) => lists(arrayAt(entry, "apiGroups"), group) && lists(arrayAt(entry, "kinds"), kind))
  );
}

function matchesNamespace(match: JsonObject, namespace: string): boolean {
  const isIn = (key: string): boolean =>
    arrayAt(match, key).some((pattern) => typeof pattern === "string" && matchesWildcard(pattern, namespace));
  return (arrayAt(match, "namespaces").length === 0 || isIn("namespaces")) && !isIn("excludedNamespaces");
}

function matchesName(pattern: string | undefined, object: JsonObject): boolean {
  if (pattern === undefined) return true;
  const keys = pattern.endsWith("*") ? ["name", "generateName"] : ["name"];
  return keys.some((key) => matchesWildcard(pattern, stringAt(object, "metadata", key) ?? ""));
}

/** A star is a wildcard only at the start or the end of the pattern. */
export function matchesWildcard(pattern: string, name: string): boolean {
  const core = pattern.replace(/^\*|\*$/g, "");
  if (pattern.startsWith("*")) return pattern.endsWith("*") ? name.includes(core) : name.endsWith(core);
  return pattern.endsWith("*") ? name.startsWith(core) : name === core;
}
