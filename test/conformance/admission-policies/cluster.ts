// What the cluster has, besides the generated policies.
import type { User } from "../../../src/admission/context";
import type { JsonObject } from "../../../src/support/json";

export const NAMESPACES = ["gold", "plain", "guarded"] as const;

export const USERS: readonly [User, ...User[]] = [
  { name: "system:serviceaccount:gold:deployer", groups: [] },
  { name: "ines", groups: ["operators"] },
  { name: "omar", groups: [] },
];

function core(kind: string, metadata: JsonObject, rest: JsonObject = {}): JsonObject {
  return { apiVersion: "v1", kind, metadata, ...rest };
}

function params(namespace: string, name: string, data: JsonObject): JsonObject {
  return core("ConfigMap", { name, namespace, labels: { params: "yes" } }, { data });
}

function granted(name: string, subject: JsonObject, rules: readonly JsonObject[], namespace?: string): JsonObject[] {
  const apiGroup = "rbac.authorization.k8s.io";
  const apiVersion = `${apiGroup}/v1`;
  const binding = { apiVersion, roleRef: { apiGroup, kind: "ClusterRole", name }, subjects: [subject] };
  return [
    { apiVersion, kind: "ClusterRole", metadata: { name }, rules },
    namespace === undefined
      ? { ...binding, kind: "ClusterRoleBinding", metadata: { name } }
      : { ...binding, kind: "RoleBinding", metadata: { name, namespace } },
  ];
}

const [STRING, INTEGER] = [{ type: "string" }, { type: "integer" }];

const WIDGET_SPEC = {
  type: "object",
  properties: {
    size: { ...INTEGER, default: 2, maximum: 5 },
    parts: {
      type: "array",
      "x-kubernetes-list-type": "map",
      "x-kubernetes-list-map-keys": ["id"],
      items: { type: "object", required: ["id"], properties: { id: STRING, weight: { ...INTEGER, default: 1 } } },
    },
    tags: { type: "array", "x-kubernetes-list-type": "set", items: STRING },
    steps: { type: "array", items: STRING },
    limits: { type: "object", additionalProperties: STRING },
    owner: { type: "object", "x-kubernetes-map-type": "atomic", properties: { name: STRING } },
    free: { type: "object", "x-kubernetes-preserve-unknown-fields": true },
  },
};

export const STATE: readonly JsonObject[] = [
  {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "widgets.example.com" },
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind: "Widget", plural: "widgets" },
      versions: [
        {
          name: "v1",
          served: true,
          storage: true,
          schema: { openAPIV3Schema: { type: "object", properties: { spec: WIDGET_SPEC } } },
        },
      ],
    },
  },
  core("Namespace", { name: "gold", labels: { tier: "gold" }, annotations: { owner: "a" } }),
  core("Namespace", { name: "plain" }),
  core("Namespace", { name: "guarded", labels: { "pod-security.kubernetes.io/enforce": "baseline" } }),
  ...NAMESPACES.map((namespace) => core("ServiceAccount", { name: "default", namespace })),
  core(
    "LimitRange",
    { name: "some", namespace: "plain" },
    { spec: { limits: [{ type: "Container", default: { cpu: "2" }, max: { cpu: "3" } }] } },
  ),
  { apiVersion: "scheduling.k8s.io/v1", kind: "PriorityClass", metadata: { name: "high" }, value: 10 },
  params("gold", "limits", { most: "2", registry: "registry.example/" }),
  params("gold", "strict", { most: "0" }),
  params("plain", "limits", { most: "many", registry: "" }),
  ...granted("apply", { kind: "Group", name: "system:authenticated" }, [
    {
      apiGroups: ["*"],
      resources: ["pods", "deployments", "jobs", "widgets", "services", "configmaps", "clusterroles"],
      verbs: ["get", "create", "update", "patch", "escalate"],
    },
  ]),
  ...granted(
    "secrets",
    { kind: "ServiceAccount", name: "deployer", namespace: "gold" },
    [{ apiGroups: [""], resources: ["secrets"], verbs: ["get"] }],
    "gold",
  ),
  ...granted("operate", { kind: "Group", name: "operators" }, [
    { apiGroups: [""], resources: ["secrets", "pods/exec", "*/status"], verbs: ["get", "create", "update"] },
    { nonResourceURLs: ["/metrics*"], verbs: ["get"] },
  ]),
  ...granted(
    "own-web",
    { kind: "User", name: "omar" },
    [{ apiGroups: ["*"], resources: ["*"], resourceNames: ["web"], verbs: ["*"] }],
    "gold",
  ),
];
