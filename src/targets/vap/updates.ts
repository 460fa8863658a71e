// The updates that a policy lets through, so that it traps no object.
import { bind, exists, mapped } from "../../compiler/cel/macros";
import { hasTwoVariables } from "../../compiler/cel/older-versions";
import { mergedMaps } from "../../compiler/cel/collections";
import { matches } from "../../compiler/cel/numbers";
import { joined } from "../../compiler/cel/strings";
import {
  and,
  at,
  binary,
  call,
  dyn,
  equals,
  isIn,
  list,
  map,
  method,
  not,
  number,
  or,
  size,
  type Term,
  string,
  TRUE,
  valueOr,
} from "../../compiler/cel/syntax";
import { WORKLOAD_KINDS } from "../../kubernetes/kinds";
import { CHANGED_BY_EVERY_UPDATE } from "../../kubernetes/review";
import type { MetadataRead } from "../../model/workload-update";
import type { ServerProfile } from "../../kubernetes/profiles";
import {
  CONTAINER_LISTS,
  EMPTY,
  hasKind,
  isOneOf,
  metadataField,
  NONE,
  OBJECT,
  OLD_OBJECT,
  OPERATION,
  optionalAt,
  type PossibleKinds,
  replicasIn,
  workloadSpecOf,
} from "./request";
import { copyOf, fieldsAt } from "./structs";

export const IS_NO_UPDATE: Term = equals(OPERATION, string("UPDATE"), "!=");

const metadataOf = (holder: Term): Term => at(holder, string("metadata"));
const changes = (part: (holder: Term) => Term): Term => equals(part(OBJECT), part(OLD_OBJECT), "!=");

/** Whether an update does anything but remove finalizers. `onlyRemovesFinalizers` is the opposite. */
export function doesMoreThanRemoveFinalizers(): Term {
  const [now, before] = [metadataField(OBJECT, "finalizers", NONE), metadataField(OLD_OBJECT, "finalizers", NONE)];
  const contains = (all: Term, some: Term): Term => call("sets.contains", "bool", all, some);
  const changesTheRest = exists(list([OBJECT, OLD_OBJECT]), "one", (one) =>
    or(
      exists(one, "key", (key) =>
        and(
          equals(key, string("metadata"), "!="),
          changes((holder) => optionalAt(holder, key)),
        ),
      ),
      exists(metadataOf(one), "key", (key) =>
        and(
          not(isOneOf(key, CHANGED_BY_EVERY_UPDATE)),
          changes((holder) => optionalAt(metadataOf(holder), key)),
        ),
      ),
    ),
  );
  return or(contains(now, before), not(contains(before, now)), changesTheRest);
}

/** Whether an update matters to a program for Pods that has these reads. `isHarmlessWorkloadUpdate` is the opposite. */
export function affectsPods(reads: readonly MetadataRead[], possible: PossibleKinds): Term {
  const isWorkload = hasKind(Object.keys(WORKLOAD_KINDS), possible);
  if (hasKind(["Pod"], possible) === TRUE) return TRUE;
  const changesPods = exists(list([workloadSpecOf(OBJECT)]), "spec", (spec) =>
    exists(list([workloadSpecOf(OLD_OBJECT)]), "old", (old) =>
      or(
        equals(at(spec, string("template")), at(old, string("template")), "!="),
        binary(replicasIn(spec), ">", replicasIn(old)),
      ),
    ),
  );
  const changesRead = ({ field, keys }: MetadataRead): Term[] => {
    const fieldOf = (holder: Term): Term => optionalAt(metadataOf(holder), field);
    if (!keys) return [changes(fieldOf)];
    return [
      changes((holder) => method(fieldOf(holder), "hasValue", "bool")),
      ...keys.map((key) => changes((holder) => optionalAt(fieldOf(holder), string(key)))),
    ];
  };
  const others = possible.filter((key) => !Object.hasOwn(WORKLOAD_KINDS, key));
  return or(
    others.length === 1 && others[0] !== "*" ? hasKind(others, possible) : not(isWorkload),
    changesPods,
    ...reads.flatMap(changesRead),
  );
}

const ephemeralOf = (pod: Term): Term => valueOr(pod, ["spec", "ephemeralContainers"].map(string), NONE);

export function addsEphemeralContainers(pod: Term, oldPod: Term): Term {
  return binary(size(ephemeralOf(pod)), ">", size(ephemeralOf(oldPod)));
}

/** Four changes to a Pod's spec: none, without the added ephemeral containers, only those, and no containers. */
export function ephemeralChanges(pod: Term, oldPod: Term): Term {
  const added = bind("earlier", size(ephemeralOf(oldPod)), (earlier) =>
    mapped(ephemeralOf(pod), ["index", "container"], (value, index) => ({ test: binary(index, ">=", earlier), value })),
  );
  const lists = (ephemeral: Term, others: readonly string[]): Term =>
    map([[string("ephemeralContainers"), ephemeral], ...others.map((key) => [string(key), NONE] as const)]);
  const others = ["initContainers", "containers"];
  return list([EMPTY, lists(ephemeralOf(oldPod), []), lists(added, others), lists(NONE, others)]);
}

/** The Pod after each of the `ephemeralChanges`. */
export function ephemeralVariants(pod: Term, oldPod: Term, profile: ServerProfile): Term {
  const spec = at(pod, string("spec"));
  return mapped(ephemeralChanges(pod, oldPod), "change", (change) => {
    if (hasTwoVariables(profile)) return mergedMaps(pod, map([[string("spec"), mergedMaps(spec, change)]]));
    const changed = copyOf(spec, fieldsAt(["Pod"], ["spec"], profile), (own, field) =>
      CONTAINER_LISTS.includes(field)
        ? method(optionalAt(dyn(change), field), "or", "optional<dyn>", optionalAt(own, field))
        : undefined,
    );
    return copyOf(pod, fieldsAt(["Pod"], [], profile), (_, field) => (field === "spec" ? changed : undefined));
  });
}

/**
 * Drops the findings that a running Pod already had, unless its added ephemeral containers cause them too.
 * `outcomes` has the lines of findings for each of the `ephemeralVariants`.
 */
export function withoutPreexisting(outcomes: Term): Term {
  const isAmong = (line: Term, variant: number): Term => isIn(line, at(outcomes, number(variant)));
  const kept = mapped(at(outcomes, number(0)), ["index", "line"], (line, index) => {
    const isPreexisting = and(
      isAmong(line, 1),
      or(not(isAmong(line, 2)), isAmong(line, 3)),
      not(matches(line, "^policy failed at ")),
    );
    return { test: and(equals(index, number(0), "!="), not(isPreexisting)), value: joined([string("\n"), line]) };
  });
  return method(kept, "join", "string");
}
