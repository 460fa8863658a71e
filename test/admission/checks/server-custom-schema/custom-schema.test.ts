import { customSchemas } from "../../../../src/admission/checks/server-custom-schema";
import { admissionContextOf } from "../../../../src/admission/context/submissions";
import { withCustomDefaults } from "../../../../src/apiserver/crd/defaults";
import { manifestsOf, checkFindings } from "../../../support/built-in-checks";
import {
  definitionWith,
  INTEGER,
  keyedBy,
  list,
  malformedInputs,
  object,
  resourceOf,
  rules,
  STRING,
  WRONG_VALUES,
} from "./definitions";
import { lines, disagreements } from "./disagreements";
import { RESOURCE_CASES, RESOURCE_DEFINITIONS } from "./resource-cases";
import { RULE_CASES, RULE_DEFINITION, RULE_OBJECT } from "./rule-cases";
import { STRICT_DEFINITION, UPDATE_CASES } from "./update-cases";

const thing = (spec) => resourceOf("Thing", { spec });
const findingsFor = (schema, spec, ...state) =>
  checkFindings(customSchemas, [thing(spec)], { cluster: [definitionWith(schema), ...state] });
describe("the server's verdicts", () => {
  test("on custom resources", () => {
    expect(disagreements(RESOURCE_CASES, customSchemas, RESOURCE_DEFINITIONS)).toEqual([]);
  });

  test("on their updates", () => {
    expect(
      disagreements(UPDATE_CASES, customSchemas, [STRICT_DEFINITION, ...UPDATE_CASES.map(({ old }) => old)]),
    ).toEqual([]);
  });

  test("on CEL rules", () => {
    const findings = checkFindings(customSchemas, [RULE_OBJECT], { cluster: [RULE_DEFINITION] });
    const outcomeOf = (tag) => {
      const message = findings.find((finding) => finding.message.includes(tag))?.message;
      return message === undefined ? "holds" : message.startsWith("spec breaks") ? "broken" : "fails";
    };
    expect(findings.filter(({ level }) => level !== "deny")).toEqual([]);
    expect(RULE_CASES.filter(({ tag, outcome }) => outcomeOf(tag) !== outcome)).toEqual([]);
  });
});

describe("messages", () => {
  const either = { oneOf: [{ required: ["a"] }, { required: ["b"] }] };
  test.each([
    [object({ replicas: INTEGER }), { replica: 1 }, 'unknown field spec.replica; did you mean "replicas"?'],
    [object({ tls: object({ key: STRING }) }), { key: "" }, "unknown field spec.key; it belongs in spec.tls"],
    [object({ a: object({}), b: STRING }), { a: { b: "" } }, "unknown field spec.a.b; it belongs in spec"],
    [object({ a: STRING }), { a: { b: 1, c: 2 } }, "malformed: spec.a must be string"],
    [
      object(
        { type: STRING, value: STRING },
        {
          oneOf: [
            { properties: { type: { enum: ["Name"] } } },
            { properties: { type: { enum: ["IP"] }, value: { format: "ipv4" } } },
          ],
        },
      ),
      { type: "IP", value: "x" },
      'spec.value cannot be "x"; it must be an IPv4 address',
    ],
    [INTEGER, 1.5, "malformed: spec must be integer"],
    [object({ a: STRING }, { required: ["a"] }), { a: null }, "spec.a is required; add it"],
    [{ ...STRING, enum: ["A", "B"] }, "a", 'spec cannot be "a"; use one of: A, B'],
    [{ ...STRING, format: "password", pattern: "^x" }, "hunter2", "spec is not allowed; it must match ^x"],
    [object({ a: STRING, b: STRING }, either), { a: "", b: "" }, "spec has a and b; it must have only one of them"],
    [
      list(object({ id: INTEGER }), keyedBy("id")),
      [{ id: 1 }, { id: 1 }],
      "spec[1] repeats the id 1 of item 0; remove or change one of them",
    ],
    [{ ...INTEGER, ...rules("self\n > 1") }, 1, "spec breaks a rule of its CRD; make it hold that self > 1"],
    [
      object({ a: INTEGER }, rules("self.a > 1")),
      {},
      "spec makes a rule of its CRD fail, as a is not set; the rule says: self.a > 1",
    ],
  ])("%#", (schema, spec, message) => {
    expect(lines(findingsFor(schema, spec))).toEqual([`deny: ${message}`]);
  });

  test("the fix for a wrong type is in the help", () => {
    expect(findingsFor(STRING, 1)).toMatchObject([
      { message: "malformed: spec must be string", help: "Put the value in quotes." },
    ]);
  });

  test("a rule's messageExpression and fieldPath are used, and its message if the expression fails", () => {
    const rule = { rule: "false", message: "plain", messageExpression: "'got ' + self['a.b']", fieldPath: "['a.b']" };
    const schema = { type: "object", additionalProperties: STRING, ...rules(rule) };
    expect(findingsFor(schema, { "a.b": "x" })).toMatchObject([
      { path: 'spec["a.b"]', message: 'spec["a.b"] breaks a rule of its CRD: got x' },
    ]);
    expect(findingsFor(schema, {})[0].message).toMatch(/: plain$/);
  });
});

test("a denial says which CRD it is based on, if the input holds several that differ", () => {
  const helpOf = (...schemas) =>
    checkFindings(customSchemas, [thing(1), ...schemas.map(definitionWith)]).map(({ help }) => help);
  const lineOfLast = manifestsOf([thing(1), definitionWith(INTEGER), definitionWith(STRING)])[2].locate([]).line;
  expect(helpOf(STRING, STRING)).toEqual(["Put the value in quotes."]);
  expect(helpOf(STRING, INTEGER)).toEqual([]);
  expect(helpOf(INTEGER, STRING)).toEqual([
    `Put the value in quotes.\nThe input holds differing copies of this kind's CRD, and the last is used: input.yaml:${lineOfLast}`,
  ]);
});

test("rules are skipped after a missing field, and not after a number out of range", () => {
  const schema = object({ a: { ...INTEGER, minimum: 1 } }, { required: ["a"], ...rules("false") });
  expect(findingsFor(schema, {}).map(({ path }) => path)).toEqual(["spec.a"]);
  expect(findingsFor(schema, { a: 0 }).map(({ path }) => path)).toEqual(["spec.a", "spec"]);
});

test.each([
  ["true || isPrime(self)", "isPrime() is not available offline"],
  ["self.`a-b` == 1", "it cannot be parsed"],
])("the rule %s is unchecked", (rule, reason) => {
  expect(findingsFor({ ...STRING, ...rules(rule) }, "a")).toMatchObject([
    { level: "unchecked", message: expect.stringContaining(reason) },
  ]);
});

test("a null that only a server-side apply refuses is a warning", () => {
  expect(lines(findingsFor(object({ a: STRING }, { required: ["a"] }), null))).toEqual([
    "warn: spec is null, which a create or a client-side apply drops and a server-side apply refuses; give it a value or remove it",
  ]);
});

test("a deprecated version is a warning that names the current one", () => {
  const old = resourceOf("Whole", { apiVersion: "crd.example.com/v1beta1" });
  expect(lines(checkFindings(customSchemas, [old], { cluster: RESOURCE_DEFINITIONS }))).toEqual([
    "warn: apiVersion crd.example.com/v1beta1 is deprecated; use crd.example.com/v1",
  ]);
});

describe("a kind without a CRD", () => {
  test("is unchecked, in the same words for each object", () => {
    const input = [
      thing({}),
      resourceOf("Thing", {}, "two"),
      { apiVersion: "v1", kind: "Pod", metadata: { name: "a" } },
    ];
    const [first, ...rest] = lines(checkFindings(customSchemas, input));
    expect(first).toMatch(/^unchecked: no schema is known for crd.example.com\/Thing.*--cluster/);
    expect(rest).toEqual([first]);
  });

  test("is denied once the cluster has listed all that it serves", () => {
    const listed = new Set(["apiextensions.k8s.io/CustomResourceDefinition", "apiregistration.k8s.io/APIService"]);
    expect(lines(customSchemas(admissionContextOf(manifestsOf([thing({})]), [], undefined, listed)))).toEqual([
      "deny: the cluster does not serve crd.example.com/Thing; install its CustomResourceDefinition first",
    ]);
  });
});

test("a resource with neither a name nor a spec is denied", () => {
  const { apiVersion, kind } = thing({});
  const findings = checkFindings(customSchemas, [{ apiVersion, kind }], { cluster: [definitionWith(object({}))] });
  expect(findings).toMatchObject([{ level: "deny", path: "metadata.name" }]);
});

describe("an apply over a live object", () => {
  const schema = object({ a: STRING, b: STRING }, { required: ["a"], ...rules("self == oldSelf") });
  const live = (annotations) => ({ ...thing({ a: "1", b: "2" }), metadata: { name: "one", uid: "u", annotations } });
  const record = (spec) => ({ "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(thing(spec)) });

  test("keeps what others set", () => {
    expect(findingsFor(schema, { a: "1" }, live(record({ a: "1" })))).toEqual([]);
  });

  test("removes what was last applied", () => {
    expect(findingsFor(schema, {}, live(record({ a: "1" })))).toMatchObject([{ level: "deny", path: "spec.a" }]);
  });

  test("keeps everything if kubectl has no record of what it applied", () => {
    expect(findingsFor(schema, {}, live({}))).toEqual([]);
  });
});

test("an AdmissionReview is checked against its old object, and a DELETE is not checked", () => {
  const review = (request) => ({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request });
  const input = [
    review({ operation: "UPDATE", object: thing("b"), oldObject: thing("a") }),
    review({ operation: "DELETE", oldObject: thing(1) }),
  ];
  const cluster = [definitionWith({ ...STRING, ...rules({ rule: "self == oldSelf", message: "fixed" }) })];
  expect(lines(checkFindings(customSchemas, input, { cluster }))).toEqual([
    "deny: spec breaks a rule of its CRD: fixed",
  ]);
});

test.each(WRONG_VALUES)("a CRD with %j for any keyword throws nothing", (junk) => {
  for (const input of malformedInputs(junk)) expect(() => checkFindings(customSchemas, input)).not.toThrow();
});

test("withCustomDefaults drops or replaces nulls, fills in defaults and leaves the rest", () => {
  const one = { ...INTEGER, default: 1 };
  const schema = object({
    missing: one,
    replaced: one,
    dropped: STRING,
    kept: { ...one, nullable: true },
    wrong: object({ a: one }),
    noParent: object({ a: one }),
    parent: object({ a: one }, { default: {} }),
    items: list(one),
  });
  const input = thing({ replaced: null, dropped: null, kept: null, wrong: "x", unknown: null, items: [null, 2] });
  const copy = JSON.stringify(input);
  expect(withCustomDefaults(input, definitionWith(schema))).toEqual(
    thing({ missing: 1, replaced: 1, kept: null, wrong: "x", unknown: null, parent: { a: 1 }, items: [1, 2] }),
  );
  expect(JSON.stringify(input)).toBe(copy);
});
