import { disagreements } from "./report";
import { failuresOf, resultOf } from "./trial";

const mutant = {
  seed: { kind: "Pod", place: "pods.yaml:1" },
  mutations: ["deleted"],
  edits: [{ path: ["spec", "containers", 0, "name"], value: undefined }],
};
const verdict = (message, field) => ({ status: 422, message, causes: [{ field, reason: "FieldValueRequired" }] });
const refusal = verdict("no name", "spec.containers[0].name");
const denials = [{ policy: "valid-container", message: "it has no name" }];
const trial = (fields) => ({ mutant, denials: [], ...fields });
const times = (count, fields) => Array.from({ length: count }, () => trial(fields));

test.each([
  [{}, "both accept"],
  [{ denials }, "false denial"],
  [{ refusal }, "missed"],
  [{ refusal, denials }, "caught"],
  [{ podRefusal: refusal }, "Pods missed"],
  [{ podRefusal: refusal, denials }, "Pods caught"],
  [{ refusal: verdict('namespaces "x" not found'), denials }, "depends on the cluster"],
])("a trial has its result (%#)", (fields, result) => {
  expect(resultOf(trial(fields))).toBe(result);
});

test("a run fails on one false denial, on under 95% caught, and when nothing was refused", () => {
  const run = (caught, missed) => [...times(caught, { refusal, denials }), ...times(missed, { refusal })];
  expect(failuresOf(run(95, 5))).toEqual([]);
  expect(failuresOf(run(1899, 101))).toEqual(["94.9% of the refusals were caught, and 95% are needed"]);
  expect(failuresOf([...run(1, 0), trial({ denials })])).toEqual(["false denials: 1"]);
  expect(failuresOf([trial({})])).toEqual(["the server refused nothing, so nothing was measured"]);
});

test("misses of one rule are one group, in a Pod or in a template", () => {
  const inTemplate = verdict("no name", "spec.template.spec.containers[2].name");
  expect(disagreements([trial({ refusal }), trial({ refusal: inTemplate })])).toEqual([
    "",
    "Misses:",
    "   2  spec.containers[].name: FieldValueRequired",
    "        Pod at pods.yaml:1: without spec.containers[0].name",
    "        no name",
  ]);
});
