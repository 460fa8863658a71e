import { type CompiledPolicy, matchedKinds, type PolicyInstance } from "../../compiler/policy";
import type { JsonObject } from "../../json";
import { groupAndKind } from "../../kubernetes/kinds";
import { objectAt } from "../../kubernetes/review";
import { objectTermsOf, TERMS_PARAMETER } from "../scoped-findings";
import { termsOf } from "../../scope/terms";
import { gatekeeperRego } from "../rego-modules";
import { yamlText } from "../yaml-text";
import { constraintKind, refuseUnusableNames, templateName } from "./names";
import { structuralSchema } from "./structural-schema";
import { syncAnnotations, syncSet } from "./sync";

export { syncWarnings } from "./sync";

/** A template for each of `policies` and a Constraint for each of `instances`, by path, in the order to apply them. */
export function gatekeeperFiles(
  instances: readonly PolicyInstance[],
  policies: readonly CompiledPolicy[],
): Map<string, string> {
  refuseUnusableNames(policies);
  const objects = new Map<string, JsonObject>();
  const sync = syncSet(instances.map(({ policy }) => policy));
  if (sync !== undefined) objects.set("sync.yaml", sync);
  for (const policy of policies) objects.set(`templates/${policy.id}.yaml`, template(policy, instances));
  for (const instance of instances)
    objects.set(`constraints/${instance.name ?? instance.policy.id}.yaml`, constraint(instance));
  objects.set("kustomization.yaml", {
    apiVersion: "kustomize.config.k8s.io/v1beta1",
    kind: "Kustomization",
    resources: [...objects.keys()],
  });
  return new Map([...objects].map(([path, object]) => [path, yamlText(object)]));
}

function template(policy: CompiledPolicy, instances: readonly PolicyInstance[]): JsonObject {
  const terms = instances.flatMap((one) => (one.policy === policy ? (objectTermsOf(termsOf(one)) ?? []) : []));
  const { rego, libs } = gatekeeperRego(policy, terms);
  const source = { version: "v1", rego, ...(libs.length > 0 && { libs }) };
  // Without a default at the root, a Constraint that has no `parameters` gets none of the other defaults.
  const schema = structuralSchema(terms.length > 0 ? withTerms(policy.paramsSchema) : policy.paramsSchema);
  const openAPIV3Schema = schema.required === undefined ? { ...schema, default: {} } : schema;
  return {
    apiVersion: "templates.gatekeeper.sh/v1",
    kind: "ConstraintTemplate",
    metadata: {
      name: templateName(policy),
      annotations: {
        "metadata.gatekeeper.sh/title": policy.id,
        description: policy.description,
        ...syncAnnotations(policy),
      },
    },
    spec: {
      crd: { spec: { names: { kind: constraintKind(policy) }, validation: { openAPIV3Schema } } },
      targets: [{ target: "admission.k8s.gatekeeper.sh", code: [{ engine: "Rego", source }] }],
    },
  };
}

function withTerms(schema: JsonObject): JsonObject {
  const terms = { type: "object", description: "The label selector and the exemptions. gatewright writes this." };
  return { ...schema, properties: { ...objectAt(schema, "properties"), [TERMS_PARAMETER]: terms } };
}

function constraint(instance: PolicyInstance): JsonObject {
  const { policy, name = policy.id, enforcement, params, scope = {} } = instance;
  const { kinds, namespaces, excludedNamespaces, namespaceSelector } = scope;
  const places = Object.entries({ namespaces, excludedNamespaces, namespaceSelector }).filter(([, given]) => given);
  const terms = objectTermsOf(termsOf(instance));
  const parameters = { ...params, ...(terms && { [TERMS_PARAMETER]: terms as JsonObject }) };
  return {
    apiVersion: "constraints.gatekeeper.sh/v1beta1",
    kind: constraintKind(policy),
    metadata: { name },
    spec: {
      enforcementAction: enforcement,
      match: { kinds: byGroup(kinds ?? matchedKinds(policy)), ...(Object.fromEntries(places) as JsonObject) },
      ...(Object.keys(parameters).length > 0 && { parameters }),
    },
  };
}

function byGroup(keys: readonly string[]): JsonObject[] {
  const kindsByGroup = new Map<string, string[]>();
  for (const { group, kind } of keys.map(groupAndKind)) {
    kindsByGroup.set(group, [...(kindsByGroup.get(group) ?? []), kind]);
  }
  return [...kindsByGroup].map(([group, kinds]) => ({ apiGroups: [group], kinds }));
}
