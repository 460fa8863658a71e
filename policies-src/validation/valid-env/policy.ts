import { allContainers, type Container, definePolicy } from "gatewright";
import { checkDownwardReferences } from "../downward-api";
import { isEnabled } from "../feature-gates";
import { checkString, type Deny, type Validator } from "../field-checks";
import { configKeyError, dnsSubdomainError } from "../names";
import { checkOneOf, inContainer } from "../pod-fields";

/** fileKeyRef is missing because its feature gate is off, so the API server drops it. */
const VALUE_SOURCES = ["configMapKeyRef", "secretKeyRef", "fieldRef", "resourceFieldRef"] as const;
const KEY_SOURCES = ["configMapKeyRef", "secretKeyRef"] as const;
const BULK_SOURCES = ["configMapRef", "secretRef"] as const;

const FIELD_PATHS = [
  "metadata.name",
  "metadata.namespace",
  "metadata.uid",
  "spec.nodeName",
  "spec.serviceAccountName",
  "status.hostIP",
  "status.hostIPs",
  "status.podIP",
  "status.podIPs",
];

/**
 * Overlays and merged values easily leave a variable with two sources, or with a field that a Pod does not have. The
 * API server refuses the whole workload for it.
 *
 * ## What it denies
 *
 * - An invalid variable name or prefix.
 * - A `valueFrom` or `envFrom` entry that does not have exactly one source, and `value` together with `valueFrom`.
 * - An invalid ConfigMap or Secret reference, field path, resource or divisor.
 *
 * ## Details
 *
 * The API server drops `fileKeyRef`, whose feature gate is off. A variable that uses it is therefore denied unless it
 * has another source.
 */
export default definePolicy({
  id: "valid-env",
  description: "Each environment variable has a valid name and one valid source.",
  match: "Pod",
  immutable: true,
  check(pod, { deny, server }): void {
    const isRelaxed = isEnabled(server, "RelaxedEnvironmentVariableValidation");
    const nameError = (name: string): string | undefined =>
      isRelaxed ? variableNameError(name) : strictNameError(name);
    for (const container of allContainers(pod)) {
      checkEnv(deny, container, nameError);
      checkEnvFrom(deny, container, nameError);
    }
  },
});

function checkEnv(deny: Deny, container: Container, nameError: Validator<string>): void {
  for (const [index, variable] of (container.env ?? []).entries()) {
    checkString(deny, `${inContainer(container)}env[${index}]`, variable, "name", nameError);
    const { name, value, valueFrom } = variable;
    if (!valueFrom) continue;

    const subject = `${inContainer(container)}env "${name}"`;
    if (value) deny(`${subject} sets value and valueFrom; keep only one`, variable, "valueFrom");
    checkOneOf(deny, `${subject}: valueFrom`, valueFrom, VALUE_SOURCES);
    checkDownwardReferences(deny, `${subject}: `, valueFrom, FIELD_PATHS);
    for (const source of KEY_SOURCES) {
      const reference = valueFrom[source];
      if (reference && !reference.name) deny(`${subject}: ${source} has no name; add one`, reference, "name");
      checkString(deny, `${subject}: ${source}`, reference, "name", dnsSubdomainError);
      checkString(deny, `${subject}: ${source}`, reference, "key", configKeyError);
    }
  }
}

function checkEnvFrom(deny: Deny, container: Container, nameError: Validator<string>): void {
  for (const [index, entry] of (container.envFrom ?? []).entries()) {
    const field = `${inContainer(container)}envFrom[${index}]`;
    checkString(deny, field, entry, "prefix", nameError);
    checkOneOf(deny, field, entry, BULK_SOURCES);
    for (const source of BULK_SOURCES) {
      const reference = entry[source];
      if (reference && !reference.name) deny(`${field}.${source} has no name; add one`, reference, "name");
      checkString(deny, `${field}.${source}`, reference, "name", namePrefixError);
    }
  }
}

function variableNameError(name: string): string | undefined {
  return /^[ -<>-~]+$/.test(name) ? undefined : 'is not a variable name; use printable ASCII other than "="';
}

function strictNameError(name: string): string | undefined {
  if (/^[-._a-zA-Z][-._a-zA-Z0-9]*$/.test(name) && name !== "." && !name.startsWith("..")) return undefined;
  return 'is not a variable name before Kubernetes 1.32; use letters, digits, "_", "-" and ".", and start with a letter';
}

/** The API server validates these names like a generateName: it ignores a final "-" and the character before it. */
function namePrefixError(name: string): string | undefined {
  return dnsSubdomainError(name.length > 1 && name.endsWith("-") ? `${name.slice(0, -2)}a` : name);
}
