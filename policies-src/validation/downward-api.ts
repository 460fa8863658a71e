/** References to a Pod's own fields and resources, which both environment variables and volumes can hold. */
import { milliUnits, type Quantity, units } from "gatewright";
import { checkString, type Deny } from "./field-checks";
import { qualifiedNameError } from "./names";

interface DownwardReferences {
  fieldRef?: { apiVersion?: string; fieldPath: string };
  resourceFieldRef?: { resource: string; divisor?: Quantity };
}

const RESOURCE = /^(limits|requests)\.((cpu|memory|ephemeral-storage)$|hugepages-)/;

/** 1E and 1Ei are beyond the safe integers, so `units` gives the largest of those for both. */
const DECIMAL_DIVISORS = [1e3, 1e6, 1e9, 1e12, 1e15, Number.MAX_SAFE_INTEGER];
const BINARY_DIVISORS = [2 ** 10, 2 ** 20, 2 ** 30, 2 ** 40, 2 ** 50, Number.MAX_SAFE_INTEGER];

/** `fieldPaths` are the fields that may be referenced, besides a single label or annotation. */
export function checkDownwardReferences(
  deny: Deny,
  where: string,
  { fieldRef, resourceFieldRef }: DownwardReferences,
  fieldPaths: string[],
): void {
  checkString(deny, `${where}fieldRef`, fieldRef, "apiVersion", (version) =>
    version === "v1" ? undefined : "is not a version of Pod; write v1, or leave it out",
  );
  checkString(deny, `${where}fieldRef`, fieldRef, "fieldPath", (path) => fieldPathError(path, fieldPaths));

  if (!resourceFieldRef) return;
  const { resource, divisor } = resourceFieldRef;
  if (!RESOURCE.test(resource)) {
    if (resource === "") return;
    deny(
      `${where}resourceFieldRef.resource "${resource}" is not on offer; write "limits." or "requests." and then cpu, memory, ephemeral-storage or hugepages-<size>`,
      resourceFieldRef,
      "resource",
    );
  } else if (divisor !== undefined && !isDivisor(divisor, resource.endsWith(".cpu"))) {
    const choices = resource.endsWith(".cpu") ? "1 or 1m" : "1, or one unit such as 1k, 1M, 1Ki or 1Mi";
    deny(
      `${where}resourceFieldRef.divisor ${divisor} does not suit ${resource}; use ${choices}`,
      resourceFieldRef,
      "divisor",
    );
  }
}

function fieldPathError(path: string, fieldPaths: string[]): string | undefined {
  if (/^metadata\.(labels|annotations)\['.*'\]$/.test(path)) {
    const key = path.slice(path.indexOf("['") + 2, -2);
    const error = qualifiedNameError(path.startsWith("metadata.labels") ? key : key.toLowerCase());
    return error === undefined ? undefined : `has a key that ${error}`;
  }
  // The API server still accepts spec.host, the old name of spec.nodeName.
  if (fieldPaths.includes(path === "spec.host" ? "spec.nodeName" : path)) return undefined;
  return `is not on offer here; use ${fieldPaths.join(", ")}, metadata.labels['key'] or metadata.annotations['key']`;
}

/** The API server compares the canonical form, which keeps the kind of suffix: 1024Ki is 1Mi, but 1024 is not 1Ki. */
function isDivisor(divisor: Quantity, ofCpu: boolean): boolean {
  const thousandths = milliUnits(divisor) ?? 0;
  if (thousandths === 0 || thousandths === 1000) return true;
  if (/[eE][-+]?\d/.test(String(divisor))) return false;
  if (ofCpu) return thousandths === 1;
  return (String(divisor).endsWith("i") ? BINARY_DIVISORS : DECIMAL_DIVISORS).includes(units(divisor) ?? 0);
}
