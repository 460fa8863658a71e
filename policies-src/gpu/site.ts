// The labels and the ConfigMap with which a site manages its GPUs. Kubernetes itself gives them no meaning.
import type { Cluster, ObjectMeta } from "gatewright";

export const GPU_LABEL = "gpu-enabled";

const CONFIG_MAP = "gpu-resource-policy";

export interface ConfigMapParams {
  /** The namespace of the `gpu-resource-policy` ConfigMap. */
  configMapNamespace: string;
}

export function isGpuEnabled(metadata: ObjectMeta | undefined): boolean {
  return metadata?.labels?.[GPU_LABEL] === "true";
}

/** Undefined where the ConfigMap is not known or lacks the key. */
export function siteSetting(cluster: Cluster, configMapNamespace: string, key: string): string | undefined {
  return cluster.get("ConfigMap", CONFIG_MAP, configMapNamespace)?.data?.[key]?.trim();
}

/** The name of the setting, for use in messages. */
export function settingName(configMapNamespace: string, key: string): string {
  return `${key} in ConfigMap ${configMapNamespace}/${CONFIG_MAP}`;
}
