// Finds the parameter objects of a binding. A policy is evaluated once for each.
import { NULL } from "../../apiserver/admission-policy/invocation";
import type { PartlyKnown } from "../../apiserver/cel";
import { kindOf } from "../../kubernetes/inventory";
import { nonEmptyStringAt, objectAt } from "../../kubernetes/review";
import { matchesSelector } from "../../kubernetes/selectors";
import { valueAt } from "../../support/json";
import type { AdmissionContext } from "../context";
import type { BoundHook } from "../webhooks/hooks";
import { asStored } from "./inputs";

export type Params =
  | { readonly is: "found"; readonly objects: readonly PartlyKnown[] }
  /** The server cannot use the binding for this request, and applies the policy's `failurePolicy`. */
  | { readonly is: "misconfigured"; readonly reason: string }
  | { readonly is: "unknown"; readonly reason: string };

export function paramsOf(
  { settings, binding }: Pick<BoundHook, "settings" | "binding">,
  requested: string | undefined,
  { after: cluster, listed, profile }: AdmissionContext,
): Params {
  const [paramKind, reference] = [objectAt(settings, "paramKind"), objectAt(binding, "spec", "paramRef")];
  if (!paramKind || !reference) return { is: "found", objects: [NULL] };
  const kind = kindOf(paramKind);
  const { namespaced, isKnown } = cluster.resourceOf(kind);
  const [name, written] = ["name", "namespace"].map((key) => nonEmptyStringAt(reference, key));
  const namespace = namespaced ? (written ?? requested) : undefined;
  if (isKnown && namespaced && namespace === undefined)
    return { is: "misconfigured", reason: "its paramRef names no namespace, and the object is in none" };
  if (!namespaced && written !== undefined)
    return { is: "misconfigured", reason: `its paramRef names a namespace, and a ${kind} is in none` };

  const found = cluster.list(kind).filter((object) => {
    // Without its CRD, an object that names no namespace may be of a cluster-scoped kind.
    const own = nonEmptyStringAt(object, "metadata", "namespace") ?? (isKnown ? "default" : namespace);
    if (namespaced && own !== namespace) return false;
    return name === undefined
      ? matchesSelector(objectAt(reference, "selector"), valueAt(object, "metadata", "labels"))
      : nonEmptyStringAt(object, "metadata", "name") === name;
  });
  if (found.length === 0) {
    const wanted = name === undefined ? `the ${kind} objects that its paramRef selects` : `the ${kind} "${name}"`;
    if (!listed.has(kind))
      return { is: "unknown", reason: `its parameters were not given (add ${wanted} with --cluster)` };
    if (reference.parameterNotFoundAction === "Deny")
      return { is: "misconfigured", reason: `the cluster lacks ${wanted}, and its parameterNotFoundAction is Deny` };
  }
  const whyDefaultsAreUnknown = isKnown
    ? undefined
    : `it reads a parameter that the CRD of ${kind} may give a default (give that with --cluster)`;
  return {
    is: "found",
    objects: found.map((object) => ({ ...asStored(object, cluster, profile), whyDefaultsAreUnknown })),
  };
}
