// Whether each policy that is on applies in one namespace.
import type { JsonObject } from "../../support/json";
import { builtInKind } from "../../kubernetes/kinds";
import { objectAt } from "../../kubernetes/review";
import { matchesSelector } from "../../kubernetes/selectors";
import type { Exemption, LabelSelector } from "../../model/scope";
import { globsToPattern } from "../../model/scope-terms";
import { codeList } from "../../targets/docs/markdown";
import type { Catalogue, Instance } from "../catalogue/load";
import { controlsInForce, followsLabels, isControl } from "./pod-security";
import { exemptionEntryOf, selectorText } from "../catalogue/settings";

/** The one label that the server gives every Namespace. */
const NAME_LABEL = "kubernetes.io/metadata.name";

export interface Namespace {
  readonly name: string;
  /** This is undefined if the cluster state does not include the Namespace. */
  readonly object: JsonObject | undefined;
}

export interface Applicability {
  readonly instance: Instance;
  /** "maybe" depends on unknown labels. "not-requested" is a Pod Security control that the labels do not ask for. */
  readonly applies: "yes" | "maybe" | "no" | "not-requested";
  /** The reason for a "no", or the condition of a "maybe", in Markdown. */
  readonly because?: string;
  /** The exemptions that can match something in the namespace. */
  readonly exemptions: readonly Exemption[];
}

export async function applicabilitiesIn(namespace: Namespace, catalogue: Catalogue): Promise<Applicability[]> {
  const controls = catalogue.instances.filter((instance) => isControl(instance, catalogue));
  const inForce = await controlsInForce(controls, namespace.name, namespace.object);
  return catalogue.instances.map((instance): Applicability => {
    const exemptions = (instance.exemptions ?? []).filter((one) =>
      matchesGlob(namespace.name, exemptionEntryOf(one, catalogue).namespace),
    );
    const isUndecided = controls.includes(instance) && followsLabels(instance) && !namespace.object;
    if (controls.includes(instance) && !isUndecided && !inForce.has(instance)) {
      return { instance, exemptions, applies: "not-requested" };
    }
    const because = whyExcluded(instance, namespace);
    if (because !== undefined) return { instance, exemptions, applies: "no", because };

    const unknown = namespace.object
      ? ""
      : selectorText(filterSelector(instance.scope?.namespaceSelector, (key) => key !== NAME_LABEL));
    const conditions = [
      ...(unknown === "" ? [] : [`is labelled ${unknown}`]),
      ...(isUndecided ? ["has a Pod Security label that asks for them"] : []),
    ];
    return conditions.length > 0
      ? { instance, exemptions, applies: "maybe", because: `If the Namespace ${conditions.join(" and ")}` }
      : { instance, exemptions, applies: "yes" };
  });
}

function whyExcluded({ policy, scope = {} }: Instance, { name, object }: Namespace): string | undefined {
  const { kinds = policy.match, namespaces, excludedNamespaces = [], namespaceSelector } = scope;
  if (kinds.every((kind) => kind !== "Namespace" && builtInKind(kind)?.namespaced === false)) {
    return "About objects that have no namespace";
  }
  if (namespaces?.every((glob) => !matchesGlob(name, glob))) return `Only for the namespaces ${codeList(namespaces)}`;
  const excluding = excludedNamespaces.filter((glob) => matchesGlob(name, glob));
  if (excluding.length > 0) return `Not for the namespaces ${codeList(excluding)}`;
  const labels = { ...objectAt(object, "metadata", "labels"), [NAME_LABEL]: name };
  const decidable = filterSelector(namespaceSelector, (key) => object !== undefined || key === NAME_LABEL);
  return matchesSelector(decidable as JsonObject, labels)
    ? undefined
    : `Only for namespaces labelled ${selectorText(namespaceSelector)}`;
}

function filterSelector(selector: LabelSelector | undefined, isKept: (key: string) => boolean): LabelSelector {
  return {
    matchLabels: Object.fromEntries(Object.entries(selector?.matchLabels ?? {}).filter(([key]) => isKept(key))),
    matchExpressions: (selector?.matchExpressions ?? []).filter(({ key }) => isKept(key)),
  };
}

function matchesGlob(name: string, glob = "*"): boolean {
  return new RegExp(globsToPattern([glob]), "u").test(name);
}
