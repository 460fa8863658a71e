// What a precondition requires of an object's own metadata, in forms that the cluster matches without running code.
import { type Field, fieldsIn, type Precondition, type Requirement, requirementOf } from "./precondition";
import type { LabelSelector } from "./scope";

export interface RequiredMetadata {
  readonly labels?: LabelSelector;
  /** The object has one of these. Each is a DNS label, so it is neither a wildcard nor refused in a selector. */
  readonly namespaces?: string[];
  readonly names?: string[];
}

const DNS_LABEL = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;
const LABEL_VALUE = /^[A-Za-z0-9]([-\w.]{0,61}[A-Za-z0-9])?$/;
const MAX_PREFIX_LENGTH = 253;

/** `isOnlyForPods` says that no workload is matched, whose template's labels would not be its own. */
export function requiredMetadata(condition: Precondition, isOnlyForPods: boolean): RequiredMetadata {
  const isOwn = ({ root }: Field): boolean => root === "object" || (root === "pod" && isOnlyForPods);
  const requiredAt = (...path: string[]): Requirement | undefined =>
    requirementOf(
      condition,
      (field) => isOwn(field) && JSON.stringify(field.keys) === JSON.stringify(["metadata", ...path]),
    );
  const keys = new Set(
    fieldsIn(condition).flatMap((field) => (field.keys[1] === "labels" ? (field.keys[2] ?? []) : [])),
  );
  const matchExpressions = [...keys]
    .filter(isLabelKey)
    .flatMap((key): NonNullable<LabelSelector["matchExpressions"]> => {
      const required = requiredAt("labels", key);
      const values = valuesOf(required, LABEL_VALUE);
      return values ? [{ key, operator: "In", values }] : required ? [{ key, operator: "Exists" }] : [];
    });
  return {
    labels: matchExpressions.length > 0 ? { matchExpressions } : undefined,
    namespaces: valuesOf(requiredAt("namespace"), DNS_LABEL),
    names: valuesOf(requiredAt("name"), DNS_LABEL),
  };
}

function valuesOf(required: Requirement | undefined, syntax: RegExp): string[] | undefined {
  return typeof required === "object" && required.every((value) => syntax.test(value)) ? [...required] : undefined;
}

function isLabelKey(key: string): boolean {
  const [name = "", prefix, ...more] = key.split("/").reverse();
  const isPrefix = (domain: string): boolean =>
    domain.length <= MAX_PREFIX_LENGTH && domain.split(".").every((part) => DNS_LABEL.test(part));
  return LABEL_VALUE.test(name) && more.length === 0 && (prefix === undefined || isPrefix(prefix));
}
