import { disagreements } from "./report";
import { failuresOf, classify } from "./score";

const mutant = {
  seed: { kind: "Pod", place: "pods.yaml:1" },
  mutations: ["deleted"],
  edits: [{ path: ["spec", "containers", 0, "name"], value: undefined }],
};
const refusalOf = (message, field) => ({ status: 422, message, causes: [{ field, reason: "FieldValueRequired" }] });
const refusal = refusalOf("no name", "spec.containers[0].name");
const denials = [{ policy: "valid-container", message: "it has no name" }];
const mutantWith = (fields) => ({ mutant, denials: [], ...fields });
const times = (count, fields) => Array.from({ length: count }, () => mutantWith(fields));

test.each([
  [{}, "both accept"],
  [{ denials }, "false denial"],
  [{ refusal }, "missed"],
  [{ refusal, denials }, "caught"],
  [{ podRefusal: refusal }, "Pods missed"],
  [{ podRefusal: refusal, denials }, "Pods caught"],
  [{ refusal: refusalOf('namespaces "x" not found'), denials }, "depends on the cluster"],
])("a mutant is classified by its two verdicts (%#)", (fields, result) => {
  expect(classify(mutantWith(fields))).toBe(result);
});

test("a run fails on one false denial, on under 99.9% caught, and when nothing was refused", () => {
  const run = (caught, missed) => [...times(caught, { refusal, denials }), ...times(missed, { refusal })];
  expect(failuresOf(run(999, 1))).toEqual([]);
  expect(failuresOf(run(2970, 3))).toEqual(["99.8% of the refusals were caught, and 99.9% are needed"]);
  expect(failuresOf([...run(1, 0), mutantWith({ denials })])).toEqual(["false denials: 1"]);
  expect(failuresOf([mutantWith({})])).toEqual(["the server refused nothing, so nothing was measured"]);
});

test("misses of one rule are one group, in a Pod or in a template", () => {
  const inTemplate = refusalOf("no name", "spec.template.spec.containers[2].name");
  expect(disagreements([mutantWith({ refusal }), mutantWith({ refusal: inTemplate })])).toEqual([
    "",
    "Misses:",
    "   2  spec.containers[].name: FieldValueRequired",
    "        Pod at pods.yaml:1: without spec.containers[0].name",
    "        no name",
  ]);
});
