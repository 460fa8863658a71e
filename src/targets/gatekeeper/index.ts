import type { CompiledPolicy, PolicyInstance } from "../../compiler/policy";
import type { JsonObject } from "../../json";
import { groupAndKind, WORKLOAD_KINDS } from "../../kubernetes/kinds";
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
  for (const policy of policies) objects.set(`templates/${policy.id}.yaml`, template(policy));
  for (const instance of instances)
    objects.set(`constraints/${instance.name ?? instance.policy.id}.yaml`, constraint(instance));
  objects.set("kustomization.yaml", {
    apiVersion: "kustomize.config.k8s.io/v1beta1",
    kind: "Kustomization",
    resources: [...objects.keys()],
  });
  return new Map([...objects].map(([path, object]) => [path, yamlText(object)]));
}

function template(policy: CompiledPolicy): JsonObject {
  const { rego, libs } = gatekeeperRego(policy);
  const source = { version: "v1", rego, ...(libs.length > 0 && { libs }) };
  // Without a default at the root, a Constraint that has no `parameters` gets none of the other defaults.
  const schema = structuralSchema(policy.paramsSchema);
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

function constraint({ policy, name = policy.id, enforcement, params }: PolicyInstance): JsonObject {
  return {
    apiVersion: "constraints.gatekeeper.sh/v1beta1",
    kind: constraintKind(policy),
    metadata: { name },
    spec: {
      enforcementAction: enforcement,
      match: { kinds: matchedKinds(policy) },
      ...(Object.keys(params).length > 0 && { parameters: params }),
    },
  };
}

function matchedKinds({ match }: CompiledPolicy): JsonObject[] {
  const keys = new Set(match.flatMap((key) => (key === "Pod" ? [key, ...Object.keys(WORKLOAD_KINDS)] : [key])));
  const kindsByGroup = new Map<string, string[]>();
  for (const { group, kind } of [...keys].map(groupAndKind)) {
    kindsByGroup.set(group, [...(kindsByGroup.get(group) ?? []), kind]);
  }
  return [...kindsByGroup].map(([group, kinds]) => ({ apiGroups: [group], kinds }));
}
