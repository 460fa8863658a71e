// The fields of built-in kinds that hold CEL, what the server declares for each, and whether they compile.
import type { ServerProfile } from "../../kubernetes/profiles";
import { itemPaths, nonEmptyStringAt, objectAt } from "../../kubernetes/review";
import { type JsonObject, type JsonPath, stringAt } from "../../support/json";
import type { FieldError } from "../field-error";
import { AUTHORIZER_VARIABLES, REQUEST_VARIABLES } from "./admission-types";
import { readsVariable } from "./analysis";
import { compile, compileErrors } from "./compilation";
import { languageOf } from "./environment";
import { PATCH_TYPES } from "./library/patches";
import { QUANTITY } from "./library/quantities";
import { type PolicyVariable, variablesType } from "./policy-scope";
import type { Feature } from "./syntax/nodes";
import { ANY, BOOL, type CelType, DYN, mapOf, NULL, recordType, STRING } from "./types";

type Variables = ReadonlyMap<string, CelType>;

interface ExpressionField {
  readonly path: JsonPath;
  readonly source: string;
  readonly variables: Variables;
  /** Whether it can read the policy's variables that come before it. */
  readonly readsPolicyVariables?: boolean;
  /** The name of the policy's variable that it declares. */
  readonly declares?: string;
  readonly resultTypes?: readonly CelType[];
  readonly extensions?: readonly Feature[];
  readonly hints?: ReadonlyMap<string, string>;
}

type Rules = Omit<ExpressionField, "path" | "source">;

const WEBHOOK_VARIABLES: Variables = new Map([...REQUEST_VARIABLES, ...AUTHORIZER_VARIABLES]);

const POLICY_HINTS = new Map([
  ["params", "set spec.paramKind"],
  ["variables", "declare them in spec.variables, and use them outside matchConditions"],
  ["authorizer", "a messageExpression cannot use it, so move that part to a variable"],
]);

const DEVICE = recordType("kubernetes.DRADevice", {
  driver: STRING,
  attributes: mapOf(STRING, mapOf(STRING, ANY)),
  capacity: mapOf(STRING, mapOf(STRING, QUANTITY)),
});
const SELECTOR: Rules = {
  variables: new Map([["device", DEVICE]]),
  resultTypes: [BOOL, ANY],
  extensions: ["bindings", "semver"],
};

const FIELDS_BY_KIND: ReadonlyMap<string, (object: JsonObject) => ExpressionField[]> = new Map([
  ["admissionregistration.k8s.io/MutatingWebhookConfiguration", webhookFields],
  ["admissionregistration.k8s.io/ValidatingWebhookConfiguration", webhookFields],
  ["admissionregistration.k8s.io/MutatingAdmissionPolicy", policyFields],
  ["admissionregistration.k8s.io/ValidatingAdmissionPolicy", policyFields],
  ["resource.k8s.io/DeviceClass", (object): ExpressionField[] => selectorFields(object, ["spec"])],
  ["resource.k8s.io/ResourceClaim", (object): ExpressionField[] => claimFields(object, ["spec"])],
  ["resource.k8s.io/ResourceClaimTemplate", (object): ExpressionField[] => claimFields(object, ["spec", "spec"])],
]);

/** An expression that `existing` has in the same sort of field counts as stored. The server overlooks variables there. */
export function expressionErrors(
  kind: string,
  object: JsonObject,
  existing: JsonObject | undefined,
  profile: ServerProfile,
): FieldError[] {
  const fieldsOf = FIELDS_BY_KIND.get(kind);
  if (!fieldsOf) return [];
  const keyOf = ({ path, source }: ExpressionField): string =>
    [...path.filter((step) => typeof step === "string"), source].join();
  const stored = new Set(
    existing &&
      fieldsOf(existing)
        .filter(({ declares }) => declares === undefined)
        .map(keyOf),
  );
  let lastVariable: PolicyVariable | undefined;
  let hasUncheckedVariable = false;
  return fieldsOf(object).flatMap((field) => {
    const { path, source, declares, extensions, hints } = field;
    const variables = new Map(field.variables);
    if (field.readsPolicyVariables) variables.set("variables", variablesType(lastVariable));
    const environment = {
      language: languageOf({ profile, isStored: stored.has(keyOf(field)), extensions }),
      variables,
      hints,
    };
    const compilation = compile(source, environment, field.resultTypes);
    if (declares !== undefined) lastVariable = { name: declares, compilation, previous: lastVariable };
    // An error may only follow from the unknown type of a variable.
    if (hasUncheckedVariable && readsVariable(source, "variables")) return [];
    const errors = compileErrors(compilation, source, path, environment);
    hasUncheckedVariable ||= declares !== undefined && errors.some(({ level }) => level === "unchecked");
    return errors;
  });
}

/** Skips a blank expression, because a library policy already denies it. */
function fieldAt(object: JsonObject, path: JsonPath, rules: Rules): ExpressionField[] {
  const source = stringAt(object, ...path) ?? "";
  return source.trim() === "" ? [] : [{ ...rules, path, source }];
}

/** The server trims some fields before compiling them, which also removes white space that CEL would refuse. */
function trimmed(field: ExpressionField): ExpressionField {
  return { ...field, source: field.source.trim() };
}

function conditionFields(object: JsonObject, parent: JsonPath, rules: Rules): ExpressionField[] {
  return itemPaths(object, ...parent, "matchConditions")
    .flatMap((path) => fieldAt(object, [...path, "expression"], { ...rules, resultTypes: [BOOL] }))
    .map(trimmed);
}

function webhookFields(configuration: JsonObject): ExpressionField[] {
  return itemPaths(configuration, "webhooks").flatMap((path) =>
    conditionFields(configuration, path, { variables: WEBHOOK_VARIABLES }),
  );
}

/** The variables come before the expressions that read them. */
function policyFields(policy: JsonObject): ExpressionField[] {
  const params = objectAt(policy, "spec", "paramKind") ? [["params", DYN] as const] : [];
  const base: Rules = { variables: new Map([...WEBHOOK_VARIABLES, ...params]), hints: POLICY_HINTS };
  const declarations = itemPaths(policy, "spec", "variables");
  const full: Rules = { ...base, readsPolicyVariables: declarations.length > 0 };
  const message: Rules = { ...full, variables: new Map([...REQUEST_VARIABLES, ...params]), resultTypes: [STRING] };
  const within = (list: string, steps: JsonPath, rules: Rules): ExpressionField[] =>
    itemPaths(policy, "spec", list).flatMap((path) => fieldAt(policy, [...path, ...steps], rules));
  return [
    ...conditionFields(policy, ["spec"], base),
    ...declarations.flatMap((path) =>
      fieldAt(policy, [...path, "expression"], { ...full, declares: stringAt(policy, ...path, "name") ?? "" }),
    ),
    ...within("validations", ["expression"], { ...full, resultTypes: [BOOL] }),
    ...within("validations", ["messageExpression"], message),
    ...within("auditAnnotations", ["valueExpression"], { ...full, resultTypes: [STRING, NULL] }).map(trimmed),
    ...Object.entries(PATCH_TYPES).flatMap(([form, type]) =>
      within("mutations", [form, "expression"], { ...full, resultTypes: [type], extensions: ["patches"] }).map(trimmed),
    ),
  ];
}

function claimFields(object: JsonObject, spec: JsonPath): ExpressionField[] {
  return itemPaths(object, ...spec, "devices", "requests")
    .flatMap((request) => [request, [...request, "exactly"], ...itemPaths(object, ...request, "firstAvailable")])
    .flatMap((option) => selectorFields(object, option));
}

/** In a device selector a blank expression is a syntax error. An empty one is left to server-schema. */
function selectorFields(object: JsonObject, parent: JsonPath): ExpressionField[] {
  return itemPaths(object, ...parent, "selectors").flatMap((selector) => {
    const path = [...selector, "cel", "expression"];
    const source = nonEmptyStringAt(object, ...path);
    return source === undefined ? [] : [{ ...SELECTOR, path, source }];
  });
}
