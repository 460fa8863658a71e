// The fields that the server accepts, but drops before it validates, while their feature gate is off.
import type { ServerProfile } from "../../kubernetes/profiles";
import { type FeatureGate, isEnabled } from "../../kubernetes/profiles/apis";
import { type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";

export interface GatedField {
  readonly gate: FeatureGate;
  /** The only kind that it is dropped from. A template for that kind keeps it. */
  readonly kind?: string;
  /** Whether this use of the field is older than the gate. `path` leads to the field. */
  readonly isUngated?: (value: Json | undefined, path: JsonPath) => boolean;
  /** The first minor version that drops it. An earlier one stores it, and ignores it. */
  readonly since?: number;
  /** The value that means the same as absence. */
  readonly neutral?: Json;
  /** Whether the field is set to that value instead of being removed. */
  readonly isReset?: true;
}

const GATED_FIELDS: ReadonlyMap<string, GatedField> = new Map<string, GatedField>([
  ["apiextensions.v1.CustomResourceDefinitionVersion.selectableFields", { gate: "CustomResourceFieldSelectors" }],
  ["apps.v1.RollingUpdateStatefulSetStrategy.maxUnavailable", { gate: "MaxUnavailableStatefulSet" }],
  ["autoscaling.v2.HPAScalingRules.tolerance", { gate: "HPAConfigurableTolerance" }],
  ["batch.v1.JobSpec.managedBy", { gate: "JobManagedBy", kind: "Job" }],
  ["batch.v1.JobSpec.successPolicy", { gate: "JobSuccessPolicy", kind: "Job" }],
  ["core.v1.Container.resizePolicy", { gate: "InPlacePodVerticalScaling" }],
  ["core.v1.Container.restartPolicy", { gate: "ContainerRestartRules", since: 34, isUngated: isSidecarPolicy }],
  ["core.v1.Container.restartPolicyRules", { gate: "ContainerRestartRules" }],
  ["core.v1.EnvVarSource.fileKeyRef", { gate: "EnvFiles" }],
  ["core.v1.EphemeralContainer.resizePolicy", { gate: "InPlacePodVerticalScaling" }],
  ["core.v1.EphemeralContainer.restartPolicyRules", { gate: "ContainerRestartRules" }],
  ["core.v1.Lifecycle.stopSignal", { gate: "ContainerStopSignals" }],
  [
    "core.v1.PersistentVolumeClaimSpec.volumeAttributesClassName",
    { gate: "VolumeAttributesClass", kind: "PersistentVolumeClaim" },
  ],
  ["core.v1.PersistentVolumeSpec.volumeAttributesClassName", { gate: "VolumeAttributesClass", since: 31 }],
  ["core.v1.PodAffinityTerm.matchLabelKeys", { gate: "MatchLabelKeysInPodAffinity" }],
  ["core.v1.PodAffinityTerm.mismatchLabelKeys", { gate: "MatchLabelKeysInPodAffinity" }],
  ["core.v1.PodSecurityContext.seLinuxChangePolicy", { gate: "SELinuxChangePolicy" }],
  ["core.v1.PodSecurityContext.supplementalGroupsPolicy", { gate: "SupplementalGroupsPolicy", neutral: "Merge" }],
  ["core.v1.PodSpec.hostnameOverride", { gate: "HostnameOverride" }],
  ["core.v1.PodSpec.hostUsers", { gate: "UserNamespacesSupport", neutral: true }],
  ["core.v1.PodSpec.resourceClaims", { gate: "DynamicResourceAllocation" }],
  ["core.v1.PodSpec.resources", { gate: "PodLevelResources", neutral: {} }],
  ["core.v1.ResourceRequirements.claims", { gate: "DynamicResourceAllocation" }],
  ["core.v1.SecurityContext.procMount", { gate: "ProcMountType", neutral: "Default", isReset: true }],
  ["core.v1.ServiceSpec.trafficDistribution", { gate: "ServiceTrafficDistribution" }],
  ["core.v1.Volume.image", { gate: "ImageVolume" }],
  ["core.v1.VolumeMount.recursiveReadOnly", { gate: "RecursiveReadOnlyMounts", neutral: "Disabled" }],
  ["core.v1.VolumeProjection.clusterTrustBundle", { gate: "ClusterTrustBundleProjection" }],
  ["core.v1.VolumeProjection.podCertificate", { gate: "PodCertificateRequest" }],
  ["discovery.v1.EndpointHints.forNodes", { gate: "PreferSameTrafficDistribution" }],
  ["resource.v1.Device.consumesCounters", { gate: "DRAPartitionableDevices" }],
  ["resource.v1.Device.nodeSelector", { gate: "DRAPartitionableDevices" }],
  ["resource.v1.Device.taints", { gate: "DRADeviceTaints" }],
  ["resource.v1.DeviceCapacity.requestPolicy", { gate: "DRAConsumableCapacity" }],
  ["resource.v1.DeviceClassSpec.extendedResourceName", { gate: "DRAExtendedResource" }],
  ["resource.v1.ResourceSliceSpec.sharedCounters", { gate: "DRAPartitionableDevices" }],
]);

/** The field's entry, if it has a feature gate and that is off. */
export function gatedOff(profile: ServerProfile, type: string, key: string): GatedField | undefined {
  const gated = GATED_FIELDS.get(`${type}.${key}`);
  return gated && profile.minor >= (gated.since ?? 0) && !isEnabled(profile, gated.gate) ? gated : undefined;
}

export function isDroppedFrom(root: JsonObject, path: JsonPath, { kind, isUngated }: GatedField): boolean {
  return (kind === undefined || kind === root.kind) && !isUngated?.(valueAt(root, ...path), path);
}

function isSidecarPolicy(value: Json | undefined, path: JsonPath): boolean {
  return value === "Always" && path.at(-3) === "initContainers";
}
