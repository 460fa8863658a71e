// The `resourceRules` of a policy. The server tests them without CEL, so a request that they exclude costs nothing.
import { builtInKind, groupAndKind, pluralOf } from "../../kubernetes/kinds";
import { POD_SPEC_SUBRESOURCES, SCALE_KIND } from "../../kubernetes/vital-requests";
import type { PolicyInstance } from "../../model/policy";
import { groupedBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import { type Member, programForEphemeralContainers } from "./member";
import { requestTypesOf } from "./precondition";

interface Resource {
  readonly group: string;
  readonly resource: string;
}

interface Access extends Resource {
  readonly operation: string;
}

const core = (resource: string): Resource => ({ group: "", resource });
const POD_SUBRESOURCES = POD_SPEC_SUBRESOURCES.map((name) => core(`pods/${name}`));

/** The subresources that take each of these kinds. */
const SUBRESOURCES: ReadonlyMap<string, readonly Resource[]> = new Map([
  ["*", POD_SUBRESOURCES],
  ["Pod", POD_SUBRESOURCES],
  ["Binding", [core("pods/binding")]],
  ["authentication.k8s.io/TokenRequest", [core("serviceaccounts/token")]],
  ["policy/Eviction", [core("pods/eviction")]],
  [SCALE_KIND, [{ group: "*", resource: "*/scale" }]],
]);

/** Whether the rules pass only this kind. A custom kind's plural is unknown, so they pass its whole group. */
export function hasExactRules(key: string): boolean {
  return builtInKind(key) !== undefined || (key !== "*" && SUBRESOURCES.has(key));
}

function resourcesOf(key: string): Resource[] {
  const { group, kind } = groupAndKind(key);
  const own = builtInKind(key) ? [pluralOf(kind)] : hasExactRules(key) ? [] : ["*"];
  return [...own.map((resource) => ({ group, resource })), ...(SUBRESOURCES.get(key) ?? [])];
}

/** The server validates a Pod before any policy sees it. It is more lenient with a workload's template. */
export function leavesPodsToServer({ isApiServerRule = false, params }: PolicyInstance): boolean {
  return isApiServerRule && Object.keys(params).length === 0;
}

/** Whether a member can report nothing for these requests, although they have a kind that it matches. */
function isPointless(member: Member, { group, resource, operation }: Access): boolean {
  const { instance, policy } = member;
  const [name, subresource] = resource.split("/");
  if (group !== "" || name !== "pods" || (subresource && !POD_SPEC_SUBRESOURCES.includes(subresource))) return false;
  if (leavesPodsToServer(instance)) return true;
  if (!policy.immutable) return false;
  if (subresource === "ephemeralcontainers") return !programForEphemeralContainers(member);
  return subresource !== undefined || operation === "UPDATE";
}

function accessesOf(member: Member): Access[] {
  const accessesFor = (kind: string, operation: string): Access[] =>
    resourcesOf(kind).map((resource) => ({ ...resource, operation }));
  const all = member.kinds.flatMap((kind) => member.policy.operations.flatMap((one) => accessesFor(kind, one)));
  const needed = requestTypesOf(member)
    .flatMap(({ kind, operation }) => accessesFor(kind, operation))
    .filter((access) => !isPointless(member, access));
  // The server refuses a policy without rules.
  return needed.length > 0 ? needed : all;
}

const distinct = (values: readonly string[]): string[] => [...new Set(values)];

export function resourceRulesOf(members: readonly Member[]): JsonObject[] {
  const resources = groupedBy(members.flatMap(accessesOf), ({ group, resource }) => `${group} ${resource}`).map(
    (accesses) => ({ ...accesses[0], operations: distinct(accesses.map(({ operation }) => operation)).sort() }),
  );
  // Only Kubernetes has groups without a dot, and no two of those have a resource of the same name.
  const canShareRule = ({ group, resource }: Resource): boolean => !/[.*]/.test(group) && resource !== "*";
  const rules = groupedBy(resources, (one) => `${one.operations.join()} ${canShareRule(one) ? "" : `/${one.group}`}`);
  return rules.map((rule) => {
    const names = distinct(rule.map(({ resource }) => resource));
    return {
      apiGroups: distinct(rule.map(({ group }) => group)),
      apiVersions: ["*"],
      operations: rule[0].operations,
      // The server refuses a resource that is listed beside a wildcard which covers it.
      resources: names.includes("*") ? names.filter((name) => name === "*" || name.includes("/")) : names,
    };
  });
}
