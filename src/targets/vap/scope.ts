// Exemptions, and the parts of a scope that a binding cannot express. src/engines/reference/scope.ts does the same.
import { exists, fieldOr, mapped, remapped } from "../../compiler/cel/macros";
import { matches } from "../../compiler/cel/numbers";
import {
  and,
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
import type { ExemptionRule, LabelSelector } from "../../model/scope";
import { isForContainers, type ScopeTerms, scopeTermsOf } from "../../model/scope-terms";
import type { Member } from "./member";
import {
  byPodPath,
  hasKind,
  isOneOf,
  KIND_NAME,
  metadataField,
  NONE,
  type PossibleKinds,
  submittedOn,
  USERNAME,
} from "./request";

const CONTAINER_LISTS = ["initContainers", "containers", "ephemeralContainers"];

export class ScopeWriter {
  private readonly terms: ScopeTerms;
  private readonly kinds: PossibleKinds;
  private readonly subject: Term;
  private readonly namespace: Term;

  constructor({ instance, kinds }: Member) {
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
    const inSpec = (spec: Term): Term =>
      remapped(spec, (value, key) => {
        const kept = mapped(value, "container", (container) => ({ test: not(isExempt(container)), value: container }));
        return ternary(and(isOneOf(key, CONTAINER_LISTS), equals(value, NULL, "!=")), kept, value);
      });
    const below = (part: Term, [step, ...rest]: readonly string[]): Term =>
      step === undefined
        ? inSpec(part)
        : remapped(part, (value, key) =>
            ternary(and(equals(key, string(step)), equals(value, NULL, "!=")), below(value, rest), value),
          );
    return ternary(
      equals(holder, NULL),
      holder,
      byPodPath(this.kinds, (path) => below(holder, [...path, "spec"]), holder),
    );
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
