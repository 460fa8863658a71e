// Finds mistakes that make a webhook or an admission policy match other objects than its author meant.
import { type Json, type JsonPath, stringAt, valueAt } from "../../../support/json";
import { BUILT_IN_KINDS, groupAndKind } from "../../../kubernetes/kinds";
import { podPathOf } from "../../../kubernetes/pods";
import { arrayAt, objectAt, reviewOf } from "../../../kubernetes/review";
import type { Cluster } from "../../../kubernetes/cluster";
import type { Hook, HookRule } from "../../webhooks/hooks";
import { NAME_LABEL, type HookRequest } from "../../webhooks/requests";
import { matchRules, ruleLists, resourcesOf } from "../../../apiserver/admission-policy/rules";
import { requirementsOf } from "../../webhooks/selectors";

export interface Mistake {
  /** The path within the configuration. */
  readonly path: JsonPath;
  /** What is wrong with the field at `path`, and how to fix it. */
  readonly text: string;
  /** A label that has no effect on a Namespace, because an objectSelector tests it. */
  readonly namespaceLabel?: string;
  affects(request: HookRequest): boolean;
}

interface KnownResource {
  readonly group: string;
  readonly kind: string;
  readonly plural: string;
}

const WELL_KNOWN_NAMESPACE_LABEL =
  /^(istio-injection|admission\.gatekeeper\.sh\/ignore|pod-security\.kubernetes\.io\/.*)$/;

export class WebhookLinter {
  private readonly resources: readonly KnownResource[];
  private readonly labelsOfNamespaces = new Set<string>();
  private readonly labelsOfOthers = new Set<string>();

  constructor(cluster: Cluster) {
    const custom = cluster
      .list("apiextensions.k8s.io/CustomResourceDefinition")
      .map((crd) => [stringAt(crd, "spec", "group"), stringAt(crd, "spec", "names", "kind")].join("/"));
    this.resources = [...Object.keys(BUILT_IN_KINDS), ...custom].map((key) => ({
      ...groupAndKind(key),
      plural: cluster.resourceOf(key).plural,
    }));
    for (const object of cluster.objects) {
      const kind = reviewOf(object)?.kind ?? "";
      const labels = {
        ...objectAt(object, "metadata", "labels"),
        ...objectAt(object, ...(podPathOf(kind) ?? []), "metadata", "labels"),
      };
      for (const key of Object.keys(labels))
        (kind === "Namespace" ? this.labelsOfNamespaces : this.labelsOfOthers).add(key);
    }
  }

  mistakesIn(hook: Hook): Mistake[] {
    return [
      ...hook.rules.flatMap((rule) => [...misplacedFields(hook, rule), ...this.unmatchableResources(hook, rule)]),
      ...this.namespaceLabels(hook),
    ];
  }

  private namespaceLabels({ criteria, path, rules }: Hook): Mistake[] {
    const values = rules.map(({ value }) => value);
    if (values.flatMap(resourcesOf).every(([resource]) => resource === "namespaces")) return [];
    const alsoOnNamespaces = requirementsOf(criteria, "namespaceSelector").map(({ key }) => key);
    return requirementsOf(criteria, "objectSelector")
      .filter(
        ({ key }) => key === NAME_LABEL || WELL_KNOWN_NAMESPACE_LABEL.test(key) || this.labelsOfNamespaces.has(key),
      )
      .filter(({ key }) => !this.labelsOfOthers.has(key) && !alsoOnNamespaces.includes(key))
      .map(({ key, path: inner }) => ({
        path: [...path, ...inner],
        text:
          `tests the label ${key}, which only Namespaces carry, but an objectSelector reads an object's own labels ` +
          "and never its namespace's; make it a namespaceSelector, or label the objects themselves",
        namespaceLabel: key,
        affects: (request) => request.namespace !== undefined && matchRules(values, criteria, request) !== "no",
      }));
  }

  private unmatchableResources({ criteria }: Hook, { value: rule, path }: HookRule): Mistake[] {
    const inGroups = this.resources.filter(({ group }) => ruleLists(rule, "apiGroups", group));
    // Any other group may have resources that are not known here.
    const knowsEveryGroup = arrayAt(rule, "apiGroups").every(
      (group) =>
        typeof group === "string" &&
        (/^(core|v1)$|\//.test(group) || Object.keys(BUILT_IN_KINDS).some((key) => groupAndKind(key).group === group)),
    );
    return resourcesOf(rule).flatMap(([written, subresource], index): Mistake[] => {
      if (inGroups.some(({ plural }) => plural === written)) return [];
      const isMeant = ({ kind, plural }: KnownResource): boolean =>
        [kind.toLowerCase(), plural].includes(written.toLowerCase());
      const misnamed = inGroups.find(isMeant);
      const misplaced = !misnamed && knowsEveryGroup ? this.resources.find(isMeant) : undefined;
      if (!misnamed && !misplaced && written === written.toLowerCase()) return [];
      const meant = misnamed ?? misplaced;
      const fix = misplaced
        ? `"${misplaced.plural}" is in the API group "${misplaced.group}", so add that to apiGroups`
        : `a rule takes the lower-case plural${meant ? `, so write "${meant.plural}"` : ""}`;
      const fixed = (request: HookRequest): Json => ({
        ...objectAt(rule),
        resources: [`${request.resource}/${subresource}`],
        ...(misplaced && { apiGroups: [misplaced.group] }),
      });
      return [
        {
          path: [...path, "resources", index],
          text: `is "${written}", which no request ever matches; ${fix}`,
          affects: (request) =>
            isMeant({ group: request.group, kind: request.kindName, plural: request.resource }) &&
            matchRules([fixed(request)], criteria, request) !== "no",
        },
      ];
    });
  }
}

function misplacedFields({ criteria, settings, isPolicy }: Hook, { value: rule, path }: HookRule): Mistake[] {
  const resources = resourcesOf(rule).map(([resource]) => (resource === "*" ? "resources" : resource));
  const all = `all ${[...new Set(resources)].join(" and ")}`;
  const consequences = {
    objectSelector: `the rule matches ${all}, whatever their labels`,
    namespaceSelector: `the rule matches ${all}, whatever their namespace`,
    matchConditions: `the rule matches ${all}, whatever the conditions say`,
    failurePolicy: "the default, Fail, applies",
    matchPolicy: "the default, Equivalent, applies",
    timeoutSeconds: "the default, 10, applies",
    reinvocationPolicy: "the default, Never, applies",
  };
  return Object.entries(consequences)
    .filter(([field]) => valueAt(rule, field) !== undefined)
    .map(([field, consequence]) => {
      const isAlsoInPlace = [criteria, settings].some((holder) => valueAt(holder, field) !== undefined);
      const isOfCriteria = field.endsWith("Selector") || field === "matchPolicy";
      const neighbour = isPolicy ? (isOfCriteria ? "resourceRules" : "matchConstraints") : "rules";
      return {
        path: [...path, field],
        text:
          "is no field of a rule: strict validation refuses it, and otherwise it is dropped, so that " +
          `${isAlsoInPlace ? "only the one outside the rule counts" : consequence}; move it out, next to "${neighbour}"`,
        affects: (request) => matchRules([rule], criteria, request) !== "no",
      };
    });
}
