/**
 * What the Pod policies share. A missing or empty field that OpenAPI requires, and a value outside one of its enums, are
 * left to the schema check.
 */
import type { Container, ObjectMeta, Operation, PodSpec } from "gatewright";
import type { Deny } from "./field-checks";

/** Denies each item whose `key` has the value of an earlier item's. `field` names the list. */
export function checkUnique<Key extends string>(
  deny: Deny,
  field: string,
  items: Partial<Record<Key, string>>[] | undefined,
  key: Key,
): void {
  const values = (items ?? []).map((item) => item[key] ?? "");
  for (const [index, item] of (items ?? []).entries()) {
    if (isRepeatedString(values, index)) {
      deny(`${field}[${index}].${key} "${values[index] ?? ""}" is used twice; change or remove one`, item, key);
    }
  }
}

/** Whether the value at `index` is not empty, and occurs earlier too. */
export function isRepeatedString(values: string[], index: number): boolean {
  return values[index] !== "" && values.indexOf(values[index] ?? "") < index;
}

/** Denies an object that does not set exactly one of `choices`. `field` names the object. */
export function checkOneOf<Key extends string>(
  deny: Deny,
  field: string,
  holder: Partial<Record<Key, unknown>>,
  choices: readonly Key[],
): void {
  const chosen = choices.filter((key) => holder[key] !== undefined);
  if (chosen.length === 0) deny(`${field} needs one of ${choices.join(", ")}; add one`, holder);
  if (chosen.length > 1) deny(`${field} sets ${chosen.join(" and ")}; keep only one`, holder, chosen[1]);
}

/** The start of a message about one of the container's fields. */
export function inContainer({ name }: Container): string {
  return `container "${name}": `;
}

/** Ephemeral containers are left out, because they cannot have resources, ports or probes. */
export function scheduledContainers(spec: PodSpec): Container[] {
  return [...(spec.initContainers ?? []), ...spec.containers];
}

/** Whether the API server has already stored this Pod. A stored Pod may have fields that a new one cannot. */
export function isStoredPod(metadata: ObjectMeta, kind: string, operation: Operation): boolean {
  return kind === "Pod" && (operation === "UPDATE" || Boolean(metadata.uid));
}
