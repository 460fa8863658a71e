// A "hook" is a webhook or an admission policy. They share one type because the server matches both the same way.
import { type Json, type JsonObject, type JsonPath, stringAt, valueAt } from "../../support/json";
import { arrayAt, nonEmptyStringAt } from "../../kubernetes/review";
import type { Cluster } from "../../kubernetes/cluster";
import { isNewerThanModelled } from "../../kubernetes/profiles";
import { servedKindsOf, stockApisOf } from "../../kubernetes/profiles/apis";
import type { AdmissionContext } from "../context";

export interface Hook {
  /** The name that messages use for the hook. */
  readonly title: string;
  readonly isPolicy: boolean;
  readonly isValidating: boolean;
  /** Identifies the endpoint or policy that runs. Hooks with the same handler are interchangeable. */
  readonly handler: string;
  /** A webhook itself, or a policy's `spec`. */
  readonly settings: Json | undefined;
  /** The object that holds the selectors and rules. `path` leads to it within the configuration. */
  readonly criteria: Json | undefined;
  readonly path: JsonPath;
  readonly rules: readonly HookRule[];
}

export interface HookRule {
  readonly value: Json;
  readonly path: JsonPath;
}

/** A webhook, or a policy with one of its bindings. */
export interface BoundHook extends Hook {
  readonly binding?: JsonObject;
}

export const ADMISSION_GROUP = "admissionregistration.k8s.io";

/** The kinds are listed in the order in which the server calls them. */
const HOOK_KINDS = [
  "MutatingAdmissionPolicy",
  "MutatingWebhookConfiguration",
  "ValidatingAdmissionPolicy",
  "ValidatingWebhookConfiguration",
].map((kind) => `${ADMISSION_GROUP}/${kind}`);

export function isValidatingPolicy({ isPolicy, isValidating }: Hook): boolean {
  return isPolicy && isValidating;
}

export function isMutatingPolicy({ isPolicy, isValidating }: Hook): boolean {
  return isPolicy && !isValidating;
}

export function objectName(object: Json | undefined): string {
  return stringAt(object, "metadata", "name") ?? "";
}

/** The hooks that a webhook configuration or admission policy defines. Other kinds have none. */
export function hooksIn(kind: string, object: JsonObject): Hook[] {
  if (!HOOK_KINDS.includes(kind)) return [];
  const [kindName, name] = [kind.slice(ADMISSION_GROUP.length + 1), objectName(object)];
  const isValidating = kindName.startsWith("Validating");
  if (kindName.endsWith("Policy")) return [policyHookOf(`${kindName} "${name}"`, object.spec, isValidating)];
  const type = isValidating ? "validating" : "mutating";
  return arrayAt(object, "webhooks").map((settings, index) => ({
    title: `${type} webhook "${stringAt(settings, "name") ?? ""}" of "${name}"`,
    isPolicy: false,
    isValidating,
    handler: JSON.stringify([type, name, ...["url", "service"].map((key) => valueAt(settings, "clientConfig", key))]),
    settings,
    ...criteriaAt(object, ["webhooks", index], "rules"),
  }));
}

export function policyHookOf(title: string, spec: Json | undefined, isValidating: boolean): Hook {
  const criteria = criteriaAt({ spec: spec ?? null }, ["spec", "matchConstraints"], "resourceRules");
  return { title, isPolicy: true, isValidating, handler: title, settings: spec, ...criteria };
}

function criteriaAt(object: JsonObject, path: JsonPath, list: string): Pick<Hook, "criteria" | "path" | "rules"> {
  return {
    criteria: valueAt(object, ...path),
    path,
    rules: arrayAt(object, ...path, list).map((value, index) => ({ value, path: [...path, list, index] })),
  };
}

/** A cluster that has a MutatingAdmissionPolicy has switched that API on, unless its version cannot serve it at all. */
export function hooksInEffect({ after, profile }: Pick<AdmissionContext, "after" | "profile">): BoundHook[] {
  const canMutate = (): boolean =>
    isNewerThanModelled(profile) ||
    [servedKindsOf(profile), stockApisOf(profile).offByDefault].some((apis) =>
      Object.values(apis).some((kinds) => kinds.includes("MutatingAdmissionPolicy")),
    );
  return hooksOf(after, (kind) => !kind.endsWith("/MutatingAdmissionPolicy") || canMutate());
}

/** The hooks of a cluster, which excludes a policy without a binding. `isWanted` filters their configurations. */
export function hooksOf(cluster: Cluster, isWanted?: (kind: string, name: string) => boolean): BoundHook[] {
  return HOOK_KINDS.flatMap((kind) =>
    cluster
      .list(kind)
      .filter((object) => isWanted?.(kind, objectName(object)) ?? true)
      .flatMap((object) =>
        hooksIn(kind, object).flatMap((hook): BoundHook[] => {
          if (!hook.isPolicy) return [hook];
          const bindings = cluster
            .list(`${kind}Binding`)
            .filter((one) => nonEmptyStringAt(one, "spec", "policyName") === objectName(object));
          return bindings.map((binding) => ({ ...hook, binding }));
        }),
      ),
  );
}
