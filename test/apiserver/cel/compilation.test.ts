import { expressionErrors } from "../../../src/apiserver/cel/expression-fields";
import { definitionErrors } from "../../../src/apiserver/crd/definition";
import { DEFAULT_PROFILE, MODELLED_PROFILES, stockProfile } from "../../../src/kubernetes/profiles";
import { mutatingPolicyWith, policyOf, policyWith } from "../../admission/checks/server-cel/cases";
import {
  definitionWith,
  INTEGER,
  list,
  object,
  rules,
  STRING,
} from "../../admission/checks/server-custom-schema/definitions";
import { MUTATIONS, POLICY_EXPRESSIONS } from "./version-cases";

const errorsIn = (policy, profile = DEFAULT_PROFILE, existing = undefined) =>
  expressionErrors(`admissionregistration.k8s.io/${policy.kind}`, policy, existing, profile);
const RULE = "spec.versions[0].schema.openAPIV3Schema.properties.spec";
const TAGS = { type: "array", items: STRING, ...rules("self.all(t, t.matches('^[a-z][a-z0-9-]*$'))") };

test.each(MODELLED_PROFILES)("what $version accepts in a new policy", (profile) => {
  const wrong = POLICY_EXPRESSIONS.filter(
    ([source, first]) => (errorsIn(policyOf(source), profile).length === 0) !== profile.minor >= first,
  );
  expect(wrong).toEqual([]);
});

test.each(Object.entries(MUTATIONS))("which expressions of the form %s compile", (form, cases) => {
  const variables = [{ name: "text", expression: "'a'" }];
  const policyFor = (expression) => mutatingPolicyWith({ variables, mutations: [{ [form]: { expression } }] });
  expect(cases.filter(([source, isAccepted]) => (errorsIn(policyFor(source)).length === 0) !== isAccepted)).toEqual([]);
});

test("an update may keep an expression that would be refused as new", () => {
  const [policy, other] = ["[2, 1].sort() == []", "true"].map((expression) =>
    policyWith({ validations: [{ expression }] }),
  );
  expect(errorsIn(policy, DEFAULT_PROFILE, policy)).toEqual([]);
  expect(errorsIn(policy, DEFAULT_PROFILE, other)).toHaveLength(1);
  expect(errorsIn(policyOf("[1].sort()"), DEFAULT_PROFILE, policyOf("[1].sort()"))).toHaveLength(1);
  const definition = definitionWith(list(INTEGER, rules("self.reverse() == self")));
  expect(definitionErrors(definition, definition, DEFAULT_PROFILE)).toEqual([]);
  expect(definitionErrors(definition, undefined, DEFAULT_PROFILE)).toHaveLength(1);
});

test("an update that keeps a schema may keep a costly rule", () => {
  const costly = (more) =>
    definitionWith(list({ ...STRING, ...rules("self.contains('a')") }, { maxItems: 40, ...more }));
  expect(definitionErrors(costly(), costly(), DEFAULT_PROFILE)).toEqual([]);
  expect(definitionErrors(costly({ minItems: 1 }), costly(), DEFAULT_PROFILE)).toHaveLength(1);
});

test("on a newer server than we model, an unknown function and a high cost are unchecked, and a syntax error is not", () => {
  const newer = stockProfile(36);
  const policy = policyWith({
    variables: [{ name: "a", expression: "math.abs(1)" }],
    validations: ["variables.a", "[2, 1].sort()[0] == 1", "1 +"].map((expression) => ({ expression })),
  });
  expect(errorsIn(policy, newer).map(({ path, level = "deny" }) => [path[1], level])).toEqual([
    ["variables", "unchecked"],
    ["validations", "deny"],
  ]);
  expect(new Set(definitionErrors(definitionWith(TAGS), undefined, newer).map(({ level }) => level))).toEqual(
    new Set(["unchecked"]),
  );
});

test.each([
  ["[1].sort()", "Kubernetes 1.34 does not accept sort(); it needs 1.35 or later"],
  ["1 == 1.0", '"==" does not take int and double; convert one of them, as with int(), double() or string()'],
  ["request.name != null", '"!=" does not take string and null; test for an absent field with has()'],
  ["true ? 'a' : null", "the branches of ?: are string and null; give them one type, or put one in dyn()"],
  [
    "['a', object.b]",
    "the items of a list must have one type, and these are string and dyn; convert them, or put each in dyn()",
  ],
  ["[1].join(',')", "there is no list(int).join(string); use list(string).join() or list(string).join(string)"],
  ["object.?a.all(x, x)", "all() needs a list or a map, and not optional(dyn); take its value with orValue() first"],
  ["request.name && true", "a condition must be a bool, and not string"],
  ["'%d'.format(['a'])", "%d cannot format string"],
])("the reason to refuse %s", (source, reason) => {
  expect(errorsIn(policyOf(source)).map(({ message }) => message.replace(/^.*?`: /, ""))).toEqual([reason]);
});

test.each([
  [
    TAGS,
    "is too costly: the server estimates it at more than 100 times its limit; set maxItems, maxProperties and maxLength",
  ],
  [list({ ...STRING, ...rules("self.contains('a')") }, { maxItems: 40 }), "at 1.258296 times its limit"],
  [object({ size: INTEGER }, rules("self.sise > 0")), 'self has no field "sise" in the schema; did you mean "size"?'],
  [object({ size: INTEGER }, rules("self.size")), "it must be a bool, and not int"],
])("the reason to refuse a rule, %#", (schema, reason) => {
  const errors = definitionErrors(definitionWith(schema), undefined, DEFAULT_PROFILE);
  expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining(reason)]);
  expect(errors[0].message).toContain(RULE);
});

test("a reserved word can name a field of a new rule from 1.32 on", () => {
  const definition = definitionWith(object({ namespace: STRING }, rules("self.namespace != ''")));
  expect(definitionErrors(definition, undefined, stockProfile(32))).toEqual([]);
  expect(definitionErrors(definition, undefined, stockProfile(31))).toMatchObject([
    { message: expect.stringContaining("write __namespace__") },
  ]);
});
