// Lowers a loop over `cluster.list` to read the objects where they are stored. OPA converts a stored object only as
// far as references reach into it, but converts all of it once it is put in a list or passed to a function.
import { builtInKind, groupAndKind } from "../../kubernetes/kinds";
import { argumentsOf, type Clause, type Expr, type ForClause, operand, stringLiteralOf } from "../../model/ir/expr";
import { clauseExpr } from "../../model/ir/traverse";
import { usesIndex, type Scoped } from "../ir/rewrite";
import { Body, variableKey } from "./body";
import { enter } from "./conditions";
import { namesFor, qualified } from "./names";
import { call, index, iterate, name, scalar, type Term } from "./syntax";
import { value } from "./values";

/** The group, the kind and the scope that the runtime's lookups take for a key of `Kinds`. */
export function lookupTerms(key: Expr): [group: Term, kind: Term, scope: Term] {
  const written = stringLiteralOf(key) ?? "";
  const { group, kind } = groupAndKind(written);
  const known = builtInKind(written);
  const scope = known === undefined ? "unknown" : known.namespaced ? "namespaced" : "cluster";
  return [scalar(group), scalar(kind), scalar(scope)];
}

/** The tests that directly follow a loop over `cluster.list`, unless the loop needs the list for its indexes. */
export function lookupFilters(scoped: Scoped, loop: Clause): readonly Clause[] {
  if (loop.kind !== "for" || !argumentsOf(loop.source, "clusterList") || usesIndex(scoped, loop)) return [];
  const later = scoped.clauses.slice(scoped.clauses.indexOf(loop) + 1);
  const end = later.findIndex(({ kind }) => kind === "for");
  return end === -1 ? later : later.slice(0, end);
}

/** Adds a loop over the stored objects that pass the filters. In a comprehension they come once each, and in order. */
export function enterLookup(body: Body, loop: ForClause, filters: readonly Clause[]): void {
  const args = argumentsOf(loop.source, "clusterList") ?? [];
  const [group, kind, scope] = lookupTerms(operand(args, 0));
  const itemNames = namesFor(loop.item.name, loop.source, body.owner);
  const ofItem = (noun: string): string[] => [noun, ...qualified(noun, itemNames)];

  const place = body.reserve(ofItem("place"));
  body.add(iterate(place, call("cluster.listed_places", scope, value(body, operand(args, 1)))));
  const stored = call("cluster.by_name", name(place), group, kind);

  function bindItem(inner: Body): string {
    const item = inner.reserve(itemNames);
    inner.bind(variableKey(loop.item), item);
    inner.facts.recordStored(loop.item);
    return item;
  }
  function enterFiltered(inner: Body, objects: Term, key?: string): void {
    inner.add(iterate(bindItem(inner), objects, key));
    enter(inner, { clauses: filters, exprs: [] });
  }
  if (!body.isListComprehension) {
    enterFiltered(body, stored);
    return;
  }

  // A set of names may be given a name twice, so the filters can loop without a helper function.
  const objects = body.assigned(ofItem("by_name"), stored);
  const search = new Body(body.context, body);
  const found = search.reserve(ofItem("name"));
  enterFiltered(search, objects, found);
  const names: Term = { kind: "comprehension", isSet: true, item: name(found), body: search.finish(name(found)).body };

  const key = body.reserve(ofItem("name"));
  body.add(iterate(key, call("sort", body.assigned(ofItem("names"), names))));
  body.add({ kind: "assign", name: bindItem(body), term: index(objects, name(key)) });
  for (const filter of filters) body.facts.record(clauseExpr(filter));
}
