// The rules of a role, and the permissions that they grant.
import { type Json, valueAt } from "../../support/json";
import { arrayAt } from "../../kubernetes/review";

export const RBAC_GROUP = "rbac.authorization.k8s.io";

export interface RbacRule {
  readonly verbs: readonly string[];
  readonly apiGroups: readonly string[];
  readonly resources: readonly string[];
  readonly resourceNames: readonly string[];
  readonly nonResourceURLs: readonly string[];
}

export interface ResourcePermission {
  readonly verb: string;
  readonly group: string;
  /** A plural, or "plural/subresource". */
  readonly resource: string;
  /** Undefined for every name. A request without a name, such as a create, has "". */
  readonly name?: string | undefined;
}

/** One verb on one resource or URL. A "*" here requires a rule that has the wildcard too. */
export type Permission = ResourcePermission | { readonly verb: string; readonly url: string };

export function rulesOf(role: Json | undefined): RbacRule[] {
  return arrayAt(role, "rules").map((rule) => {
    // The server reads a null element as "", which among apiGroups is the core group.
    const strings = (field: keyof RbacRule): string[] =>
      arrayAt(rule, field)
        .map((item) => valueAt(item) ?? "")
        .filter((item) => typeof item === "string");
    return {
      verbs: strings("verbs"),
      apiGroups: strings("apiGroups"),
      resources: strings("resources"),
      resourceNames: strings("resourceNames"),
      nonResourceURLs: strings("nonResourceURLs"),
    };
  });
}

export function permissionsOf({ verbs, apiGroups, resources, resourceNames, nonResourceURLs }: RbacRule): Permission[] {
  const names = resourceNames.length > 0 ? resourceNames : [undefined];
  const targets = [
    ...apiGroups.flatMap((group) => resources.flatMap((resource) => names.map((name) => ({ group, resource, name })))),
    ...nonResourceURLs.map((url) => ({ url })),
  ];
  return targets.flatMap((target) => verbs.map((verb) => ({ verb, ...target })));
}

/** Whether the rule allows the permission, ignoring resourceNames. */
export function ruleMatches(rule: RbacRule, permission: Permission): boolean {
  if (!listsOrWildcard(rule.verbs, permission.verb)) return false;
  if ("url" in permission) return rule.nonResourceURLs.some((pattern) => matchesUrl(pattern, permission.url));
  const { group, resource } = permission;
  const ofAnyResource = resource.replace(/^[^/]*\//, "*/");
  return (
    listsOrWildcard(rule.apiGroups, group) &&
    (listsOrWildcard(rule.resources, resource) || rule.resources.includes(ofAnyResource))
  );
}

export function nameIn(permission: Permission): string | undefined {
  return "url" in permission ? undefined : permission.name;
}

/** The resource or URL of a permission, as kubectl writes it: `deployments.apps/scale`. */
export function targetText(permission: Permission): string {
  if ("url" in permission) return `the URL ${permission.url}`;
  const { group, resource } = permission;
  return group === "" ? resource : resource.replace(/(?=\/)|$/, () => `.${group}`);
}

function listsOrWildcard(values: readonly string[], value: string): boolean {
  return values.includes("*") || values.includes(value);
}

function matchesUrl(pattern: string, url: string): boolean {
  return pattern === url || (pattern.endsWith("*") && url.startsWith(pattern.replace(/(?<!\*)\*+$/, "")));
}
