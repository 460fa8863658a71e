import { objectAt } from "../../kubernetes/review";
import { instanceName } from "../../model/link";
import { cached } from "../../model/output-cache";
import { managedByLabel } from "../../model/ownership";
import type { CompiledPolicy, PolicyInstance } from "../../model/policy";
import type { JsonObject } from "../../support/json";
import { celCode } from "./cel";
import { objectTermsOf } from "./constraint";
import { constraintKind, TERMS_PARAMETER } from "./names";
import type { GatekeeperOptions } from "./options";
import { SYNC_WAVES } from "./order";
import { linkedRego, separateRego, type TemplateRego } from "./rego";
import { structuralSchema } from "./structural-schema";
import { specialized, syncAnnotations } from "./sync";

const TITLE = "metadata.gatekeeper.sh/title";

/** CEL has no functions. Where writing out the calls makes it so much larger, it is slow to compile and to read. */
const MAX_CEL_TO_REGO = 1.25;

const sizeOf = (code: JsonObject): number => JSON.stringify(code).length;

/**
 * The template includes the Rego for selectors and exemptions only if one of the `instances` uses them. One for
 * library/ has no label, because pruning it would delete the Constraints that its user wrote.
 */
export function separateTemplate(
  policy: CompiledPolicy,
  instances: readonly PolicyInstance[],
  { typeGuard, engine, versions, cache }: GatekeeperOptions,
  isManaged = true,
): JsonObject {
  const terms = instances.flatMap((one) => (one.policy === policy ? (objectTermsOf(one) ?? []) : []));
  const takesTerms = terms.length > 0 || policy.match.includes("*");
  // Without a default at the root, a Constraint that has no `parameters` gets none of the other defaults.
  const schema = structuralSchema(takesTerms ? withTerms(policy.paramsSchema) : policy.paramsSchema);
  const openAPIV3Schema = schema.required === undefined ? { ...schema, default: {} } : schema;
  const annotations = { [TITLE]: policy.id, description: policy.description, ...syncAnnotations([policy], versions) };
  const code = cached(cache, ["separate template", policy, terms, typeGuard, engine], () => {
    const rego = regoCode(separateRego(policy, terms, typeGuard));
    const cel = engine === "cel" && !typeGuard && terms.length === 0 ? celCode(policy) : undefined;
    return cel && sizeOf(cel) <= MAX_CEL_TO_REGO * sizeOf(rego) ? cel : rego;
  });
  const labels = isManaged ? managedByLabel(instances) : undefined;
  return template(constraintKind(policy), annotations, code, { labels, validation: { openAPIV3Schema } });
}

export function linkedTemplate(
  kind: string,
  name: string,
  instances: readonly PolicyInstance[],
  { typeGuard, versions }: GatekeeperOptions,
): JsonObject {
  const annotations = {
    [TITLE]: name,
    description: instances.map((one) => `${instanceName(one)}: ${one.policy.description}\n`).join(""),
    ...syncAnnotations(instances.map(specialized), versions),
  };
  return template(kind, annotations, regoCode(linkedRego(name, instances, typeGuard)), {
    labels: managedByLabel(instances),
  });
}

function regoCode({ rego, libs }: TemplateRego): JsonObject {
  return { engine: "Rego", source: { version: "v1", rego, ...(libs.length > 0 && { libs }) } };
}

function template(
  kind: string,
  annotations: JsonObject,
  code: JsonObject,
  { labels, validation }: { readonly labels?: JsonObject; readonly validation?: JsonObject },
): JsonObject {
  return {
    apiVersion: "templates.gatekeeper.sh/v1",
    kind: "ConstraintTemplate",
    metadata: {
      name: kind.toLowerCase(),
      ...(labels && { labels }),
      annotations: { ...annotations, ...SYNC_WAVES.template },
    },
    spec: {
      crd: { spec: { names: { kind }, ...(validation && { validation }) } },
      targets: [{ target: "admission.k8s.gatekeeper.sh", code: [code] }],
    },
  };
}

function withTerms(schema: JsonObject): JsonObject {
  const terms = { type: "object", description: "The parts of the scope and the exemptions that the Rego applies." };
  return { ...schema, properties: { ...objectAt(schema, "properties"), [TERMS_PARAMETER]: terms } };
}
