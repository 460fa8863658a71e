// Who a binding names, and who a user is.
import { type Json, stringAt } from "../../../support/json";
import { nonEmptyStringAt } from "../../../kubernetes/review";
import type { User } from "../../context";

export interface Subject {
  readonly kind: "User" | "Group";
  /** A service account is the user `system:serviceaccount:NAMESPACE:NAME`. */
  readonly name: string;
}

export interface Account {
  readonly namespace: string;
  readonly name: string;
}

const ACCOUNT_NAME = /^system:serviceaccount:([a-z0-9](?:[-a-z0-9]*[a-z0-9])?):([a-z0-9](?:[-.a-z0-9]*[a-z0-9])?)$/;

export function accountOf(userName: string): Account | undefined {
  const [, namespace, name] = ACCOUNT_NAME.exec(userName) ?? [];
  return namespace === undefined || name === undefined ? undefined : { namespace, name };
}

export function userNameOf({ namespace, name }: Account): string {
  return `system:serviceaccount:${namespace}:${name}`;
}

/** One of a binding's `subjects`. A service account that names no namespace is in the binding's. */
export function subjectOf(written: Json, bindingNamespace: string | undefined): Subject | undefined {
  const [kind, name] = [stringAt(written, "kind"), nonEmptyStringAt(written, "name")];
  if (name === undefined) return undefined;
  if (kind === "User" || kind === "Group") return { kind, name };
  const namespace = nonEmptyStringAt(written, "namespace") ?? bindingNamespace;
  if (kind !== "ServiceAccount" || namespace === undefined) return undefined;
  return { kind: "User", name: userNameOf({ namespace, name }) };
}

/** The user and the user's groups, with those that the server adds for `kubectl --as`. */
export function subjectsOf({ name, groups }: User): Subject[] {
  const account = accountOf(name);
  const own =
    account && groups.length === 0 ? ["system:serviceaccounts", `system:serviceaccounts:${account.namespace}`] : groups;
  const isAnonymous = name === "system:anonymous" || groups.includes("system:unauthenticated");
  const all = new Set([...own, isAnonymous ? "system:unauthenticated" : "system:authenticated"]);
  return [{ kind: "User", name }, ...[...all].map((group): Subject => ({ kind: "Group", name: group }))];
}

export function subjectText({ kind, name }: Subject): string {
  const account = kind === "User" ? accountOf(name) : undefined;
  return account ? `service account ${account.namespace}/${account.name}` : `${kind.toLowerCase()} "${name}"`;
}
