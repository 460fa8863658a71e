// Validates a CustomResourceDefinition. Wrong types and missing fields are left to the OpenAPI validation.
import { isDeepStrictEqual } from "node:util";
import type { ServerProfile } from "../../../kubernetes/profiles";
import { isEnabled } from "../../../kubernetes/profiles/apis";
import { type Json, type JsonObject, type JsonPath, stringAt, valueAt } from "../../../support/json";
import { arrayAt, objectAt, nonEmptyStringAt } from "../../../kubernetes/review";
import { memoized } from "../../../support/memo";
import { isDns1035Label, isDnsSubdomain } from "../../cel/syntax/strings";
import { type FieldError, errorAt, errorIf, quoted } from "../../field-error";
import { Schema } from "../schema";
import { ruleCompilationErrors } from "./rule-compilation";
import { selectableFieldErrors } from "./selectable-fields";
import { structureErrors } from "./structure";

const APPROVAL = ["metadata", "annotations", "api-approved.kubernetes.io"];
const LABEL_FORM = "at most 63 lower-case letters, digits and '-', starting with a letter";
const COLUMN_TYPES = ["integer", "number", "string", "boolean", "date"];
const COLUMN_FORMATS = ["int32", "int64", "float", "double", "byte", "date", "date-time", "password"];

export function definitionErrors(
  definition: JsonObject,
  existing: JsonObject | undefined,
  profile: ServerProfile,
): FieldError[] {
  const keepsUnknown = (crd: Json | undefined): boolean => valueAt(crd, "spec", "preserveUnknownFields") === true;
  return [
    ...nameErrors(definition),
    ...approvalErrors(definition, existing),
    ...choiceErrors(definition, ["spec", "scope"], ["Namespaced", "Cluster"]),
    ...errorIf(
      keepsUnknown(definition) && !keepsUnknown(existing),
      ["spec", "preserveUnknownFields"],
      "cannot be true; set x-kubernetes-preserve-unknown-fields in the schema instead",
    ),
    ...versionListErrors(definition),
    ...allVersionErrors(definition).flatMap((errors, at) =>
      // Like the server, this compiles rules only in a schema that is valid.
      errors.length > 0 ? errors : versionRuleErrors(definition, at, existing, profile),
    ),
    ...(isEnabled(profile, "CustomResourceFieldSelectors") ? arrayAt(definition, "spec", "versions") : []).flatMap(
      (version, at) => selectableFieldErrors(version, ["spec", "versions", at]),
    ),
    ...conversionErrors(definition),
  ];
}

/** Memoized, because schemas can be megabytes long and are checked again with each overlay or release. */
const allVersionErrors = memoized(
  (definition: JsonObject) =>
    arrayAt(definition, "spec", "versions").map((_, at) => versionErrors(definition, ["spec", "versions", at])),
  new WeakMap(),
);

function versionRuleErrors(
  definition: JsonObject,
  at: number,
  existing: JsonObject | undefined,
  profile: ServerProfile,
): FieldError[] {
  const schemaOf = (version: Json | undefined): Schema | undefined => Schema.at(version, "schema", "openAPIV3Schema");
  const [version, before] = [valueAt(definition, "spec", "versions", at), arrayAt(existing, "spec", "versions")];
  const [schema, old] = [version, before.find((one) => valueAt(one, "name") === valueAt(version, "name"))].map(
    schemaOf,
  );
  if (!schema) return [];
  const stored = { schemas: before.flatMap((one) => schemaOf(one) ?? []), isUnchanged: isDeepStrictEqual(schema, old) };
  return ruleCompilationErrors(schema, ["spec", "versions", at, "schema", "openAPIV3Schema"], stored, profile);
}

/** Validates a string if it is set. The server reads "" in a field as unset, and null in a list as "". */
function stringErrors(root: Json, path: JsonPath, isValid: (text: string) => boolean, wanted: string): FieldError[] {
  const isEmptyItem = typeof path.at(-1) === "number" && (valueAt(root, ...path) ?? "") === "";
  const text = isEmptyItem ? "" : nonEmptyStringAt(root, ...path);
  return text === undefined ? [] : errorIf(!isValid(text), path, `cannot be ${quoted(text)}; use ${wanted}`);
}

function choiceErrors(root: Json, path: JsonPath, choices: readonly string[]): FieldError[] {
  return stringErrors(root, path, (text) => choices.includes(text), `one of: ${choices.join(", ")}`);
}

function nameErrors(definition: JsonObject): FieldError[] {
  const names = ["spec", "names"];
  const [group, plural, kind] = [
    ["spec", "group"],
    [...names, "plural"],
    [...names, "kind"],
  ].map((path) => nonEmptyStringAt(definition, ...path));
  const fullName = group === undefined || plural === undefined ? undefined : `${plural}.${group}`;
  const listed = ["shortNames", "categories"].flatMap((list) =>
    arrayAt(definition, ...names, list).map((_, at) => [list, at]),
  );
  return [
    ...stringErrors(
      definition,
      ["metadata", "name"],
      (name) => name === (fullName ?? name),
      `"${fullName ?? ""}", the plural and the group`,
    ),
    ...stringErrors(
      definition,
      ["spec", "group"],
      (text) => isDnsSubdomain(text) && text.includes("."),
      "a lower-case domain with a dot",
    ),
    ...[["plural"], ["singular"], ...listed].flatMap((path) =>
      stringErrors(definition, [...names, ...path], isDns1035Label, LABEL_FORM),
    ),
    ...["kind", "listKind"].flatMap((field) =>
      stringErrors(
        definition,
        [...names, field],
        (text) => isDns1035Label(text.toLowerCase()),
        "letters and digits, starting with a letter",
      ),
    ),
    ...stringErrors(definition, [...names, "listKind"], (text) => text !== kind, "a name other than the kind"),
  ];
}

/** An update that leaves the approval annotation unchanged is allowed. */
function approvalErrors(definition: JsonObject, existing: JsonObject | undefined): FieldError[] {
  const group = stringAt(definition, "spec", "group") ?? "";
  const approval = nonEmptyStringAt(definition, ...APPROVAL);
  if (!/(^|\.)(k8s|kubernetes)\.io$/.test(group) || /^(unapproved|[a-z][\w+.-]*:\/\/[^/])/i.test(approval ?? ""))
    return [];
  if (existing && (approval === undefined || approval === nonEmptyStringAt(existing, ...APPROVAL))) return [];
  const fix =
    'use a group of your own, or set it to the URL of the approval or to a text that starts with "unapproved"';
  return [errorAt(APPROVAL, `must approve of the group ${group}, which Kubernetes reserves; ${fix}`)];
}

function versionListErrors(definition: JsonObject): FieldError[] {
  const path = ["spec", "versions"];
  const versions = arrayAt(definition, ...path);
  const stored = versions.filter((version) => valueAt(version, "storage") === true).length;
  const names = versions.map((version) => nonEmptyStringAt(version, "name"));
  return [
    ...errorIf(
      versions.length > 0 && stored !== 1,
      path,
      `has ${stored} storage versions; set "storage: true" on exactly one`,
    ),
    ...names.flatMap((name, at) =>
      errorIf(
        name !== undefined && names.indexOf(name) < at,
        [...path, at, "name"],
        `repeats ${quoted(name ?? "")}; list each version once`,
      ),
    ),
  ];
}

function versionErrors(definition: JsonObject, path: JsonPath): FieldError[] {
  const version = objectAt(definition, ...path);
  if (!version) return [];
  const schemaPath = [...path, "schema", "openAPIV3Schema"];
  const schema = Schema.at(version, "schema", "openAPIV3Schema");
  const scalePath = (field: string, ...roots: string[]): FieldError[] =>
    stringErrors(
      definition,
      [...path, "subresources", "scale", field],
      (text) => roots.some((root) => text.startsWith(root)),
      `a path that starts with ${roots.map(quoted).join(" or ")}`,
    );
  return [
    ...stringErrors(definition, [...path, "name"], isDns1035Label, LABEL_FORM),
    ...errorIf(
      valueAt(version, "deprecationWarning") !== undefined && version.deprecated !== true,
      [...path, "deprecationWarning"],
      'is only for a deprecated version; set "deprecated: true" or remove it',
    ),
    ...errorIf(version.deprecationWarning === "", [...path, "deprecationWarning"], "is empty; fill it in or remove it"),
    ...(schema
      ? structureErrors(schema, schemaPath)
      : [
          errorAt(
            schemaPath,
            'is required; to allow any field, use "type: object" with "x-kubernetes-preserve-unknown-fields: true"',
          ),
        ]),
    ...scalePath("specReplicasPath", ".spec."),
    ...scalePath("statusReplicasPath", ".status."),
    ...scalePath("labelSelectorPath", ".spec.", ".status."),
    ...arrayAt(version, "additionalPrinterColumns").flatMap((_, at) => {
      const column = [...path, "additionalPrinterColumns", at];
      return [
        ...choiceErrors(definition, [...column, "type"], COLUMN_TYPES),
        ...choiceErrors(definition, [...column, "format"], COLUMN_FORMATS),
        ...stringErrors(
          definition,
          [...column, "jsonPath"],
          (text) => text.startsWith("."),
          "a path that starts with a dot",
        ),
      ];
    }),
  ];
}

function conversionErrors(definition: JsonObject): FieldError[] {
  const path = ["spec", "conversion"];
  const isWebhook = stringAt(definition, ...path, "strategy") === "Webhook";
  const clientPath = [...path, "webhook", "clientConfig"];
  const versionsPath = [...path, "webhook", "conversionReviewVersions"];
  const versions = arrayAt(definition, ...versionsPath);
  const targets = ["url", "service"].filter((field) => valueAt(definition, ...clientPath, field) !== undefined);
  return [
    ...choiceErrors(definition, [...path, "strategy"], ["None", "Webhook"]),
    ...errorIf(
      isWebhook && targets.length !== 1,
      clientPath,
      "must say where the webhook is; set either url or service",
    ),
    ...errorIf(
      !isWebhook && targets.length > 0,
      clientPath,
      'is only for a webhook; set "strategy: Webhook" or remove it',
    ),
    ...stringErrors(definition, [...clientPath, "url"], (url) => /^https:\/\//i.test(url), "an https URL"),
    ...errorIf(valueAt(definition, ...clientPath, "url") === "", [...clientPath, "url"], "is empty; use an https URL"),
    ...versions.flatMap((version, at) => [
      ...stringErrors(definition, [...versionsPath, at], isDns1035Label, LABEL_FORM),
      ...errorIf(versions.indexOf(version) < at, [...versionsPath, at], "is there twice; remove one"),
    ]),
    ...errorIf(
      versions.length > 0 && !versions.includes("v1") && !versions.includes("v1beta1"),
      versionsPath,
      "lists no version that the API server speaks; add v1",
    ),
  ];
}
