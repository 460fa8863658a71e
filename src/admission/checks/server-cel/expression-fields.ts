// Where each kind holds CEL, and what the server declares there.
import { type JsonObject, type JsonPath, stringAt } from "../../../support/json";
import { itemPaths, objectAt, nonEmptyStringAt } from "../../../kubernetes/review";
import type { Scope } from "../../../apiserver/cel/compilation";

export interface Site {
  readonly path: JsonPath;
  readonly source: string;
  readonly scope: Scope;
}

const KIND = ["group", "version", "kind"];
const RESOURCE = ["group", "version", "resource"];
const REQUEST = [
  ...["kind", "resource", "subResource", "requestKind", "requestResource", "requestSubResource"],
  ...["name", "namespace", "operation", "userInfo", "dryRun", "options"],
];
const ADMISSION_FIELDS: ReadonlyMap<string, readonly string[]> = new Map([
  ["request", REQUEST],
  ["request.kind", KIND],
  ["request.requestKind", KIND],
  ["request.resource", RESOURCE],
  ["request.requestResource", RESOURCE],
  ["request.userInfo", ["username", "uid", "groups", "extra"]],
  ["namespaceObject", ["metadata", "spec", "status"]],
]);
const ADMISSION: Scope = {
  variables: ["object", "oldObject", "request", "namespaceObject", "authorizer"],
  fields: ADMISSION_FIELDS,
};

const POLICY_HINTS = new Map([
  ["params", "set spec.paramKind"],
  ["variables", "declare them in spec.variables, and use them outside matchConditions"],
  ["authorizer", "a messageExpression cannot use it, so move that part to a variable"],
]);

const DEVICE: Scope = {
  variables: ["device"],
  fields: new Map([["device", ["driver", "attributes", "capacity"]]]),
  hasBind: true,
};

export const SITES: ReadonlyMap<string, (object: JsonObject) => Site[]> = new Map([
  ["admissionregistration.k8s.io/MutatingWebhookConfiguration", webhookSites],
  ["admissionregistration.k8s.io/ValidatingWebhookConfiguration", webhookSites],
  ["admissionregistration.k8s.io/ValidatingAdmissionPolicy", policySites],
  ["resource.k8s.io/DeviceClass", (object): Site[] => selectorSites(object, ["spec"])],
  ["resource.k8s.io/ResourceClaim", (object): Site[] => claimSites(object, ["spec"])],
  ["resource.k8s.io/ResourceClaimTemplate", (object): Site[] => claimSites(object, ["spec", "spec"])],
]);

/** None for a blank expression, which the field rules deny. */
function siteAt(object: JsonObject, path: JsonPath, scope: Scope): Site[] {
  const source = stringAt(object, ...path) ?? "";
  return source.trim() === "" ? [] : [{ path, source, scope }];
}

/** For the fields whose white space the server cuts off first, even such as CEL does not know. */
function trimmed(site: Site): Site {
  return { ...site, source: site.source.trim() };
}

function giving(type: "bool" | "string", scope: Scope): Scope {
  return { ...scope, result: { type, untyped: ["object", "oldObject", "params"] } };
}

function conditionSites(object: JsonObject, holder: JsonPath, scope: Scope): Site[] {
  return itemPaths(object, ...holder, "matchConditions")
    .flatMap((path) => siteAt(object, [...path, "expression"], giving("bool", scope)))
    .map(trimmed);
}

function webhookSites(configuration: JsonObject): Site[] {
  return itemPaths(configuration, "webhooks").flatMap((path) => conditionSites(configuration, path, ADMISSION));
}

function policySites(policy: JsonObject): Site[] {
  const params = objectAt(policy, "spec", "paramKind") ? ["params"] : [];
  const base: Scope = { ...ADMISSION, variables: [...ADMISSION.variables, ...params], hints: POLICY_HINTS };

  const declarations = itemPaths(policy, "spec", "variables");
  const names = declarations.map((path) => stringAt(policy, ...path, "name") ?? "");
  const seeing = (some: readonly string[]): Scope => ({
    ...base,
    variables: [...base.variables, "variables"],
    fields: new Map(ADMISSION_FIELDS).set("variables", some),
  });
  const full = names.length > 0 ? seeing(names) : base;
  const ofMessage = { ...full, variables: full.variables.filter((name) => name !== "authorizer") };
  return [
    ...conditionSites(policy, ["spec"], base),
    // A variable sees only those before it.
    ...declarations.flatMap((path, index) => siteAt(policy, [...path, "expression"], seeing(names.slice(0, index)))),
    ...itemPaths(policy, "spec", "validations").flatMap((path) => [
      ...siteAt(policy, [...path, "expression"], giving("bool", full)),
      ...siteAt(policy, [...path, "messageExpression"], giving("string", ofMessage)),
    ]),
    ...itemPaths(policy, "spec", "auditAnnotations")
      .flatMap((path) => siteAt(policy, [...path, "valueExpression"], giving("string", full)))
      .map(trimmed),
  ];
}

function claimSites(object: JsonObject, spec: JsonPath): Site[] {
  return itemPaths(object, ...spec, "devices", "requests")
    .flatMap((request) => [[...request, "exactly"], ...itemPaths(object, ...request, "firstAvailable")])
    .flatMap((demand) => selectorSites(object, demand));
}

/** Here a blank expression is a syntax error like any other. An empty one is left to the schema. */
function selectorSites(object: JsonObject, holder: JsonPath): Site[] {
  return itemPaths(object, ...holder, "selectors").flatMap((selector) => {
    const path = [...selector, "cel", "expression"];
    const source = nonEmptyStringAt(object, ...path);
    return source === undefined ? [] : [{ path, source, scope: DEVICE }];
  });
}
