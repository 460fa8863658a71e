// A cheap test that every request with a finding passes. A request that fails it need not be evaluated.
import { groupedBy } from "../support/grouping";

/** No test of a field is negated, and each fails for a field that is absent. */
export type Precondition =
  | { readonly kind: "all" | "any"; readonly parts: readonly Precondition[] }
  | { readonly kind: keyof RequestFacts; readonly value: string; readonly isNegated: boolean }
  | { readonly kind: "equals"; readonly field: Field; readonly value: string | true }
  | { readonly kind: "startsWith" | "endsWith" | "contains"; readonly field: Field; readonly value: string }
  | { readonly kind: "present"; readonly field: Field }
  | Search;

/** Whether `body` holds for an item of one of these lists, or for a key of one of these maps. */
export interface Search {
  readonly kind: "someItem" | "someKey";
  readonly sources: readonly Field[];
  /** The author's name for the item. */
  readonly name: string;
  /** The `root` by which the body refers to the item. */
  readonly depth: number;
  readonly body: Precondition;
}

export interface Field {
  /** "object" is what was submitted, and "pod" is that or, in a workload, its template. A number is a search's item. */
  readonly root: "object" | "pod" | "userInfo" | number;
  readonly keys: readonly string[];
}

/** What is known of a request before its object is read. The kind is without its group. */
export interface RequestFacts {
  readonly operation?: string;
  readonly requestKind?: string;
}

export const ALWAYS: Precondition = { kind: "all", parts: [] };
export const NEVER: Precondition = { kind: "any", parts: [] };

export const allOf = (parts: readonly Precondition[]): Precondition => combined("all", parts, ALWAYS, NEVER);
export const anyOf = (parts: readonly Precondition[]): Precondition => combined("any", parts, NEVER, ALWAYS);

function combined(
  kind: "all" | "any",
  given: readonly Precondition[],
  neutral: Precondition,
  decisive: Precondition,
): Precondition {
  if (given.includes(decisive)) return decisive;
  const flat = given.flatMap((part) => (part.kind === kind ? part.parts : [part]));
  const parts = groupedBy(flat, (part) => JSON.stringify(part)).map(([first]) => first);
  return parts.length > 1 ? { kind, parts } : (parts[0] ?? neutral);
}

/** A search whose body does not depend on the item is replaced by that body. */
export function searchFor(search: Search): Precondition {
  return fieldsIn(search.body).some(({ root }) => root === search.depth) ? search : search.body;
}

export function fieldsIn(condition: Precondition): Field[] {
  if ("parts" in condition) return condition.parts.flatMap(fieldsIn);
  if ("body" in condition) return [...condition.sources, ...fieldsIn(condition.body)];
  return "field" in condition ? [condition.field] : [];
}

/** What is left to test of a request with these facts. A fact that is not given is taken to pass. */
export function assuming(condition: Precondition, facts: RequestFacts): Precondition {
  if ("parts" in condition)
    return (condition.kind === "all" ? allOf : anyOf)(condition.parts.map((part) => assuming(part, facts)));
  if ("body" in condition) return searchFor({ ...condition, body: assuming(condition.body, facts) });
  if ("field" in condition) return condition;
  const known = facts[condition.kind];
  return known === undefined || (known === condition.value) !== condition.isNegated ? ALWAYS : NEVER;
}

/** The strings of which a field of the object must be one, or only that it must be present. */
export type Requirement = readonly string[] | "present";

/** `isField` chooses the field. The result is undefined if the condition can hold without it. */
export function requirementOf(condition: Precondition, isField: (field: Field) => boolean): Requirement | undefined {
  if ("body" in condition) return requirementOf(condition.body, isField);
  if ("field" in condition) {
    if (!isField(condition.field)) return undefined;
    return condition.kind === "equals" && condition.value !== true ? [condition.value] : "present";
  }
  if (!("parts" in condition)) return undefined;
  const ofParts = condition.parts.map((part) => requirementOf(part, isField));
  const lists = ofParts.filter((one) => typeof one === "object");
  if (condition.kind === "all") return lists[0] ?? ofParts.find((one) => one !== undefined);
  if (ofParts.length === 0 || ofParts.includes(undefined)) return undefined;
  return ofParts.includes("present") ? "present" : [...new Set(lists.flat())];
}
