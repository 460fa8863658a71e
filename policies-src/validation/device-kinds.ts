// The fields of Dynamic Resource Allocation that have rules. The SDK has no types for these kinds.
import type { Integer, KubernetesObject, ObjectMeta } from "gatewright";

/** The beta versions, which are off by default, structure a request differently. */
export const DEVICE_API = "resource.k8s.io/v1";

export interface DeviceSelector {
  cel?: { expression?: string };
}

export interface DeviceConfig {
  opaque?: { driver?: string; parameters?: unknown };
}

/** A request's `exactly`, or one of its `firstAvailable`. */
export interface ExactDeviceRequest {
  deviceClassName?: string;
  selectors?: DeviceSelector[];
  allocationMode?: string;
  count?: Integer;
  tolerations?: { key?: string; operator?: string; value?: string }[];
}

export interface DeviceRequest {
  name?: string;
  exactly?: ExactDeviceRequest;
  firstAvailable?: (ExactDeviceRequest & { name?: string })[];
}

export interface DeviceClaim {
  requests?: DeviceRequest[];
  constraints?: { requests?: string[]; matchAttribute?: string; distinctAttribute?: string }[];
  config?: (DeviceConfig & { requests?: string[] })[];
}

declare module "gatewright" {
  interface Kinds {
    "resource.k8s.io/DeviceClass": KubernetesObject & {
      spec?: { selectors?: DeviceSelector[]; config?: DeviceConfig[] };
    };
    "resource.k8s.io/ResourceClaim": KubernetesObject & { kind: "ResourceClaim"; spec?: { devices?: DeviceClaim } };
    "resource.k8s.io/ResourceClaimTemplate": KubernetesObject & {
      kind: "ResourceClaimTemplate";
      spec?: { metadata?: ObjectMeta; spec?: { devices?: DeviceClaim } };
    };
  }
}
