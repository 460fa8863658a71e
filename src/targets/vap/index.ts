// Generates ValidatingAdmissionPolicies, which the API server evaluates itself.
import { Inexpressible } from "../../compiler/cel/lowering";
import { equals, string } from "../../compiler/cel/syntax";
import { Variables } from "../../compiler/cel/variables";
import { type CompiledPolicy, policiesOf, type PolicyInstance } from "../../model/policy";
import type { VapSettings } from "../../model/target";
import { groupBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import type { Enforcement } from "../../sdk";
import { foldedYamlText, yamlText } from "../yaml-text";
import { findingsOf } from "./findings";
import { matchingOf } from "./matching";
import { messageExpressionOf } from "./message";
import type { AdmissionObjects, AdmissionUnit } from "./unit";

export { type AdmissionObjects, type AdmissionUnit, findingsInMessage } from "./unit";

/** The objects for an instance, or the reason that it cannot be a ValidatingAdmissionPolicy. */
export type Admission = AdmissionObjects | { readonly obstacle: string };

export interface AdmissionUnits {
  readonly units: readonly AdmissionUnit[];
  /** The policies that are left out, each with the reason. */
  readonly obstacles: ReadonlyMap<CompiledPolicy, string>;
}

export interface VapOutput extends AdmissionUnits {
  /** The contents of each file, by path. */
  readonly files: ReadonlyMap<string, string>;
}

const API_VERSION = "admissionregistration.k8s.io/v1";
const ACTIONS: Readonly<Record<Enforcement, readonly string[]>> = {
  deny: ["Deny", "Audit"],
  warn: ["Warn", "Audit"],
  dryrun: ["Audit"],
};

/** A client-side apply copies the whole object into an annotation, and annotations are limited to 256 KiB. */
const MAX_BYTES = 250_000;

/** The name of an instance's ValidatingAdmissionPolicy, and of its binding. */
export function admissionName({
  policy,
  name = policy.id,
}: Pick<PolicyInstance, "name"> & { policy: { id: string } }): string {
  return `gatewright-${name}`;
}

export function admissionOf(instance: PolicyInstance): Admission {
  try {
    const policy = admissionPolicy(instance);
    const isTooLarge = Buffer.byteLength(JSON.stringify(policy)) > MAX_BYTES;
    return isTooLarge
      ? { obstacle: "CEL has no functions, and with each call written out it is too large to apply" }
      : { policy, binding: binding(instance) };
  } catch (error) {
    if (error instanceof Inexpressible) return { obstacle: error.message };
    throw error;
  }
}

/** What is installed for these instances. */
export function admissionUnits(instances: readonly PolicyInstance[], _settings: VapSettings): AdmissionUnits {
  const obstacles = new Map<CompiledPolicy, string>();
  const units = policiesOf(instances)
    .flatMap((policy) => instances.filter((instance) => instance.policy === policy))
    .flatMap((instance) => {
      const admission = admissionOf(instance);
      const [name, file] = [admissionName(instance), fileNameOf(instance.policy)];
      if (!("obstacle" in admission)) return [{ ...admission, name, file, instances: [instance], isLinked: false }];
      if (!obstacles.has(instance.policy)) obstacles.set(instance.policy, admission.obstacle);
      return [];
    });
  return { units: units.filter((unit) => !unit.instances.some(({ policy }) => obstacles.has(policy))), obstacles };
}

export function vapOutput(instances: readonly PolicyInstance[], settings: VapSettings = { link: false }): VapOutput {
  const { units, obstacles } = admissionUnits(instances, settings);
  const files = new Map<string, string>();
  for (const [file, inFile] of groupBy(units, (unit) => unit.file))
    files.set(file, inFile.flatMap(({ policy, binding }) => [policy, binding].map(foldedYamlText)).join("---\n"));
  const kustomization = { apiVersion: "kustomize.config.k8s.io/v1beta1", kind: "Kustomization" };
  if (files.size > 0) files.set("kustomization.yaml", yamlText({ ...kustomization, resources: [...files.keys()] }));
  return { files, units, obstacles };
}

function fileNameOf({ id }: CompiledPolicy): string {
  return id === "kustomization" ? `${id}.policy.yaml` : `${id}.yaml`;
}

function metadataOf(instance: PolicyInstance): JsonObject {
  return { name: admissionName(instance), labels: { "app.kubernetes.io/managed-by": "gatewright" } };
}

function admissionPolicy(instance: PolicyInstance): JsonObject {
  const { id, description, span } = instance.policy;
  const variables = new Variables();
  const findings = findingsOf(instance, variables);
  const [isValid, message] = [equals(findings, string("")), messageExpressionOf(findings)];
  const used = variables.usedBy([isValid]);
  return {
    apiVersion: API_VERSION,
    kind: "ValidatingAdmissionPolicy",
    metadata: { ...metadataOf(instance), annotations: { description, source: span.label } },
    spec: {
      // Fail closed on an error or an exceeded cost limit, unless the server enforces the same rule by itself.
      failurePolicy: instance.isApiServerRule ? "Ignore" : "Fail",
      ...matchingOf(instance),
      variables: used.map(({ name, expression }) => ({ name, expression })),
      validations: [
        {
          expression: isValid.code,
          messageExpression: message.code,
          message: `the request breaks ${id}`,
          reason: "Forbidden",
        },
      ],
    },
  };
}

function binding(instance: PolicyInstance): JsonObject {
  const namespaceSelector = instance.scope?.namespaceSelector as JsonObject | undefined;
  return {
    apiVersion: API_VERSION,
    kind: "ValidatingAdmissionPolicyBinding",
    metadata: metadataOf(instance),
    spec: {
      policyName: admissionName(instance),
      validationActions: ACTIONS[instance.enforcement],
      ...(namespaceSelector && { matchResources: { namespaceSelector } }),
    },
  };
}
