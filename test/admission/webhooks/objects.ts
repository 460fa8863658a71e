// Builders for the tests of server-webhooks and server-webhook-lint.
const admission = "admissionregistration.k8s.io/v1";
export const rule = (more = {}) => ({
  apiGroups: [""],
  apiVersions: ["v1"],
  operations: ["CREATE"],
  resources: ["pods"],
  ...more,
});
export const anything = rule({ apiGroups: ["*"], apiVersions: ["*"], operations: ["*"], resources: ["*"] });
export const configuration = (...hooks) => ({
  apiVersion: admission,
  kind: "ValidatingWebhookConfiguration",
  metadata: { name: "site" },
  webhooks: hooks.map((hook, index) => ({ name: `hook${index}`, rules: [rule()], ...hook })),
});
export const policy = (matchConstraints) => ({
  apiVersion: admission,
  kind: "ValidatingAdmissionPolicy",
  metadata: { name: "limits" },
  spec: { matchConstraints: { resourceRules: [rule()], ...matchConstraints } },
});
export const binding = (matchResources = undefined) => ({
  apiVersion: admission,
  kind: "ValidatingAdmissionPolicyBinding",
  metadata: { name: "bound" },
  spec: { policyName: "limits", validationActions: ["Deny"], matchResources },
});
export const namespace = (labels = {}) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name: "ml", labels } });
export const object = (apiVersion, kind, labels = {}) => ({
  apiVersion,
  kind,
  metadata: { name: "a", namespace: "ml", labels },
});
export const pod = (labels = {}) => object("v1", "Pod", labels);
export const deployment = (labels = {}) => ({
  ...object("apps/v1", "Deployment"),
  spec: { template: { metadata: { labels }, spec: {} } },
});
export const wants = (key, operator = "In", values = ["true"]) => ({ matchExpressions: [{ key, operator, values }] });
export const review = (request) => ({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request });

export const WRONG_VALUES = [null, 1, "a", [], [null], {}];

/** Configurations and objects with `odd` in place of their fields. */
export function malformedObjects(odd) {
  const oddRule = Object.fromEntries([...Object.keys(rule()), "scope", "resourceNames"].map((key) => [key, odd]));
  return [
    configuration(
      { rules: [oddRule, odd] },
      { rules: odd },
      { objectSelector: { matchLabels: odd, matchExpressions: odd } },
    ),
    { ...policy({}), spec: odd },
    binding(odd),
    pod(odd),
    { ...deployment(), metadata: odd },
  ];
}
