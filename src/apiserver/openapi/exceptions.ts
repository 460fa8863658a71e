// Where the server's validation departs from its OpenAPI. `npm run script server-profiles probe` finds such places.
import { type Json, type JsonObject, type JsonPath, stringAt } from "../../support/json";
import { isNewerThanModelled } from "../../kubernetes/profiles";
import { arrayAt, objectAt } from "../../kubernetes/review";
import { memoized } from "../../support/memo";
import { type GatedField, gatedOff } from "./gated-fields";
import { type Field, type Schemas, stableName } from "./model";

/** The constraints that the server enforces on one field. */
export interface FieldConstraint {
  readonly key: string;
  readonly field: Field;
  /** If true, the field may be neither absent nor its zero value. */
  readonly required: boolean;
  readonly values: readonly string[] | undefined;
  /** Whether the server is newer than `values`, so that it may have more. */
  readonly mayHaveMoreValues: boolean;
  /** Set if a feature gate makes the server drop the field before it validates. */
  readonly gated: GatedField | undefined;
}

/** The fields that OpenAPI marks as required, but the server does not require. */
const OPTIONAL = new Set([
  // Defaulted.
  "batch.v1.PodFailurePolicyOnPodConditionsPattern.status",
  "rbac.v1.RoleRef.apiGroup",
  // An absent field is read as zero, which is valid.
  "apps.v1.ControllerRevision.revision",
  "apps.v1.StatefulSetSpec.serviceName",
  "core.v1.HTTPHeader.value",
  "core.v1.ISCSIPersistentVolumeSource.lun",
  "core.v1.ISCSIVolumeSource.lun",
  "core.v1.SleepAction.seconds",
  "core.v1.Sysctl.value",
  "discovery.v1.ForZone.name",
  "resource.v1.DeviceCapacity.value",
  "resource.v1.ResourcePool.generation",
  "scheduling.v1.PriorityClass.value",
  "storage.v1.TokenRequest.audience",
  // Lists that may be empty.
  "batch.v1.PodFailurePolicy.rules",
  "core.v1.LimitRangeSpec.limits",
  "discovery.v1.EndpointSlice.endpoints",
  "storage.v1.CSINodeSpec.drivers",
  // Never validated.
  "core.v1.ScaleIOPersistentVolumeSource.secretRef",
  "core.v1.ScaleIOVolumeSource.secretRef",
]);

/** The fields that only the server requires. For the common kinds, library policies check these instead. */
const REQUIRED = new Set([
  "admissionregistration.v1.NamedRuleWithOperations.apiGroups",
  "admissionregistration.v1.NamedRuleWithOperations.apiVersions",
  "admissionregistration.v1.NamedRuleWithOperations.operations",
  "admissionregistration.v1.NamedRuleWithOperations.resources",
  "admissionregistration.v1.ParamKind.apiVersion",
  "admissionregistration.v1.ParamKind.kind",
  "admissionregistration.v1.ParamRef.parameterNotFoundAction",
  "admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec.policyName",
  "admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec.validationActions",
  "admissionregistration.v1.ValidatingAdmissionPolicySpec.matchConstraints",
  "apiregistration.v1.ServiceReference.name",
  "apiregistration.v1.ServiceReference.namespace",
  "apps.v1.ControllerRevision.data",
  "certificates.v1.CertificateSigningRequestSpec.usages",
  "events.v1.Event.action",
  "events.v1.Event.reason",
  "events.v1.Event.reportingController",
  "events.v1.Event.reportingInstance",
  "storage.v1.VolumeAttributesClass.parameters",
]);

/** The server enforces no enum or required field in these fields or anywhere below them. */
const UNVALIDATED = new Set([
  // Always dropped before validation.
  "core.v1.NodeSpec.configSource",
  // Only some versions list its values, and a library policy checks them.
  "admissionregistration.v1.MutatingWebhook.reinvocationPolicy",
  // Forbidden here, whatever they hold.
  "core.v1.EphemeralContainer.lifecycle",
  "core.v1.EphemeralContainer.livenessProbe",
  "core.v1.EphemeralContainer.readinessProbe",
  "core.v1.EphemeralContainer.startupProbe",
  // Validated more loosely than the same struct elsewhere.
  "authorization.v1.ResourceAttributes.fieldSelector",
  "authorization.v1.ResourceAttributes.labelSelector",
  "autoscaling.v2.MetricIdentifier.selector",
]);

const SIDE_EFFECTS = ["None", "NoneOnDryRun"];

const VALUES = new Map<string, readonly string[]>([
  // OpenAPI also lists values that only objects from older versions may keep.
  ["admissionregistration.v1.MutatingWebhook.sideEffects", SIDE_EFFECTS],
  ["admissionregistration.v1.ValidatingWebhook.sideEffects", SIDE_EFFECTS],
  // OpenAPI lists "" too.
  ["core.v1.ServiceSpec.ipFamilies", ["IPv4", "IPv6"]],
  // OpenAPI gives a PersistentVolume's values.
  ["storage.v1.StorageClass.reclaimPolicy", ["", "Delete", "Retain"]],
  // OpenAPI lists no enum for these. For the common kinds, library policies check the values instead.
  ["admissionregistration.v1.NamedRuleWithOperations.scope", ["*", "Cluster", "Namespaced"]],
  ["admissionregistration.v1.ParamRef.parameterNotFoundAction", ["Allow", "Deny"]],
  ["admissionregistration.v1.Validation.reason", ["Forbidden", "Invalid", "RequestEntityTooLarge"]],
  ["flowcontrol.v1.FlowDistinguisherMethod.type", ["ByNamespace", "ByUser"]],
  ["flowcontrol.v1.LimitResponse.type", ["Queue", "Reject"]],
  ["flowcontrol.v1.PriorityLevelConfigurationSpec.type", ["Exempt", "Limited"]],
  ["flowcontrol.v1.Subject.kind", ["Group", "ServiceAccount", "User"]],
  ["resource.v1.DeviceSubRequest.allocationMode", ["All", "ExactCount"]],
  ["resource.v1.ExactDeviceRequest.allocationMode", ["All", "ExactCount"]],
  ["storage.v1.CSIDriverSpec.fsGroupPolicy", ["File", "None", "ReadWriteOnceWithFSType"]],
  ["storage.v1.CSIDriverSpec.volumeLifecycleModes", ["Ephemeral", "Persistent"]],
]);

/** The constraints on a struct's fields. A field is omitted if nothing is enforced on it or below it. */
export const constraintsIn = memoized(
  (schemas: Schemas) =>
    memoized((type: string): readonly FieldConstraint[] =>
      Object.entries(schemas.structOf(type) ?? {}).flatMap((entry) => constraintOf(schemas, type, ...entry)),
    ),
  new WeakMap(),
);

function constraintOf(schemas: Schemas, type: string, key: string, field: Field): FieldConstraint | [] {
  const name = `${stableName(type)}.${key}`;
  // The server drops a status that is sent with the object.
  if (UNVALIDATED.has(name) || (key === "status" && field.type.endsWith("Status"))) return [];
  // An older server accepts any claim template, and its controller then fails to create the claim.
  if (name === "apps.v1.StatefulSetSpec.volumeClaimTemplates" && schemas.profile.minor < 34) return [];
  const required = REQUIRED.has(name) || (field.required === true && field.type !== "boolean" && !OPTIONAL.has(name));
  const values = VALUES.get(name) ?? field.enum;
  if (!required && !values && !schemas.structOf(field.type)) return [];
  const mayHaveMoreValues = VALUES.has(name) ? isNewerThanModelled(schemas.profile) : schemas.isOutdated(type);
  return { key, field, required, values, mayHaveMoreValues, gated: gatedOff(schemas.profile, type, key) };
}

/** Whether the server skips validating a struct because of its position or the fields around it. */
export function skipsValidation(type: string, value: Json, path: JsonPath, root: JsonObject): boolean {
  switch (type) {
    case "meta.v1.ObjectMeta":
      // Only labels and annotations are validated in a template's metadata, or that of a kind that is never stored.
      return path.length > 1 || /^Binding$|Review$/.test(stringAt(root, "kind") ?? "");
    case "core.v1.TypedLocalObjectReference":
      // A claim's dataSource is dropped unless it names a PersistentVolumeClaim or a VolumeSnapshot.
      return root.kind === "PersistentVolumeClaim" && !isOriginalDataSource(value);
    case "core.v1.Volume":
      // A StatefulSet's claim template replaces the volume of its name.
      return isImageVolume(value) || claimNamesIn(arrayAt(root, "spec", "volumeClaimTemplates")).has(volumeName(value));
    case "core.v1.VolumeMount":
      // The path ends with the list of containers, an index, "volumeMounts" and another index.
      return imageVolumeNamesIn(arrayAt(root, ...path.slice(0, -4), "volumes")).has(volumeName(value));
    default:
      return false;
  }
}

const claimNamesIn = memoized(
  (claims: readonly Json[]) => new Set(claims.map((claim) => stringAt(claim, "metadata", "name"))),
  new WeakMap(),
);

const imageVolumeNamesIn = memoized(
  (volumes: readonly Json[]) => new Set(volumes.filter(isImageVolume).map(volumeName)),
  new WeakMap(),
);

/** The ImageVolume feature gate is off, so the server drops such a volume and its mounts. */
function isImageVolume(volume: Json): boolean {
  return objectAt(volume, "image") !== undefined;
}

function volumeName(value: Json): string {
  return stringAt(value, "name") ?? "";
}

export function isOriginalDataSource(source: Json | undefined): boolean {
  const kind = `${stringAt(source, "apiGroup") ?? ""}/${stringAt(source, "kind") ?? ""}`;
  return kind === "/PersistentVolumeClaim" || kind === "snapshot.storage.k8s.io/VolumeSnapshot";
}
