// The fields of each kind that hold CEL, and the variables that the server declares for each field.
import { type JsonObject, type JsonPath, stringAt } from "../../../support/json";
import { itemPaths, objectAt, nonEmptyStringAt } from "../../../kubernetes/review";
import type { Scope } from "../../../apiserver/cel/compilation";

export interface ExpressionField {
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

export const EXPRESSION_FIELDS: ReadonlyMap<string, (object: JsonObject) => ExpressionField[]> = new Map([
  ["admissionregistration.k8s.io/MutatingWebhookConfiguration", webhookFields],
  ["admissionregistration.k8s.io/ValidatingWebhookConfiguration", webhookFields],
  ["admissionregistration.k8s.io/ValidatingAdmissionPolicy", policyFields],
  ["resource.k8s.io/DeviceClass", (object): ExpressionField[] => selectorFields(object, ["spec"])],
  ["resource.k8s.io/ResourceClaim", (object): ExpressionField[] => claimFields(object, ["spec"])],
  ["resource.k8s.io/ResourceClaimTemplate", (object): ExpressionField[] => claimFields(object, ["spec", "spec"])],
]);

/** Skips a blank expression, because a library policy already denies it. */
function fieldAt(object: JsonObject, path: JsonPath, scope: Scope): ExpressionField[] {
  const source = stringAt(object, ...path) ?? "";
  return source.trim() === "" ? [] : [{ path, source, scope }];
}

/** The server trims some fields before compiling them, which also removes white space that CEL would refuse. */
function trimmed(field: ExpressionField): ExpressionField {
  return { ...field, source: field.source.trim() };
}

function returning(type: "bool" | "string", scope: Scope): Scope {
  return { ...scope, result: { type, untyped: ["object", "oldObject", "params"] } };
}

function conditionFields(object: JsonObject, parent: JsonPath, scope: Scope): ExpressionField[] {
  return itemPaths(object, ...parent, "matchConditions")
    .flatMap((path) => fieldAt(object, [...path, "expression"], returning("bool", scope)))
    .map(trimmed);
}

function webhookFields(configuration: JsonObject): ExpressionField[] {
  return itemPaths(configuration, "webhooks").flatMap((path) => conditionFields(configuration, path, ADMISSION));
}

function policyFields(policy: JsonObject): ExpressionField[] {
  const params = objectAt(policy, "spec", "paramKind") ? ["params"] : [];
  const base: Scope = { ...ADMISSION, variables: [...ADMISSION.variables, ...params], hints: POLICY_HINTS };

  const declarations = itemPaths(policy, "spec", "variables");
  const names = declarations.map((path) => stringAt(policy, ...path, "name") ?? "");
  const withVariables = (visible: readonly string[]): Scope => ({
    ...base,
    variables: [...base.variables, "variables"],
    fields: new Map(ADMISSION_FIELDS).set("variables", visible),
  });
  const full = names.length > 0 ? withVariables(names) : base;
  const messageScope = { ...full, variables: full.variables.filter((name) => name !== "authorizer") };
  return [
    ...conditionFields(policy, ["spec"], base),
    // A variable can use only the variables that are declared before it.
    ...declarations.flatMap((path, index) =>
      fieldAt(policy, [...path, "expression"], withVariables(names.slice(0, index))),
    ),
    ...itemPaths(policy, "spec", "validations").flatMap((path) => [
      ...fieldAt(policy, [...path, "expression"], returning("bool", full)),
      ...fieldAt(policy, [...path, "messageExpression"], returning("string", messageScope)),
    ]),
    ...itemPaths(policy, "spec", "auditAnnotations")
      .flatMap((path) => fieldAt(policy, [...path, "valueExpression"], returning("string", full)))
      .map(trimmed),
  ];
}

function claimFields(object: JsonObject, spec: JsonPath): ExpressionField[] {
  return itemPaths(object, ...spec, "devices", "requests")
    .flatMap((request) => [[...request, "exactly"], ...itemPaths(object, ...request, "firstAvailable")])
    .flatMap((option) => selectorFields(object, option));
}

/** In a device selector a blank expression is a syntax error. An empty one is left to server-schema. */
function selectorFields(object: JsonObject, parent: JsonPath): ExpressionField[] {
  return itemPaths(object, ...parent, "selectors").flatMap((selector) => {
    const path = [...selector, "cel", "expression"];
    const source = nonEmptyStringAt(object, ...path);
    return source === undefined ? [] : [{ path, source, scope: DEVICE }];
  });
}
