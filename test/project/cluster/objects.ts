// What the tests put into a cluster, and what they check against it.
export const object = (apiVersion, kind, name, more = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name, namespace: "shop", ...metadata },
  ...more,
});
export const clusterObject = (apiVersion, kind, name, more) =>
  object(apiVersion, kind, name, more, { namespace: undefined });

export const podSpec = (more = {}) => ({
  containers: [{ name: "app", image: "app:1", securityContext: { privileged: true }, ...more }],
});
export const workload = (kind, name, { app = name, replicas = 2, ...metadata } = {}) =>
  object(
    "apps/v1",
    kind,
    name,
    {
      spec: {
        replicas,
        selector: { matchLabels: { app } },
        template: { metadata: { labels: { app } }, spec: podSpec() },
      },
    },
    metadata,
  );
export const ownedBy = (apiVersion, kind, name) => ({
  ownerReferences: [{ apiVersion, kind, name, uid: name, controller: true }],
});
export const pod = (name, metadata = {}, spec = podSpec()) => object("v1", "Pod", name, { spec }, metadata);

const open = { type: "object", "x-kubernetes-preserve-unknown-fields": true };

export const definition = (group, kind, scope, schema = open, versions = ["v1"]) => {
  const plural = `${kind.toLowerCase()}s`;
  return clusterObject("apiextensions.k8s.io/v1", "CustomResourceDefinition", `${plural}.${group}`, {
    spec: {
      group,
      scope,
      names: { kind, plural },
      versions: versions.map((name, at) => ({
        name,
        served: true,
        storage: at === 0,
        schema: { openAPIV3Schema: schema },
      })),
    },
  });
};

const ADMISSION = "admissionregistration.k8s.io/v1";

export const admissionPolicy = (
  name,
  [group, resource],
  expression,
  { paramKind, paramRef, operations = ["CREATE", "UPDATE"] } = {},
) => [
  clusterObject(ADMISSION, "ValidatingAdmissionPolicy", name, {
    spec: {
      paramKind: paramKind && { apiVersion: "v1", kind: paramKind },
      matchConstraints: {
        resourceRules: [{ apiGroups: [group], apiVersions: ["*"], resources: [resource], operations }],
      },
      validations: [{ expression, message: `breaks ${name}` }],
    },
  }),
  clusterObject(ADMISSION, "ValidatingAdmissionPolicyBinding", name, {
    spec: {
      policyName: name,
      validationActions: ["Deny"],
      paramRef: paramRef && { ...paramRef, parameterNotFoundAction: "Deny" },
    },
  }),
];
