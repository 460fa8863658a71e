import type { Server } from "gatewright";

/** The minor version from which each feature gate is on by default. A test compares these with the real servers. */
export const ENABLED_SINCE = {
  DynamicResourceAllocation: 34,
  InPlacePodVerticalScaling: 33,
  JobManagedBy: 32,
  JobSuccessPolicy: 31,
  MatchLabelKeysInPodAffinity: 31,
  MatchLabelKeysInPodTopologySpreadSelectorMerge: 34,
  PodLevelResources: 34,
  PodLifecycleSleepActionAllowZero: 33,
  PreferSameTrafficDistribution: 34,
  ProcMountType: 33,
  RecursiveReadOnlyMounts: 31,
  RelaxedDNSSearchValidation: 33,
  RelaxedEnvironmentVariableValidation: 32,
  RelaxedServiceNameValidation: 36,
  SELinuxChangePolicy: 33,
  ServiceTrafficDistribution: 31,
  SupplementalGroupsPolicy: 33,
  UserNamespacesSupport: 33,
  VolumeAttributesClass: 34,
};

/** While a field's gate is off, the API server drops the field without validating it. */
export function isEnabled(server: Server, gate: keyof typeof ENABLED_SINCE): boolean {
  return server.minor >= ENABLED_SINCE[gate];
}
