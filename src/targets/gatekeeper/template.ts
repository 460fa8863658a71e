import type { CompiledPolicy, PolicyInstance } from "../../model/policy";
import type { JsonObject } from "../../support/json";
import { objectAt } from "../../kubernetes/review";
import { scopeTermsOf } from "../../model/scope-terms";
import { objectTermsOf } from "../rego/scoped-findings";
import { constraintKind, templateName, TERMS_PARAMETER } from "./names";
import { SYNC_WAVES } from "./order";
import { gatekeeperRego } from "./rego";
import { structuralSchema } from "./structural-schema";
import { syncAnnotations, type Versions } from "./sync";

/** The template includes the Rego for selectors and exemptions only if one of the `instances` uses them. */
export function template(
  policy: CompiledPolicy,
  instances: readonly PolicyInstance[],
  versions?: Versions,
): JsonObject {
  const terms = instances.flatMap((one) => (one.policy === policy ? (objectTermsOf(scopeTermsOf(one)) ?? []) : []));
  const { rego, libs } = gatekeeperRego(policy, terms);
  const source = {
    version: "v1",
    rego,
    ...(libs.length > 0 && { libs }),
  };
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
        ...syncAnnotations(policy, versions),
        ...SYNC_WAVES.template,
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
