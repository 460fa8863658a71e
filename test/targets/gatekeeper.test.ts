import { parse } from "yaml";
import { constraintKind, refuseUnusableNames } from "../../src/targets/gatekeeper/names";
import { structuralSchema } from "../../src/targets/gatekeeper/structural-schema";
import { syncAnnotations, syncSet, syncWarnings } from "../../src/targets/gatekeeper/sync";
import { yamlText } from "../../src/targets/yaml-text";
import { describedPolicy } from "../support/policy-samples";

const ANYTHING = { "x-kubernetes-preserve-unknown-fields": true };
const STRING = { type: "string" };
const closed = (properties) => ({ type: "object", properties, additionalProperties: false });

test.each([
  ["a closed object", closed({ a: STRING }), { type: "object", properties: { a: STRING } }],
  ["a map", { type: "object", additionalProperties: STRING }, { type: "object", additionalProperties: STRING }],
  [
    "a map with named keys",
    { ...closed({ a: STRING }), additionalProperties: STRING },
    { type: "object", properties: { a: STRING }, ...ANYTHING },
  ],
  ["anything", {}, ANYTHING],
  ["a pattern", { ...STRING, pattern: "^a+$" }, { ...STRING, pattern: "^a+$" }],
  ["a pattern that Go cannot read", { ...STRING, pattern: "^(?!a)" }, STRING],
  ["an int or a string", { type: ["string", "integer"] }, { "x-kubernetes-int-or-string": true }],
  ["a quantity, which may be a fraction", { type: ["string", "number"] }, ANYTHING],
  ["a nullable string", { type: ["null", "string"] }, { type: "string", nullable: true }],
  [
    "a nullable list",
    { anyOf: [{ type: "array", items: STRING }, { type: "null" }], description: "d" },
    { type: "array", items: STRING, nullable: true, description: "d" },
  ],
  ["a union of objects", { anyOf: [closed({ a: STRING }), closed({ b: STRING })] }, { type: "object", ...ANYTHING }],
  ["a tuple of like items", { type: "array", items: [STRING, STRING] }, { type: "array", items: STRING }],
  ["a mixed tuple", { type: "array", items: [STRING, { type: "boolean" }] }, { type: "array", items: ANYTHING }],
  [
    "a list with keywords",
    { type: "array", uniqueItems: true, maxItems: 0, default: [] },
    { type: "array", items: ANYTHING, maxItems: 0, default: [] },
  ],
])("the structural schema of %s", (_, schema, structural) => {
  expect(structuralSchema(schema)).toEqual(structural);
});

test("ids that Gatekeeper could not take, or could not tell apart, are refused", () => {
  const refuse = (...ids) => refuseUnusableNames(ids.map((id) => describedPolicy({ id })));
  expect(constraintKind(describedPolicy({ id: "gpu-2-ceiling" }))).toBe("Gpu2Ceiling");
  expect(() => refuse("a".repeat(59), "b")).not.toThrow();
  expect(() => refuse("a".repeat(60))).toThrow("longer than 59");
  expect(() => refuse("2-factor")).toThrow("does not start with a letter");
  expect(() => refuse("host-path", "hostpath")).toThrow('as "host-path" does');
});

test("built-in kinds that a policy looks up are synced, and a custom one gets a warning", () => {
  const policy = describedPolicy({ lookups: ["Namespace", "apps/Deployment", "example.com/Widget"] });
  expect(syncSet([policy, policy]).spec.gvks).toEqual([
    { group: "", version: "v1", kind: "Namespace" },
    { group: "apps", version: "v1", kind: "Deployment" },
  ]);
  expect(JSON.parse(syncAnnotations([policy])["metadata.gatekeeper.sh/requires-sync-data"])).toEqual([
    [{ groups: [""], versions: ["v1"], kinds: ["Namespace"] }],
    [{ groups: ["apps"], versions: ["v1"], kinds: ["Deployment"] }],
  ]);
  expect(syncWarnings([policy])).toMatchObject([{ message: expect.stringContaining("example.com/Widget") }]);
  expect(syncSet([describedPolicy({})])).toBeUndefined();
});

test("the configuration gives a custom kind's version, and another one for a built-in kind", () => {
  const policy = describedPolicy({ lookups: ["example.com/Widget", "autoscaling/HorizontalPodAutoscaler"] });
  const versionsOf = (versions) => syncSet([policy], versions).spec.gvks.map(({ version }) => version);
  const versions = { "example.com/Widget": "v1beta1" };
  expect(versionsOf(versions)).toEqual(["v2", "v1beta1"]);
  expect(versionsOf({ "autoscaling/HorizontalPodAutoscaler": "v1" })).toEqual(["v1"]);
  expect(JSON.parse(syncAnnotations([policy], versions)["metadata.gatekeeper.sh/requires-sync-data"])).toContainEqual([
    { groups: ["example.com"], versions: ["v1beta1"], kinds: ["Widget"] },
  ]);
  expect(syncWarnings([policy], versions)).toEqual([]);
  expect(() => versionsOf({ "example.com/Widget": "example.com/v1" })).toThrow("write the version alone");
});

test.each(["1.1", "1.2"])("strings stay strings in YAML %s", (version) => {
  const object = { on: ["yes", "n", "0644", "0o644", "1e3", "1_000", "1:30", "null", "a: b", "x\n---\ny\n"] };
  expect(parse(yamlText(object), { version })).toEqual(object);
});
