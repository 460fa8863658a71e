// Exemptions, and the parts of a scope that a binding cannot express. src/engines/reference/scope.ts does the same.
import { exists, fieldOr, mapped, remapped } from "../../compiler/cel/macros";
import { hasTwoVariables } from "../../compiler/cel/older-versions";
import { matches } from "../../compiler/cel/numbers";
import {
  and,
  at,
  call,
  dyn,
  equals,
  fromJson,
  isIn,
  not,
  NULL,
  or,
  type Term,
  ternary,
  string,
  TRUE,
  tryAt,
} from "../../compiler/cel/syntax";
import type { Variables } from "../../compiler/cel/variables";
import { builtInKind } from "../../kubernetes/kinds";
import { podPathOf } from "../../kubernetes/pods";
import type { ServerProfile } from "../../kubernetes/profiles";
import type { ExemptionRule, LabelSelector } from "../../model/scope";
import { isForContainers, type ScopeTerms, scopeTermsOf } from "../../model/scope-terms";
import type { Member } from "./member";
import {
  byPodPath,
  CONTAINER_LISTS,
  hasKind,
  isOneOf,
  KIND_NAME,
  metadataField,
  NONE,
  optionalAt,
  POD_KINDS,
  type PossibleKinds,
  submittedOn,
  USERNAME,
} from "./request";
import { copyOf, fieldsAt } from "./structs";

export class ScopeWriter {
  private readonly terms: ScopeTerms;
  private readonly kinds: PossibleKinds;
  private readonly profile: ServerProfile;
  private readonly subject: Term;
  private readonly namespace: Term;

  constructor({ instance, kinds, profile }: Member) {
    this.profile = profile;
    this.terms = scopeTermsOf(instance) ?? {};
    this.kinds = kinds;
    this.subject = submittedOn(instance.policy.operations);
    this.namespace = ternary(hasKind(["Namespace"], kinds), this.metadata("name"), this.metadata("namespace"));
  }

  /** Whether the request is in scope, and not exempt as a whole. */
  includes(): Term {
    const { namespaces, excludedNamespaces, labelSelector, podSelector, exemptions = [] } = this.terms;
    const labelsAt = (path: readonly string[]): Term =>
      tryAt(this.subject, ...[...path, "metadata", "labels"].map(string));
    const isInNamespaces = and(
      matchesIfSet(namespaces, this.namespace),
      excludedNamespaces === undefined ? TRUE : not(matchesIfSet(excludedNamespaces, this.namespace)),
    );
    const isAlwaysNamespaced = this.kinds.every((key) => builtInKind(key)?.namespaced);
    return and(
      isInNamespaces === TRUE || isAlwaysNamespaced
        ? isInNamespaces
        : or(equals(this.namespace, string("")), isInNamespaces),
      selects(labelSelector, labelsAt([])),
      selects(podSelector, byPodPath(this.kinds, labelsAt, labelsAt([]))),
      ...exemptions.filter((rule) => !isForContainers(rule)).map((rule) => not(this.covers(rule))),
    );
  }

  /** An object, which must be a simple term and may be null, with its exempt containers taken out. */
  withoutExempt(holder: Term, variables: Variables): Term {
    const rules = (this.terms.exemptions ?? []).filter(isForContainers);
    if (rules.length === 0) return holder;
    const isExempt = (container: Term): Term =>
      or(
        ...rules.map((rule) =>
          and(
            variables.define("isCoveredByExemption", this.covers(rule)),
            ...(["container", "image"] as const).map((key) =>
              matchesIfSet(rule[key], fieldOr(container, [key === "image" ? key : "name"], string(""))),
            ),
          ),
        ),
      );
    const kept = (containers: Term): Term =>
      mapped(containers, "container", (container) => ({ test: not(isExempt(container)), value: container }));
    const inPod = (template: readonly string[]): Term => {
      const path = [...template, "spec"];
      const kinds = POD_KINDS.filter((kind) => podPathOf(kind)?.join() === template.join());
      const below = (part: Term, depth: number): Term => {
        const step = path[depth];
        const fields = (): string[] => fieldsAt(kinds, path.slice(0, depth), this.profile);
        return step === undefined
          ? this.withChanged(part, CONTAINER_LISTS, kept, fields)
          : this.withChanged(part, [step], (value) => below(value, depth + 1), fields);
      };
      return below(holder, 0);
    };
    return ternary(equals(holder, NULL), holder, byPodPath(this.kinds, inPod, holder));
  }

  /** A struct in which those of the `keys` that are set are changed. */
  private withChanged(
    struct: Term,
    keys: readonly string[],
    change: (value: Term) => Term,
    fields: () => string[],
  ): Term {
    const isSet = (value: Term): Term => equals(value, NULL, "!=");
    if (hasTwoVariables(this.profile))
      return remapped(struct, (value, key) => ternary(and(isOneOf(key, keys), isSet(value)), change(value), value));
    return copyOf(struct, fields(), (own, key) => {
      if (!keys.includes(key)) return undefined;
      const changed = call("optional.of", "optional<dyn>", dyn(change(at(own, string(key)))));
      return ternary(isSet(tryAt(own, string(key))), changed, optionalAt(own, key));
    });
  }

  private covers({ kind, name, namespace, user, ownerKind, ownerName }: ExemptionRule): Term {
    const isOwner = (owner: Term): Term =>
      and(
        equals(tryAt(owner, string("kind")), string(ownerKind ?? "")),
        matchesIfSet(ownerName, fieldOr(owner, ["name"], string(""))),
      );
    return and(
      kind === undefined ? TRUE : equals(KIND_NAME, string(kind)),
      matchesIfSet(name, this.metadata("name")),
      matchesIfSet(namespace, this.namespace),
      matchesIfSet(user, USERNAME),
      ownerKind === undefined ? TRUE : exists(metadataField(this.subject, "ownerReferences", NONE), "owner", isOwner),
    );
  }

  private metadata(key: string): Term {
    return metadataField(this.subject, key, string(""));
  }
}

function matchesIfSet(pattern: string | undefined, value: Term): Term {
  return pattern === undefined ? TRUE : matches(value, pattern);
}

function selects({ matchLabels = {}, matchExpressions = [] }: LabelSelector = {}, labels: Term): Term {
  const label = (key: string): Term => tryAt(labels, string(key));
  return and(
    ...Object.entries(matchLabels).map(([key, value]) => equals(label(key), string(value))),
    ...matchExpressions.map(({ key, operator, values = [] }) => {
      const holds = operator.endsWith("In") ? isIn(label(key), fromJson(values)) : equals(label(key), NULL, "!=");
      return operator === "In" || operator === "Exists" ? holds : not(holds);
    }),
  );
}
