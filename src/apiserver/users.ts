// The user names of service accounts, and the groups that the server adds to an impersonated user.

export interface User {
  readonly name: string;
  /** The groups given with `--as-group`. The server adds more, such as system:authenticated. */
  readonly groups: readonly string[];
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

export function accountGroupsOf({ namespace }: Account): string[] {
  return ["system:serviceaccounts", `system:serviceaccounts:${namespace}`];
}

/** The groups of a request that is made with `kubectl --as NAME --as-group GROUP...`. */
export function effectiveGroups(name: string, groups: readonly string[]): string[] {
  const account = accountOf(name);
  const own = account && groups.length === 0 ? accountGroupsOf(account) : groups;
  const isAnonymous = name === "system:anonymous" || groups.includes("system:unauthenticated");
  return [...new Set([...own, isAnonymous ? "system:unauthenticated" : "system:authenticated"])];
}
