// The request as a policy sees it, in CEL. src/kubernetes/review.ts and ../rego/review.rego do the same.
import { mergedMaps } from "../../compiler/cel/collections";
import { all, bind, exists, fieldOr, mapped, remapped } from "../../compiler/cel/macros";
import {
  and,
  at,
  atom,
  binary,
  dyn,
  equals,
  fromJson,
  isIn,
  list,
  map,
  method,
  not,
  NULL,
  number,
  or,
  size,
  type Term,
  ternary,
  string,
  tryAt,
} from "../../compiler/cel/syntax";
import type { Variables } from "../../compiler/cel/variables";
import { asInt } from "../../compiler/cel/numbers";
import { groupedBy } from "../../support/grouping";
import { WORKLOAD_KINDS } from "../../kubernetes/kinds";
import { podPathOf, replicaPathsOf } from "../../kubernetes/pods";
import { CHANGED_BY_EVERY_UPDATE } from "../../kubernetes/review";

export const OBJECT: Term = atom("object", "dyn");
export const OLD_OBJECT: Term = atom("oldObject", "dyn");
export const OPERATION: Term = atom("request.operation", "string");
export const KIND_NAME: Term = atom("request.kind.kind", "string");
const GROUP = atom("request.kind.group", "string");

/** The request's kind, as a policy's `match` spells it. */
export const KIND: Term = ternary(
  equals(GROUP, string("")),
  KIND_NAME,
  binary(binary(GROUP, "+", string("/"), "string"), "+", KIND_NAME, "string"),
);

export const EMPTY: Term = map([]);
export const NONE: Term = list([]);

export const ofRequest = (...path: string[]): Term => tryAt(dyn(atom("request", "map")), ...path.map(string));
export const USERNAME: Term = atom("dyn(request).?userInfo.?username.orValue('')", "dyn");
export const isOneOf = (value: Term, options: readonly string[]): Term =>
  options.length === 1 ? equals(value, string(options.join())) : isIn(value, fromJson(options));

/** Branches on `kind`, and calls `use` with the path to the Pod in each case. `otherwise` is for other kinds. */
export function byPodPath(kind: Term, use: (path: readonly string[]) => Term, otherwise?: Term): Term {
  const groups = groupedBy(["Pod", ...Object.keys(WORKLOAD_KINDS)], (key) => podPathOf(key)?.join());
  const cases = groups
    .sort((a, b) => a.length - b.length)
    .map((kinds) => [isOneOf(kind, kinds), use(podPathOf(kinds[0]) ?? [])] as const);
  const last = otherwise ?? cases.pop()?.[1] ?? NULL;
  return cases.reduceRight((rest, [test, value]) => ternary(test, value, rest), last);
}

/** The Pod in `holder`, which must be a simple term. A template gets its workload's name and namespace. */
export function podOf(holder: Term, kind: Term, variables: Variables, name: string): Term {
  const template = variables.define(
    `${name}Template`,
    byPodPath(kind, (path) => (path.length === 0 ? NULL : tryAt(holder, ...path.map(string)))),
  );
  const identity = map(
    ["name", "namespace"].map((key) => [string(key), tryAt(holder, string("metadata"), string(key))]),
  );
  const ofTemplate = map([
    [string("metadata"), mergedMaps(fieldOr(template, ["metadata"], EMPTY), identity)],
    [string("spec"), tryAt(template, string("spec"))],
  ]);
  return variables.define(name, ternary(or(equals(kind, string("Pod")), equals(holder, NULL)), holder, ofTemplate));
}

export function replicasOf(holder: Term, kind: Term): Term {
  const groups = groupedBy(Object.keys(WORKLOAD_KINDS), (key) => replicaPathsOf(key).join()).filter(
    ([key]) => replicaPathsOf(key).length > 0,
  );
  return groups.reduceRight((otherwise, kinds) => {
    // A Job runs no more Pods at once than it needs completions.
    const bounds = replicaPathsOf(kinds[0]).map((path, index) =>
      asInt(fieldOr(holder, path, number(index === 0 ? 1 : Number.MAX_SAFE_INTEGER))),
    );
    return ternary(isOneOf(kind, kinds), method(list(bounds), "min", "int"), otherwise);
  }, number(1));
}

export function onlyRemovesFinalizers(): Term {
  const finalizers = (holder: Term): Term => fieldOr(holder, ["metadata", "finalizers"], NONE);
  const without = (holder: Term, keys: readonly string[]): Term =>
    remapped(holder, (value, key) => ({ test: not(isOneOf(key, keys)), value }));
  const rest = (holder: Term): Term =>
    list([without(holder, ["metadata"]), without(at(holder, string("metadata")), CHANGED_BY_EVERY_UPDATE)]);
  return and(
    equals(OPERATION, string("UPDATE")),
    exists(finalizers(OLD_OBJECT), "old", (old) => not(isIn(old, finalizers(OBJECT)))),
    all(finalizers(OBJECT), "kept", (kept) => isIn(kept, finalizers(OLD_OBJECT))),
    equals(rest(OBJECT), rest(OLD_OBJECT)),
  );
}

const ephemeralOf = (pod: Term): Term => fieldOr(pod, ["spec", "ephemeralContainers"], NONE);

export function addsEphemeralContainers(pod: Term, oldPod: Term): Term {
  return binary(size(ephemeralOf(pod)), ">", size(ephemeralOf(oldPod)));
}

/** Four Pods: unchanged, without the added ephemeral containers, with only those, and with no containers. */
export function ephemeralVariants(pod: Term, oldPod: Term): Term {
  const added = bind("earlier", size(ephemeralOf(oldPod)), (earlier) =>
    mapped(ephemeralOf(pod), ["index", "container"], (value, index) => ({ test: binary(index, ">=", earlier), value })),
  );
  const lists = (ephemeral: Term, others: readonly string[]): Term =>
    map([[string("ephemeralContainers"), ephemeral], ...others.map((key) => [string(key), NONE] as const)]);
  const others = ["initContainers", "containers"];
  return mapped(
    list([EMPTY, lists(ephemeralOf(oldPod), []), lists(added, others), lists(NONE, others)]),
    "change",
    (change) => mergedMaps(pod, map([[string("spec"), mergedMaps(at(pod, string("spec")), change)]])),
  );
}
