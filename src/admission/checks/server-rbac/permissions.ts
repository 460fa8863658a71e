// What a role's rules allow.
import { type Json, valueAt } from "../../../support/json";
import { arrayAt } from "../../../kubernetes/review";

export const RBAC_GROUP = "rbac.authorization.k8s.io";

export interface Rule {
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

/** One verb on one thing. A "*" in it asks for the wildcard itself. */
export type Permission = ResourcePermission | { readonly verb: string; readonly url: string };

export function rulesOf(role: Json | undefined): Rule[] {
  return arrayAt(role, "rules").map((rule) => {
    // The server reads a null element as "", which among apiGroups is the core group.
    const strings = (field: keyof Rule): string[] =>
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

export function permissionsOf({ verbs, apiGroups, resources, resourceNames, nonResourceURLs }: Rule): Permission[] {
  const names = resourceNames.length > 0 ? resourceNames : [undefined];
  const targets = [
    ...apiGroups.flatMap((group) => resources.flatMap((resource) => names.map((name) => ({ group, resource, name })))),
    ...nonResourceURLs.map((url) => ({ url })),
  ];
  return targets.flatMap((target) => verbs.map((verb) => ({ verb, ...target })));
}

/** Whether the rule allows this, at least for some names. */
export function reaches(rule: Rule, permission: Permission): boolean {
  if (!lists(rule.verbs, permission.verb)) return false;
  if ("url" in permission) return rule.nonResourceURLs.some((pattern) => matchesUrl(pattern, permission.url));
  const { group, resource } = permission;
  const ofAnyResource = resource.replace(/^[^/]*\//, "*/");
  return lists(rule.apiGroups, group) && (lists(rule.resources, resource) || rule.resources.includes(ofAnyResource));
}

export function nameIn(permission: Permission): string | undefined {
  return "url" in permission ? undefined : permission.name;
}

/** What a permission is about, as kubectl writes it: `deployments.apps/scale`. */
export function targetText(permission: Permission): string {
  if ("url" in permission) return `the URL ${permission.url}`;
  const { group, resource } = permission;
  return group === "" ? resource : resource.replace(/(?=\/)|$/, () => `.${group}`);
}

function lists(values: readonly string[], value: string): boolean {
  return values.includes("*") || values.includes(value);
}

function matchesUrl(pattern: string, url: string): boolean {
  return pattern === url || (pattern.endsWith("*") && url.startsWith(pattern.replace(/(?<!\*)\*+$/, "")));
}
