import { evaluate, readsVariable } from "../../../src/apiserver/cel";

const object = { metadata: { name: "a", labels: null }, spec: { replicas: 3, share: 0.5 } };

test.each([
  ["object.spec.replicas / 2 == 1 && object.spec.share < 1.0", { kind: "value", value: true }],
  ["object.metadata.?namespace.orValue('default')", { kind: "value", value: "default" }],
  ["oldObject == null && object.metadata.labels == null", { kind: "value", value: true }],
  ["! !( // one\n// two\n object.spec.replicas > 0) // three", { kind: "value", value: true }],
  ["'''a\r\nb\rc\\r'''", { kind: "value", value: "a\nb\nc\r" }],
  ["object.spec", { kind: "value", value: undefined }],
  ["object.status.ready", { kind: "error", reason: "status is not set" }],
  ["true || request.dryRun", { kind: "unsupported", reason: "request is not available offline" }],
  ["object.spec.shuffle()", { kind: "unsupported", reason: "shuffle() is not available offline" }],
  ["object.", { kind: "unsupported", reason: "it cannot be parsed" }],
])("evaluate: %s", (expression, outcome) => {
  expect(evaluate(expression, { object, oldObject: null })).toEqual(outcome);
});

test.each([
  ["self == oldSelf", true],
  ["self.oldSelf == 'oldSelf'", false],
  ["self.all(oldSelf, oldSelf > 0)", false],
])("whether %s reads oldSelf", (expression, expected) => {
  expect(readsVariable(expression, "oldSelf")).toBe(expected);
});
