// Which of the types that a policy reads are certain once the API server has decoded the object.
import { builtInKind, groupAndKind } from "../../kubernetes/kinds";
import type { Program, Reads } from "../../model/ir/program";

const IN_EVERY_KIND = ["apiVersion", "kind", "metadata"];

export function anyRead(reads: Reads | undefined, holds: (part: Reads) => boolean): boolean {
  if (reads === undefined) return false;
  const parts = [...reads.fields.values(), reads.element, reads.rest, ...reads.arms.map((arm) => arm.reads)];
  return holds(reads) || parts.some((part) => anyRead(part, holds));
}

/** Whether an object that is read in this way may have only these fields. */
export function readsOnly(reads: Reads | undefined, fields: readonly string[]): boolean {
  if (reads === undefined) return true;
  return !reads.rest && reads.restKeys !== "all" && [...reads.fields.keys()].every((key) => fields.includes(key));
}

/** The API server never sends a null in a list or a map, and never omits a string that its schema requires. */
function mayLackField({ fields }: Reads, isSchemaKnown: boolean): boolean {
  return [...fields.values()].some(
    ({ absence, types }) => absence === "malformed" && !(isSchemaKnown && types.join() === "string"),
  );
}

/** A CRD's group always contains a dot, so a kind without one is built in, if only in an older Kubernetes. */
export function isBuiltIn(kind: string): boolean {
  return builtInKind(kind) !== undefined || !groupAndKind(kind).group.includes(".");
}

/** Whether the guard of these reads is sure to pass for any object of the kind that the server has accepted. */
export function isValidated(kind: string, reads: Reads | undefined): boolean {
  if (kind === "*") return readsOnly(reads, IN_EVERY_KIND);
  const isCurrent = builtInKind(kind) !== undefined;
  return isBuiltIn(kind) && !anyRead(reads, (part) => mayLackField(part, isCurrent));
}

export function areInputsValidated({ kind, reads }: Program): boolean {
  return isValidated(kind, reads.get("object")) && isValidated(kind, reads.get("oldObject"));
}
