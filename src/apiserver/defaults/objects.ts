// The defaults of the kinds that have no Pod in them.
import { type Json, type JsonObject, stringAt } from "../../support/json";
import { arrayAt, objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import { isOriginalDataSource } from "../openapi/exceptions";
import { at, type Edit, fill, filling, fillingBlank, including, inTurn, without } from "./edits";

const RBAC = "rbac.authorization.k8s.io";
const THREE_HOURS = 10_800;

function serviceSpec(written: JsonObject): JsonObject {
  const spec = fill(written, { type: "ClusterIP", sessionAffinity: "None" });
  const { type, sessionAffinity } = spec;
  const hasAddress = type !== "ExternalName";
  const isExternal = type === "LoadBalancer" || type === "NodePort" || (type === "ClusterIP" && "externalIPs" in spec);
  const address = nonEmptyStringAt(spec, "clusterIP");
  const isUnmanaged = address === "None" && !("selector" in spec);
  const filled = fill(spec, {
    allocateLoadBalancerNodePorts: type === "LoadBalancer" ? true : undefined,
    clusterIPs: address === undefined ? undefined : [address],
    externalTrafficPolicy: isExternal ? "Cluster" : undefined,
    internalTrafficPolicy: hasAddress ? "Cluster" : undefined,
    ipFamilyPolicy: hasAddress ? (isUnmanaged ? "RequireDualStack" : "SingleStack") : undefined,
  });
  if (sessionAffinity === "ClientIP") {
    return at("sessionAffinityConfig.clientIP", filling({ timeoutSeconds: THREE_HOURS }))(filled);
  }
  const isUnused = sessionAffinity === "None" && objectAt(spec, "sessionAffinityConfig") !== undefined;
  return isUnused ? without(filled, "sessionAffinityConfig") : filled;
}

function servicePort(port: JsonObject): JsonObject {
  const isUnset = port.targetPort === undefined || port.targetPort === 0 || port.targetPort === "";
  return isUnset && typeof port.port === "number" ? { ...port, targetPort: port.port } : port;
}

/** Moves `stringData` into `data`, unless either has something of the wrong type. */
function secret(written: JsonObject): JsonObject {
  const typed = fill(written, { type: "Opaque" });
  const [plain, data] = [objectAt(typed, "stringData"), "data" in typed ? objectAt(typed, "data") : {}];
  if (!plain || !data) return typed;
  const encoded: [string, Json][] = [];
  for (const [key, text] of Object.entries(plain)) {
    if (typeof text !== "string") return typed;
    encoded.push([key, Buffer.from(text).toString("base64")]);
  }
  return { ...without(typed, "stringData"), data: { ...data, ...Object.fromEntries(encoded) } };
}

function namespace(written: JsonObject): JsonObject {
  const name = nonEmptyStringAt(written, "metadata", "name");
  const label: Edit = (labels) => (name === undefined ? labels : { ...labels, "kubernetes.io/metadata.name": name });
  return inTurn(at("metadata.labels", label), at("spec", including("finalizers", "kubernetes")))(written);
}

function limitRangeItem(item: JsonObject): JsonObject {
  const from = (source: string, target: string): Edit => {
    return (limits) => at(target, filling(objectAt(limits, source) ?? {}))(limits);
  };
  if (item.type !== "Container") return item;
  return inTurn(from("max", "default"), from("default", "defaultRequest"), from("min", "defaultRequest"))(item);
}

/** Copies each of `dataSource` and `dataSourceRef` to the other. This applies to claims, but not claim templates. */
export function withDataSources(spec: JsonObject): JsonObject {
  const [source, reference] = [objectAt(spec, "dataSource"), objectAt(spec, "dataSourceRef")];
  if (reference) return "namespace" in reference ? spec : fill(spec, { dataSource: reference });
  if (!source) return spec;
  return isOriginalDataSource(source) ? fill(spec, { dataSourceRef: source }) : without(spec, "dataSource");
}

const MATCHING = { matchPolicy: "Equivalent", namespaceSelector: {}, objectSelector: {} };
const WEBHOOK = { ...MATCHING, failurePolicy: "Fail", timeoutSeconds: 10 };

const deviceRequest: Edit = inTurn(filling({ allocationMode: "ExactCount" }), (request) =>
  request.allocationMode === "ExactCount" ? fill(request, { count: 1 }) : request,
);

export const OBJECT_DEFAULTS: Readonly<Record<string, Edit>> = {
  "admissionregistration.v1.MatchResources": filling(MATCHING),
  "admissionregistration.v1.MutatingWebhook": filling({ ...WEBHOOK, reinvocationPolicy: "Never" }),
  "admissionregistration.v1.NamedRuleWithOperations": filling({ scope: "*" }),
  "admissionregistration.v1.RuleWithOperations": filling({ scope: "*" }),
  "admissionregistration.v1.ServiceReference": filling({ port: 443 }),
  "admissionregistration.v1.ValidatingAdmissionPolicySpec": filling({ failurePolicy: "Fail" }),
  "admissionregistration.v1.ValidatingWebhook": filling(WEBHOOK),
  "apiextensions.v1.CustomResourceDefinitionNames": (names) => {
    const kind = nonEmptyStringAt(names, "kind");
    return kind === undefined ? names : fill(names, { singular: kind.toLowerCase(), listKind: `${kind}List` });
  },
  "apiextensions.v1.CustomResourceDefinitionSpec": filling({ conversion: { strategy: "None" } }),
  "apiextensions.v1.ServiceReference": filling({ port: 443 }),
  "apiregistration.v1.ServiceReference": filling({ port: 443 }),
  "core.v1.EndpointPort": filling({ protocol: "TCP" }),
  "core.v1.LimitRangeItem": limitRangeItem,
  "core.v1.Namespace": namespace,
  "core.v1.PersistentVolume": at(
    "spec",
    filling({ persistentVolumeReclaimPolicy: "Retain", volumeMode: "Filesystem" }),
  ),
  "core.v1.PersistentVolumeClaimSpec": filling({ volumeMode: "Filesystem" }),
  "core.v1.PersistentVolumeClaimStatus": filling({ phase: "Pending" }),
  "core.v1.Secret": secret,
  "core.v1.ServicePort": servicePort,
  "core.v1.ServiceSpec": serviceSpec,
  "discovery.v1.EndpointPort": filling({ name: "", protocol: "TCP" }),
  "flowcontrol.v1.ExemptPriorityLevelConfiguration": filling({ nominalConcurrencyShares: 0, lendablePercent: 0 }),
  "flowcontrol.v1.FlowSchemaSpec": filling({ matchingPrecedence: 1000 }),
  "flowcontrol.v1.LimitedPriorityLevelConfiguration": filling({ nominalConcurrencyShares: 30, lendablePercent: 0 }),
  "flowcontrol.v1.QueuingConfiguration": filling({ queues: 64, handSize: 8, queueLengthLimit: 50 }),
  "networking.v1.IngressClassParametersReference": filling({ scope: "Cluster" }),
  "networking.v1.NetworkPolicyPort": filling({ protocol: "TCP" }),
  "networking.v1.NetworkPolicySpec": (spec) =>
    fill(spec, { policyTypes: arrayAt(spec, "egress").length > 0 ? ["Ingress", "Egress"] : ["Ingress"] }),
  "rbac.v1.RoleRef": fillingBlank("apiGroup", RBAC),
  "rbac.v1.Subject": (subject) =>
    ["User", "Group"].includes(stringAt(subject, "kind") ?? "") ? fill(subject, { apiGroup: RBAC }) : subject,
  "resource.v1.DeviceSubRequest": deviceRequest,
  "resource.v1.ExactDeviceRequest": deviceRequest,
  "scheduling.v1.PriorityClass": filling({ preemptionPolicy: "PreemptLowerPriority" }),
  "storage.v1.CSIDriverSpec": filling({
    attachRequired: true,
    fsGroupPolicy: "ReadWriteOnceWithFSType",
    podInfoOnMount: false,
    requiresRepublish: false,
    seLinuxMount: false,
    storageCapacity: false,
    volumeLifecycleModes: ["Persistent"],
  }),
  "storage.v1.StorageClass": filling({ reclaimPolicy: "Delete", volumeBindingMode: "Immediate" }),
};
