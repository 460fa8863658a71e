// What the server refuses in a CustomResourceDefinition. Wrong types and missing fields are left to the built-in schema.
import { type Json, type JsonObject, type JsonPath, stringAt, valueAt } from "../../../support/json";
import { arrayAt, objectAt, nonEmptyStringAt } from "../../../kubernetes/review";
import { memoized } from "../../../support/memo";
import { isDns1035Label, isDnsSubdomain } from "../../cel/syntax/strings";
import { type FieldError, problemAt, problemIf, shown } from "../../field-error";
import { Schema } from "../schema";
import { structureProblems } from "./structure";

const APPROVAL = ["metadata", "annotations", "api-approved.kubernetes.io"];
const LABEL_FORM = "at most 63 lower-case letters, digits and '-', starting with a letter";
const COLUMN_TYPES = ["integer", "number", "string", "boolean", "date"];
const COLUMN_FORMATS = ["int32", "int64", "float", "double", "byte", "date", "date-time", "password"];
const MAX_ANNOTATION_BYTES = 256 * 1024;

export function definitionProblems(definition: JsonObject, existing: JsonObject | undefined): FieldError[] {
  const keepsUnknown = (crd: Json | undefined): boolean => valueAt(crd, "spec", "preserveUnknownFields") === true;
  return [
    ...nameProblems(definition),
    ...approvalProblems(definition, existing),
    ...choiceProblems(definition, ["spec", "scope"], ["Namespaced", "Cluster"]),
    ...problemIf(
      keepsUnknown(definition) && !keepsUnknown(existing),
      ["spec", "preserveUnknownFields"],
      "cannot be true; set x-kubernetes-preserve-unknown-fields in the schema instead",
    ),
    ...versionListProblems(definition),
    ...problemsOfVersions(definition),
    ...conversionProblems(definition),
    ...sizeWarnings(definition),
  ];
}

/** Schemas can take megabytes, and each overlay or release that is checked with them is another deploy. */
const problemsOfVersions = memoized(
  (definition: JsonObject) =>
    arrayAt(definition, "spec", "versions").flatMap((_, at) => versionProblems(definition, ["spec", "versions", at])),
  new WeakMap(),
);

/** Of a string that is set. In a field, the server reads "" as not set; in a list, it reads null as "". */
function textProblems(root: Json, path: JsonPath, isValid: (text: string) => boolean, wanted: string): FieldError[] {
  const isEmptyItem = typeof path.at(-1) === "number" && (valueAt(root, ...path) ?? "") === "";
  const text = isEmptyItem ? "" : nonEmptyStringAt(root, ...path);
  return text === undefined ? [] : problemIf(!isValid(text), path, `cannot be ${shown(text)}; use ${wanted}`);
}

function choiceProblems(root: Json, path: JsonPath, choices: readonly string[]): FieldError[] {
  return textProblems(root, path, (text) => choices.includes(text), `one of: ${choices.join(", ")}`);
}

function nameProblems(definition: JsonObject): FieldError[] {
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
    ...textProblems(
      definition,
      ["metadata", "name"],
      (name) => name === (fullName ?? name),
      `"${fullName ?? ""}", the plural and the group`,
    ),
    ...textProblems(
      definition,
      ["spec", "group"],
      (text) => isDnsSubdomain(text) && text.includes("."),
      "a lower-case domain with a dot",
    ),
    ...[["plural"], ["singular"], ...listed].flatMap((path) =>
      textProblems(definition, [...names, ...path], isDns1035Label, LABEL_FORM),
    ),
    ...["kind", "listKind"].flatMap((field) =>
      textProblems(
        definition,
        [...names, field],
        (text) => isDns1035Label(text.toLowerCase()),
        "letters and digits, starting with a letter",
      ),
    ),
    ...textProblems(definition, [...names, "listKind"], (text) => text !== kind, "a name other than the kind"),
  ];
}

/** An update is excused if it leaves the annotation as it is. */
function approvalProblems(definition: JsonObject, existing: JsonObject | undefined): FieldError[] {
  const group = stringAt(definition, "spec", "group") ?? "";
  const approval = nonEmptyStringAt(definition, ...APPROVAL);
  if (!/(^|\.)(k8s|kubernetes)\.io$/.test(group) || /^(unapproved|[a-z][\w+.-]*:\/\/[^/])/i.test(approval ?? ""))
    return [];
  if (existing && (approval === undefined || approval === nonEmptyStringAt(existing, ...APPROVAL))) return [];
  const fix =
    'use a group of your own, or set it to the URL of the approval or to a text that starts with "unapproved"';
  return [problemAt(APPROVAL, `must approve of the group ${group}, which Kubernetes reserves; ${fix}`)];
}

function versionListProblems(definition: JsonObject): FieldError[] {
  const path = ["spec", "versions"];
  const versions = arrayAt(definition, ...path);
  const stored = versions.filter((version) => valueAt(version, "storage") === true).length;
  const names = versions.map((version) => nonEmptyStringAt(version, "name"));
  return [
    ...problemIf(
      versions.length > 0 && stored !== 1,
      path,
      `has ${stored} storage versions; set "storage: true" on exactly one`,
    ),
    ...names.flatMap((name, at) =>
      problemIf(
        name !== undefined && names.indexOf(name) < at,
        [...path, at, "name"],
        `repeats ${shown(name ?? "")}; list each version once`,
      ),
    ),
  ];
}

function versionProblems(definition: JsonObject, path: JsonPath): FieldError[] {
  const version = objectAt(definition, ...path);
  if (!version) return [];
  const schemaPath = [...path, "schema", "openAPIV3Schema"];
  const schema = Schema.at(version, "schema", "openAPIV3Schema");
  const scalePath = (field: string, ...roots: string[]): FieldError[] =>
    textProblems(
      definition,
      [...path, "subresources", "scale", field],
      (text) => roots.some((root) => text.startsWith(root)),
      `a path that starts with ${roots.map(shown).join(" or ")}`,
    );
  return [
    ...textProblems(definition, [...path, "name"], isDns1035Label, LABEL_FORM),
    ...problemIf(
      valueAt(version, "deprecationWarning") !== undefined && version.deprecated !== true,
      [...path, "deprecationWarning"],
      'is only for a deprecated version; set "deprecated: true" or remove it',
    ),
    ...problemIf(
      version.deprecationWarning === "",
      [...path, "deprecationWarning"],
      "is empty; fill it in or remove it",
    ),
    ...(schema
      ? structureProblems(schema, schemaPath)
      : [
          problemAt(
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
        ...choiceProblems(definition, [...column, "type"], COLUMN_TYPES),
        ...choiceProblems(definition, [...column, "format"], COLUMN_FORMATS),
        ...textProblems(
          definition,
          [...column, "jsonPath"],
          (text) => text.startsWith("."),
          "a path that starts with a dot",
        ),
      ];
    }),
  ];
}

function conversionProblems(definition: JsonObject): FieldError[] {
  const path = ["spec", "conversion"];
  const isWebhook = stringAt(definition, ...path, "strategy") === "Webhook";
  const clientPath = [...path, "webhook", "clientConfig"];
  const versionsPath = [...path, "webhook", "conversionReviewVersions"];
  const versions = arrayAt(definition, ...versionsPath);
  const targets = ["url", "service"].filter((field) => valueAt(definition, ...clientPath, field) !== undefined);
  return [
    ...choiceProblems(definition, [...path, "strategy"], ["None", "Webhook"]),
    ...problemIf(
      isWebhook && targets.length !== 1,
      clientPath,
      "must say where the webhook is; set either url or service",
    ),
    ...problemIf(
      !isWebhook && targets.length > 0,
      clientPath,
      'is only for a webhook; set "strategy: Webhook" or remove it',
    ),
    ...textProblems(definition, [...clientPath, "url"], (url) => /^https:\/\//i.test(url), "an https URL"),
    ...problemIf(
      valueAt(definition, ...clientPath, "url") === "",
      [...clientPath, "url"],
      "is empty; use an https URL",
    ),
    ...versions.flatMap((version, at) => [
      ...textProblems(definition, [...versionsPath, at], isDns1035Label, LABEL_FORM),
      ...problemIf(versions.indexOf(version) < at, [...versionsPath, at], "is there twice; remove one"),
    ]),
    ...problemIf(
      versions.length > 0 && !versions.includes("v1") && !versions.includes("v1beta1"),
      versionsPath,
      "lists no version that the API server speaks; add v1",
    ),
  ];
}

function sizeWarnings(definition: JsonObject): FieldError[] {
  const bytes = Buffer.byteLength(JSON.stringify(definition));
  const text = `takes ${Math.ceil(bytes / 1024)} KiB, and a client-side apply must record it in an annotation of at most 256 KiB; apply it with --server-side`;
  return problemIf(bytes > MAX_ANNOTATION_BYTES, [], text).map((problem) => ({ ...problem, level: "warn" }));
}
