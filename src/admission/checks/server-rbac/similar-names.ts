// Detects names that are probably typing mistakes for other names.
import { stringAt } from "../../../support/json";
import { nonEmptyStringAt } from "../../../kubernetes/review";
import type { Cluster } from "../../../kubernetes/cluster";
import { type Account, accountOf, userNameOf } from "../../../apiserver/users";
import type { Rbac } from "../../../apiserver/rbac/rbac";
import type { Subject } from "../../../apiserver/rbac/subjects";

const MAX_MISTYPED = 2;

/** Whether two names differ only in case, in punctuation, or in up to two adjacent characters. */
export function areSimilar(one: string, other: string): boolean {
  const [a = "", b = ""] = [one, other].map((name) => name.toLowerCase().replace(/[-_.: ]/g, ""));
  const [shorter, longer] = [Math.min(a.length, b.length), Math.max(a.length, b.length)];
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return longer - start - end <= Math.min(MAX_MISTYPED, longer / 4);
}

/** Scores a grant to `other` as meant for `own`: 2 for a similar name, 1 for an account in its namespace, else 0. */
export function similarity(own: Subject, other: Subject): number {
  const [ownAccount, otherAccount] = [accountOf(own.name), accountOf(other.name)];
  const lastPart = ({ name }: Subject): string => name.replace(/^.*[:/]|@.*$/gs, "");
  // Every group of service accounts looks like the others, so only the whole name counts.
  const isSimilar =
    own.kind === "Group" ? areSimilar(own.name, other.name) : areSimilar(lastPart(own), lastPart(other));
  if (isSimilar) return 2;
  return Number(ownAccount !== undefined && ownAccount.namespace === otherAccount?.namespace);
}

/** Whether a user name looks like a service account's but does not have the required format. */
export function isMalformedAccount(userName: string): boolean {
  return accountOf(userName) === undefined && /^(system[:/])?(service[-_]?accounts?|sa)[:/]/i.test(userName);
}

/** A suggestion for a `--as` value that no binding names and that looks mistyped. */
export function mistypedUser(userName: string, cluster: Cluster, rbac: Rbac): string | undefined {
  if (rbac.grants.some(({ subject }) => subject.kind === "User" && subject.name === userName)) return undefined;
  const stored = cluster.list("ServiceAccount").map((account) => ({
    namespace: nonEmptyStringAt(account, "metadata", "namespace") ?? "default",
    name: stringAt(account, "metadata", "name") ?? "",
  }));
  const known = [...stored, ...rbac.grants.flatMap(({ subject }) => accountOf(subject.name) ?? [])];
  const suggestion = (account: Account): string => `did you mean --as ${userNameOf(account)}?`;

  const own = accountOf(userName);
  if (own) {
    if (known.some((account) => userNameOf(account) === userName)) return undefined;
    const isNear = ({ namespace, name }: Account): boolean =>
      (areSimilar(name, own.name) && areSimilar(namespace, own.namespace)) ||
      (name === own.namespace && namespace === own.name);
    const meant = known.find(isNear);
    return meant && `no such service account is known: ${suggestion(meant)}`;
  }

  const parts = userName.toLowerCase().split(/[:/]/);
  const [name, namespace] = parts.filter((part) => !/^(system|service[-_]?accounts?|sa)$/.test(part)).reverse();
  const meant =
    known.find((account) => account.name === name && account.namespace === (namespace ?? account.namespace)) ??
    (isMalformedAccount(userName) || areSimilar(parts[1] ?? "", "serviceaccount")
      ? { namespace: namespace ?? "NAMESPACE", name: name ?? "NAME" }
      : undefined);
  return meant && `to the server this name is an ordinary user, not a service account: ${suggestion(meant)}`;
}
