// CRDs and the server's verdict on each.
import type { JsonObject } from "../../../../src/support/json";
import {
  ANYTHING,
  definitionOf,
  INTEGER,
  keyedBy,
  list,
  object,
  rules,
  STRING,
  versionWith,
} from "../server-custom-schema/definitions";
import type { Case } from "../server-custom-schema/resource-cases";

const V1 = versionWith(ANYTHING);
const NAMES = { kind: "Draft", plural: "drafts" };
const WEBHOOK = { conversionReviewVersions: ["v1"], clientConfig: { url: "https://convert.example.com" } };

const withSpec = (spec: JsonObject): JsonObject => definitionOf("Draft", [V1], spec);
const withVersion = (more: JsonObject): JsonObject => definitionOf("Draft", [{ ...V1, ...more }]);
const withRoot = (root: JsonObject): JsonObject => definitionOf("Draft", [versionWith(root)]);
const withField = (schema: JsonObject | null): JsonObject => withRoot(object({ spec: schema }));
const withWebhook = (more: JsonObject): JsonObject =>
  withSpec({ conversion: { strategy: "Webhook", webhook: { ...WEBHOOK, ...more } } });
const selecting = (...paths: string[]): JsonObject =>
  withVersion({
    ...versionWith(object({ spec: object({ a: STRING, map: { type: "object", additionalProperties: INTEGER } }) })),
    selectableFields: paths.map((jsonPath) => ({ jsonPath })),
  });
const TAG_RULE = rules("self.all(t, t.matches('^[a-z][a-z0-9-]*$'))");
/** The server estimates each of these rules at 9,437,190. */
const withRules = (count: number): JsonObject =>
  withField(list({ ...STRING, ...rules(...Array<string>(count).fill("self.contains('a')")) }, { maxItems: 30 }));
const withRule = (rule: JsonObject): JsonObject => withField(object({ a: INTEGER }, rules({ rule: "true", ...rule })));
const inGroup = (group: string, approval?: string): JsonObject => ({
  ...withSpec({ group }),
  metadata: {
    name: `drafts.${group}`,
    annotations: approval === undefined ? {} : { "api-approved.kubernetes.io": approval },
  },
});

const ACCEPTED: Readonly<Record<string, JsonObject>> = {
  "any field": withSpec({}),
  "selectable fields": selecting(".spec.a", ".spec.map.key"),
  "a group under x-k8s.io": inGroup("a.x-k8s.io"),
  "an approved group": inGroup("a.k8s.io", "https://example.com/1"),
  "a group marked unapproved": inGroup("a.k8s.io", "unapproved, experimental"),
  "a conversion webhook": withSpec({ conversion: { strategy: "Webhook", webhook: WEBHOOK } }),
  "a restricted name": withRoot(object({ metadata: object({ name: { ...STRING, maxLength: 8 } }) })),
  "int-or-string": withField({ "x-kubernetes-int-or-string": true, anyOf: [INTEGER, STRING] }),
  "int-or-string under allOf": withField({ "x-kubernetes-int-or-string": true, allOf: [{ anyOf: [INTEGER, STRING] }] }),
  "properties beside additionalProperties: true": withField(object({ a: STRING }, { additionalProperties: true })),
  "branches that only restrict": withField(object({ a: STRING }, { oneOf: [{ properties: { a: { enum: ["x"] } } }] })),
  "a default that fits": withField(object({ a: INTEGER }, { default: { a: 1 }, ...rules("self.a == 1") })),
  "a key with a default": withField(list(object({ a: { ...STRING, default: "" } }), keyedBy("a"))),
  "oldSelf in a keyed list": withField(
    list(object({ a: INTEGER }, { required: ["a"], ...rules("self == oldSelf") }), keyedBy("a")),
  ),
  "a rule that reads known fields": withRoot(
    object(
      { "a-b": object({ c: list(INTEGER) }) },
      rules("self.a__dash__b.c.size() > 0 || self.metadata.name == 'self.x'"),
    ),
  ),
  "empty names that have defaults": withSpec({ names: { ...NAMES, singular: "", listKind: "" } }),
  "a pattern over a list with limits": withField(list({ ...STRING, maxLength: 63 }, TAG_RULE)),
  "rules that together stay within the limit": withRules(9),
  "a costly message on each of many items": withField(
    list({ ...STRING, ...rules({ rule: "true", messageExpression: "'not ' + self" }) }, { maxItems: 1000 }),
  ),
  "a rule on an object that allows any field": withField(
    object({ a: INTEGER }, { additionalProperties: true, ...rules("self.a > 0") }),
  ),
  "a rule that reads an embedded name": withField({
    ...ANYTHING,
    "x-kubernetes-embedded-resource": true,
    ...rules("self.kind != self.metadata.generateName"),
  }),
  "a rule of several lines with a message": withField({ ...INTEGER, ...rules({ rule: "self\n> 0", message: "a" }) }),
  "a rule that rebinds self": withField(
    object({ a: list(object({ b: INTEGER })) }, rules("self.a.all(self, self.b > 0)")),
  ),
  "a field path into a map": withField(
    object({ a: { type: "object", additionalProperties: STRING } }, rules({ rule: "true", fieldPath: ".a['b/c']" })),
  ),
  "properties named like keywords": withField(object({ $ref: STRING, type: STRING, default: STRING, id: STRING })),
};

const REFUSED: Readonly<Record<string, JsonObject>> = {
  "a name that is not plural.group": { ...withSpec({}), metadata: { name: "draft.crd.example.com" } },
  "a group without a dot": inGroup("example"),
  "a reserved group": inGroup("a.k8s.io"),
  "an approval that is no URL": inGroup("kubernetes.io", "yes"),
  "a singular in upper case": withSpec({ names: { ...NAMES, singular: "Draft" } }),
  "a bad short name": withSpec({ names: { ...NAMES, shortNames: ["d_1"] } }),
  "an empty short name": withSpec({ names: { ...NAMES, shortNames: [""] } }),
  "a null category": withSpec({ names: { ...NAMES, categories: [null] } }),
  "a bad kind": withSpec({ names: { ...NAMES, kind: "My Draft" } }),
  "a list kind that is the kind": withSpec({ names: { ...NAMES, listKind: "Draft" } }),
  "no kind": withSpec({ names: { plural: "drafts" } }),
  "a bad scope": withSpec({ scope: "Namespace" }),
  "no scope": withSpec({ scope: null }),
  preserveUnknownFields: withSpec({ preserveUnknownFields: true }),
  "no versions": withSpec({ versions: [] }),
  "no storage version": withVersion({ storage: false }),
  "two storage versions": withSpec({ versions: [V1, { ...V1, name: "v2" }] }),
  "a repeated version": withSpec({ versions: [V1, { ...V1, storage: false }] }),
  "a bad version name": withVersion({ name: "1.0" }),
  "no schema": withVersion({ schema: null }),
  "a warning without deprecation": withVersion({ deprecationWarning: "old" }),
  "an empty warning": withVersion({ deprecated: true, deprecationWarning: "" }),
  "a selectable field that does not exist": selecting(".spec.b"),
  "a selectable object": selecting(".spec.map"),
  "a selectable field in brackets": selecting(".spec['a']"),
  "a selectable field without a dot": selecting("spec.a"),
  "a selectable field twice": selecting(".spec.a", ".spec.a"),
  "selectable metadata": selecting(".metadata.name"),
  "nine selectable fields": selecting(..."abcdefghi".split("").map((key) => `.spec.map.${key}`)),
  "a bad column type": withVersion({ additionalPrinterColumns: [{ name: "A", type: "int", jsonPath: ".a" }] }),
  "a bad column path": withVersion({ additionalPrinterColumns: [{ name: "A", type: "string", jsonPath: "a" }] }),
  "a bad scale path": withVersion({
    subresources: { scale: { specReplicasPath: ".a", statusReplicasPath: ".status.a" } },
  }),
  "a webhook that is nowhere": withSpec({ conversion: { strategy: "Webhook" } }),
  "a webhook without its strategy": withSpec({ conversion: { strategy: "None", webhook: WEBHOOK } }),
  "an empty webhook URL": withWebhook({ clientConfig: { url: "" } }),
  "an empty review version": withWebhook({ conversionReviewVersions: ["v1", ""] }),
  "a repeated review version": withWebhook({ conversionReviewVersions: ["v1", "v1"] }),
  "no known review version": withWebhook({ conversionReviewVersions: ["v2"] }),
  "a root without a type": withRoot({ properties: { spec: STRING } }),
  "a root that is a string": withRoot(STRING),
  "a root that is a map": withRoot({ type: "object", additionalProperties: STRING }),
  "restricted labels": withRoot(object({ metadata: object({ labels: { type: "object" } }) })),
  "described metadata": withRoot(object({ metadata: { type: "object", description: "Standard." } })),
  "a field without a type": withField({ description: "Untyped." }),
  "a null field": withField(null),
  "an unknown type": withField({ type: "int" }),
  "an array without items": withField({ type: "array" }),
  "a tuple": withField({ type: "array", items: [STRING] }),
  "a reference": withField({ type: "object", $ref: "#/a" }),
  uniqueItems: withField(list(STRING, { uniqueItems: true })),
  "properties in a map": withField(object({ a: STRING }, { additionalProperties: STRING })),
  "properties beside additionalProperties: false": withField(object({ a: STRING }, { additionalProperties: false })),
  "preserve-unknown-fields: false": withField({ ...ANYTHING, "x-kubernetes-preserve-unknown-fields": false }),
  "a type in a branch": withField({ ...STRING, oneOf: [STRING, INTEGER] }),
  "a lookahead": withField({ ...STRING, pattern: "^(?!a)" }),
  "an embedded resource without fields": withField({ type: "object", "x-kubernetes-embedded-resource": true }),
  "a default of the wrong type": withField({ ...STRING, default: 1 }),
  "a default outside its enum": withField({ ...STRING, enum: ["a"], default: "b" }),
  "a default with an unknown field": withField(object({ a: STRING }, { default: { b: "" } })),
  "a default that lacks a defaulted field": withField(
    object({ a: { ...STRING, default: "" } }, { required: ["a"], default: {} }),
  ),
  "a default that breaks a rule": withField({ ...INTEGER, default: 0, ...rules("self > 0") }),
  "a keyed list without keys": withField(list(object({ a: STRING }), { "x-kubernetes-list-type": "map" })),
  "a key that may be missing": withField(list(object({ a: STRING }), keyedBy("a"))),
  "a key that is no property": withField(list(object({ a: STRING }), keyedBy("b"))),
  "a set of granular objects": withField(list(object({ a: STRING }), { "x-kubernetes-list-type": "set" })),
  "a set of nullable items": withField(list({ ...STRING, nullable: true }, { "x-kubernetes-list-type": "set" })),
  "an empty list type": withField(list(STRING, { "x-kubernetes-list-type": "" })),
  "an empty map type": withField({ ...ANYTHING, "x-kubernetes-map-type": "" }),
  "items that are a text": withField({ type: "array", items: "string" }),
  "a rule that reads a field of a number": withRule({ rule: "self.a.b == 1" }),
  "a rule that reads a field of a list": withField(list(object({ a: INTEGER }), rules("self.a == 1"))),
  "a list type on a string": withField({ ...STRING, "x-kubernetes-list-type": "set" }),
  "a rule that reads an unknown field": withField(object({ a: object({ b: INTEGER }) }, rules("has(self.a.c)"))),
  "a rule that reads a preserved field": withField({ ...ANYTHING, ...rules("self.?a.hasValue()") }),
  "a rule that reads the namespace": withRoot(object({}, rules("self.metadata.namespace == 'a'"))),
  "oldSelf in a plain list": withField(list({ ...INTEGER, ...rules("self == oldSelf") })),
  "optionalOldSelf without oldSelf": withField({ ...INTEGER, ...rules({ rule: "self > 0", optionalOldSelf: true }) }),
  "a rule with a syntax error": withRule({ rule: "self.a = 1" }),
  "a rule that reads an undeclared variable": withRule({ rule: "object.a == 1" }),
  "a rule that binds": withRule({ rule: "cel.bind(a, self.a, a == 1)" }),
  "a rule that reads an unknown old field": withRule({ rule: "oldSelf.b == 1" }),
  "a pattern over a list with no limits": withField({ type: "array", items: STRING, ...TAG_RULE }),
  "a cheap rule on each of any number of items": withField({
    type: "array",
    items: { ...STRING, ...rules("self.contains('a')") },
  }),
  "rules that together exceed the limit": withRules(11),
  "a message that joins a number": withRule({ messageExpression: "'a is ' + string(self.a)" }),
  "a rule that gives a number": withRule({ rule: "self.a" }),
  "a rule that compares a number with a string": withRule({ rule: "self.a == '1'" }),
  "a rule that compares two kinds of object": withField(
    object({ a: object({}), b: object({}) }, rules("self.a == self.b")),
  ),
  "a rule that takes an optional for its value": withRule({ rule: "oldSelf.a == 1", optionalOldSelf: true }),
  "a rule on a value without a type": withField({ "x-kubernetes-preserve-unknown-fields": true, ...rules("true") }),
  "a rule that reads a field without a type": withField(
    object({ a: { "x-kubernetes-preserve-unknown-fields": true } }, rules("has(self.a)")),
  ),
  "a rule that reads an embedded label": withField({
    ...ANYTHING,
    "x-kubernetes-embedded-resource": true,
    ...rules("has(self.metadata.labels)"),
  }),
  "a blank rule": withRule({ rule: " " }),
  "a rule of several lines without a message": withRule({ rule: "self.a\n> 0" }),
  "a message expression with a syntax error": withRule({ messageExpression: "'a" }),
  "a message expression that reads an unknown field": withRule({ messageExpression: "self.b" }),
  "a blank message": withRule({ message: " " }),
  "a field path to an unknown field": withRule({ fieldPath: ".b" }),
  "a field path without its dot": withRule({ fieldPath: "a" }),
  "a message of two lines": withField({ ...INTEGER, ...rules({ rule: "self > 0", message: "a\nb" }) }),
};

export const DEFINITION_CASES: readonly Case[] = [ACCEPTED, REFUSED].flatMap((table) =>
  Object.entries(table).map(([title, definition]) => ({ title, object: definition, isAccepted: table === ACCEPTED })),
);
