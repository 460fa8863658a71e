// The request as a policy sees it, in CEL. src/kubernetes/review.ts and src/kubernetes/pods.ts do the same.
import { mapUnion, remapped } from "../../compiler/cel/macros";
import { hasTwoVariables } from "../../compiler/cel/older-versions";
import {
  at,
  atom,
  binary,
  dyn,
  equals,
  FALSE,
  fromJson,
  isIn,
  list,
  map,
  method,
  NULL,
  number,
  orValue,
  type Term,
  ternary,
  string,
  TRUE,
  tryAt,
  valueOr,
  optionalAt as optionalAtPath,
} from "../../compiler/cel/syntax";
import { groupedBy } from "../../support/grouping";
import { groupAndKind, WORKLOAD_KINDS } from "../../kubernetes/kinds";
import { podPathOf } from "../../kubernetes/pods";
import type { ServerProfile } from "../../kubernetes/profiles";
import { copyOf, fieldsAt } from "./structs";

/** The kinds that a request can have where an expression is evaluated, as keys of `Kinds`. "*" stands for any. */
export type PossibleKinds = readonly string[];

export const POD_KINDS: readonly string[] = ["Pod", ...Object.keys(WORKLOAD_KINDS)];

export const CONTAINER_LISTS: readonly string[] = ["initContainers", "containers", "ephemeralContainers"];

export const OBJECT: Term = atom("object", "dyn");
export const OLD_OBJECT: Term = atom("oldObject", "dyn");
export const OPERATION: Term = atom("request.operation", "string");
export const KIND_NAME: Term = atom("request.kind.kind", "string");
export const GROUP: Term = atom("request.kind.group", "string");

export const EMPTY: Term = map([]);
export const NONE: Term = list([]);

export const ofRequest = (...path: string[]): Term => tryAt(dyn(atom("request", "map")), ...path.map(string));
export const USERNAME: Term = valueOr(atom("request", "dyn"), ["userInfo", "username"].map(string), string(""));
export const isOneOf = (value: Term, options: readonly string[]): Term =>
  options.length === 1 ? equals(value, string(options.join())) : isIn(value, fromJson(options));

/** `holder.?key`, which is an optional value. */
export const optionalAt = (holder: Term, key: Term | string): Term =>
  optionalAtPath(holder, typeof key === "string" ? string(key) : key);

/** Whether the request has one of the `wanted` kinds. It tests no more than it takes to tell the possible ones apart. */
export function hasKind(wanted: readonly string[], possible: PossibleKinds): Term {
  if (wanted.includes("*")) return TRUE;
  const isOpen = possible.includes("*");
  const matching = wanted.filter((key) => isOpen || possible.includes(key));
  const others = possible.filter((key) => !wanted.includes(key));
  if (matching.length === 0 || others.length === 0) return matching.length === 0 ? FALSE : TRUE;
  const names = matching.map((key) => groupAndKind(key).kind);
  if (!isOpen && !others.some((key) => names.includes(groupAndKind(key).kind))) return isOneOf(KIND_NAME, names);
  const qualified = binary(binary(GROUP, "+", string("/"), "string"), "+", KIND_NAME, "string");
  return isOneOf(
    qualified,
    matching.map((key) => (key.includes("/") ? key : `/${key}`)),
  );
}

/** Branches on the kind, and calls `use` with the path to the Pod in each case. `otherwise` is for other kinds. */
export function byPodPath(possible: PossibleKinds, use: (path: readonly string[]) => Term, otherwise: Term): Term {
  let remaining = possible;
  const cases = groupedBy(POD_KINDS, (key) => podPathOf(key)?.join())
    .sort((a, b) => a.length - b.length)
    .map((kinds) => {
      const test = hasKind(kinds, remaining);
      remaining = remaining.filter((key) => !kinds.includes(key));
      return [test, use(podPathOf(kinds[0]) ?? [])] as const;
    });
  return cases.reduceRight((rest, [test, value]) => ternary(test, value, rest), otherwise);
}

/** The part of a workload that holds its template and its replica count. For a Pod, this is its own spec. */
export function workloadSpecOf(holder: Term): Term {
  return at(orValue(optionalAt(at(holder, string("spec")), "jobTemplate"), holder), string("spec"));
}

/** A workload's template, or a Pod itself. */
export function templateOrPod(holder: Term, possible: PossibleKinds): Term {
  return hasKind(["Pod"], possible) === TRUE ? holder : orValue(optionalAt(workloadSpecOf(holder), "template"), holder);
}

/** The metadata of a Pod, or that of a workload's template with the workload's name and namespace. */
export function podMetadataOf(holder: Term, possible: PossibleKinds, profile: ServerProfile): Term {
  const own = at(holder, string("metadata"));
  const written = orValue(optionalAt(at(workloadSpecOf(holder), string("template")), "metadata"), EMPTY);
  const inherited = ["name", "namespace"];
  const merged = hasTwoVariables(profile)
    ? mapUnion(list([own, written]), ["index", "source"], (source, index) =>
        remapped(source, (value, key) => ({ test: equals(isOneOf(key, inherited), equals(index, number(0))), value })),
      )
    : copyOf(written, fieldsAt(["Pod"], ["metadata"], profile), (_, field) =>
        inherited.includes(field) ? optionalAt(own, field) : undefined,
      );
  return ternary(hasKind(["Pod"], possible), own, merged);
}

/** How many Pods run at once under a `workloadSpecOf`. A Job runs no more of them than it needs completions. */
export function replicasIn(spec: Term): Term {
  const wanted = method(optionalAt(spec, "replicas"), "or", "dyn", optionalAt(spec, "parallelism"));
  const bounds = [orValue(wanted, number(1)), orValue(optionalAt(spec, "completions"), number(2 ** 31))];
  return method(list(bounds), "min", "int");
}

export function replicasOf(holder: Term, possible: PossibleKinds): Term {
  return ternary(hasKind(Object.keys(WORKLOAD_KINDS), possible), replicasIn(workloadSpecOf(holder)), number(1));
}

/** A DELETE carries only the object that is being deleted. */
export function submittedOn(operations: readonly string[]): Term {
  return operations.includes("DELETE") ? ternary(equals(OBJECT, NULL), OLD_OBJECT, OBJECT) : OBJECT;
}

export const metadataField = (holder: Term, key: string, fallback: Term): Term =>
  orValue(optionalAt(at(holder, string("metadata")), key), fallback);
