// The subjects of bindings, and the subjects that a user matches.
import { type Json, stringAt } from "../../support/json";
import { nonEmptyStringAt } from "../../kubernetes/review";
import { accountOf, effectiveGroups, type User, userNameOf } from "../users";

export interface Subject {
  readonly kind: "User" | "Group";
  /** A service account is the user `system:serviceaccount:NAMESPACE:NAME`. */
  readonly name: string;
}

/** Reads an entry of a binding's `subjects`. A service account without a namespace is in the binding's. */
export function subjectOf(written: Json, bindingNamespace: string | undefined): Subject | undefined {
  const [kind, name] = [stringAt(written, "kind"), nonEmptyStringAt(written, "name")];
  if (name === undefined) return undefined;
  if (kind === "User" || kind === "Group") return { kind, name };
  const namespace = nonEmptyStringAt(written, "namespace") ?? bindingNamespace;
  if (kind !== "ServiceAccount" || namespace === undefined) return undefined;
  return { kind: "User", name: userNameOf({ namespace, name }) };
}

export function subjectsOf({ name, groups }: User): Subject[] {
  return [{ kind: "User", name }, ...effectiveGroups(name, groups).map((name): Subject => ({ kind: "Group", name }))];
}

export function subjectText({ kind, name }: Subject): string {
  const account = kind === "User" ? accountOf(name) : undefined;
  return account ? `service account ${account.namespace}/${account.name}` : `${kind.toLowerCase()} "${name}"`;
}
