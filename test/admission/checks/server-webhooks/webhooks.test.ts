import { webhooks } from "../../../../src/admission/checks/server-webhooks";
import { checkFindings } from "../../../support/built-in-checks";
import {
  WRONG_VALUES,
  anything,
  binding,
  configuration,
  deployment,
  malformedObjects,
  namespace,
  object,
  pod,
  policy,
  review,
  rule,
  wants,
} from "../../webhooks/objects";

const outcomes = (input, ...cluster) =>
  checkFindings(webhooks, [input], { cluster })
    .map(({ level, message }) => (level === "warn" ? "skips" : / (would|may) be /.exec(message)[1]))
    .join();

describe("rules", () => {
  const scaler = object("autoscaling/v2", "HorizontalPodAutoscaler");
  const scalers = rule({ apiGroups: ["autoscaling"], resources: ["horizontalpodautoscalers"] });
  const widgets = rule({ apiGroups: ["example.com"], resources: ["widgets"] });
  const exec = review({ operation: "CREATE", subResource: "status", object: pod() });

  test.each([
    ["another operation", { rules: [rule({ operations: ["UPDATE"] })] }, pod(), ""],
    ["another group", { rules: [rule({ apiGroups: ["apps"] })] }, pod(), ""],
    ["a subresource", { rules: [rule({ resources: ["pods/exec"] })] }, pod(), ""],
    ["every subresource", { rules: [rule({ resources: ["pods/*"] })] }, pod(), "would"],
    ["every resource, for a subresource", { rules: [anything] }, exec, ""],
    ["the cluster's scope", { rules: [{ ...anything, scope: "Cluster" }] }, pod(), ""],
    ["the cluster's scope, for a Namespace", { rules: [{ ...anything, scope: "Cluster" }] }, namespace(), "would"],
    ["an equivalent version", { rules: [scalers] }, scaler, "would"],
    ["an exact version", { rules: [scalers], matchPolicy: "Exact" }, scaler, ""],
    ["a version that is not served", { rules: [rule({ apiVersions: ["v1beta1"] })] }, pod(), ""],
    ["another version of an unknown kind", { rules: [widgets] }, object("example.com/v2", "Widget"), "may"],
    ["a webhook configuration", { rules: [anything] }, { ...configuration(), metadata: { name: "other" } }, ""],
    ["conditions", { matchConditions: [{ name: "a", expression: "true" }] }, pod(), "may"],
    ["a workload and its Pods", { rules: [anything] }, deployment(), "would,would"],
    ["the deletion of a workload", {}, review({ operation: "DELETE", oldObject: deployment() }), ""],
  ])("%s", (_, hook, input, outcome) => {
    expect(outcomes(input, namespace(), configuration(hook))).toBe(outcome);
  });

  test("an object that exists is updated, but its Pods are created", () => {
    expect(outcomes(pod(), pod(), configuration({}))).toBe("");
    expect(
      checkFindings(webhooks, [deployment()], { cluster: [deployment(), configuration({ failurePolicy: "Ignore" })] }),
    ).toEqual([
      {
        name: "a",
        level: "unchecked",
        path: "spec.template",
        aboutPods: true,
        cause: { unknown: "webhook", subject: 'validating webhook "hook0" of "site"' },
        message:
          'validating webhook "hook0" of "site" (failurePolicy: Ignore) would be called for the Pods; only the cluster knows its answer',
      },
    ]);
  });
});

describe("selectors", () => {
  const byName = wants("kubernetes.io/metadata.name", "In", ["other"]);
  const update = rule({ operations: ["UPDATE"] });

  test.each([
    ["a Namespace's label", { namespaceSelector: wants("on") }, pod(), [namespace({ on: "true" })], "would"],
    ["a Namespace that is not known", { namespaceSelector: wants("on") }, pod(), [], "may"],
    [
      "a label that exists, even as false",
      { namespaceSelector: wants("on", "DoesNotExist") },
      pod(),
      [namespace({ on: "false" })],
      "skips",
    ],
    ["the name of a Namespace that is not known", { namespaceSelector: byName }, pod(), [], ""],
    ["a wildcard's skip", { rules: [anything], objectSelector: wants("on") }, pod(), [], ""],
    [
      "a Namespace's own labels",
      { rules: [anything], namespaceSelector: wants("on") },
      namespace({ on: "true" }),
      [],
      "would",
    ],
    [
      "an object in no namespace",
      { rules: [anything], namespaceSelector: wants("on") },
      object("v1", "Node"),
      [],
      "would",
    ],
    [
      "the labels before an update",
      { rules: [update], objectSelector: wants("on") },
      pod(),
      [pod({ on: "true" })],
      "would",
    ],
    ["a controller's label", { objectSelector: wants("pod-template-hash", "Exists") }, deployment(), [], "may"],
  ])("%s", (_, hook, input, cluster, outcome) => {
    expect(outcomes(input, ...cluster, configuration(hook))).toBe(outcome);
  });

  test("a skip names the selector, the label and the fix", () => {
    const cluster = [
      namespace({ on: "yes" }),
      configuration({ namespaceSelector: wants("on"), objectSelector: { matchLabels: { gpu: "yes" } } }),
    ];
    expect(checkFindings(webhooks, [deployment()], { cluster })).toMatchObject([
      {
        path: "spec.template.metadata.labels",
        message:
          'validating webhook "hook0" of "site" skips the Pods: its namespaceSelector wants the label on: "true", and ' +
          'Namespace "ml" has on: "yes"; its objectSelector wants the label gpu: "yes", and the Pod template has no such ' +
          'label; if it should apply, label Namespace "ml" on: "true" and label the Pod template gpu: "yes"',
      },
    ]);
  });

  test("a handler that is listed with several selectors is called or skipped once", () => {
    const injector = configuration({ objectSelector: wants("a") }, { objectSelector: wants("b") });
    expect([pod({ b: "true" }), pod()].map((input) => outcomes(input, injector))).toEqual(["would", "skips"]);
  });
});

describe("a skip is reported only if it looks like a mistake", () => {
  const mutating = (hook) => ({ ...configuration(hook), kind: "MutatingWebhookConfiguration" });
  const [key, byLabel] = ["example.com/inject", (selector) => ({ objectSelector: selector })];
  const optIn = { namespaceSelector: wants(key) };
  const labelled = (workload, labels) => ({ ...workload, metadata: { ...workload.metadata, labels } });
  const widgets = rule({ apiGroups: ["example.com"], resources: ["widgets"] });

  test.each([
    ["an opt-out", mutating(byLabel(wants(key, "NotIn", ["false"]))), pod({ [key]: "false" }), {}],
    ["an opt-out of a validation", configuration(byLabel(wants(key, "NotIn", ["false"]))), pod({ [key]: "false" }), {}],
    [
      "a label that says ignore",
      configuration({ namespaceSelector: wants("a/ignore", "DoesNotExist") }),
      pod(),
      { "a/ignore": "x" },
    ],
    ["an opt-in that is declined", mutating(optIn), pod(), { [key]: "disabled" }],
    ["an opt-in that is not made", mutating(optIn), deployment(), {}],
    ["an opt-in of a Pod that is not made", mutating(byLabel(wants(key))), deployment(), {}],
    ["the opposite word", mutating(byLabel(wants(key, "In", ["managed"]))), pod({ [key]: "unmanaged" }), {}],
    ["another revision", mutating({ namespaceSelector: wants("rev", "In", ["canary-1"]) }), pod(), { rev: "canary-2" }],
  ])("not %s", (_, hook, input, labels) => {
    expect(outcomes(input, namespace(labels), hook)).toBe("");
  });

  test.each([
    ["another word for yes", mutating(optIn), pod(), { [key]: "enabled" }],
    ["a misspelt key", mutating(optIn), pod(), { "example.com/injcet": "true" }],
    ["the Namespace's label on the Pod", mutating(optIn), pod({ [key]: "true" }), {}],
    ["the Pod's label on the Namespace", mutating(byLabel(wants(key))), pod(), { [key]: "true" }],
    ["the Pod's label on the workload", mutating(byLabel(wants(key))), labelled(deployment(), { [key]: "true" }), {}],
    ["a validation that needs a label", configuration(byLabel(wants(key))), deployment(), {}],
    [
      "a validation that an unrelated label ends",
      configuration(byLabel(wants("tier", "DoesNotExist"))),
      pod({ tier: "a" }),
      {},
    ],
    ["an operator's own kind", mutating({ ...optIn, rules: [widgets] }), object("example.com/v1", "Widget"), {}],
  ])("%s", (_, hook, input, labels) => {
    expect(outcomes(input, namespace(labels), hook)).toBe("skips");
  });
});

describe("admission policies", () => {
  test.each([
    ["unbound", [policy({})], ""],
    ["bound", [policy({}), binding()], "would"],
    ["for another name", [policy({ resourceRules: [rule({ resourceNames: ["b"] })] }), binding()], ""],
    ["with an exclusion", [policy({ excludeResourceRules: [rule({ resourceNames: ["a"] })] }), binding()], ""],
    ["bound to other resources", [policy({}), binding({ resourceRules: [rule({ resources: ["secrets"] })] })], ""],
    ["bound to other labels", [policy({}), binding({ objectSelector: wants("on") })], "skips"],
  ])("%s", (_, cluster, outcome) => {
    expect(outcomes(pod(), ...cluster)).toBe(outcome);
  });

  test("see webhook configurations, and no policies", () => {
    const cluster = [policy({ resourceRules: [anything] }), binding()];
    expect([configuration(), binding()].map((input) => outcomes(input, ...cluster))).toEqual(["would", ""]);
  });
});

test.each(WRONG_VALUES)("nothing is thrown when any field is %j", (odd) => {
  expect(() => checkFindings(webhooks, malformedObjects(odd))).not.toThrow();
});
