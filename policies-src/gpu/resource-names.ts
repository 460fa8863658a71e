export const NVIDIA_GPU = "nvidia.com/gpu";

/** "nvidia" and its misspellings, under any domain or none. */
const NEARLY_NVIDIA = /^(?:[a-z]+\.)?(?:i?[mn][ie]?v(?:[ie]*d)?[iea]+|[nv]idia)(?:[.-][a-z]+)?\//;

/** Narrow on purpose: gpu.shared, gpumem, vgpu and pgpu are all real resources under nvidia.com. */
const NEARLY_GPU = /\/(?:nvidia[-_.]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[-_.]?count|cuda)$/;

/** Once built into Kubernetes, and still seen in old manifests. */
const RETIRED_NAME = "alpha.kubernetes.io/nvidia-gpu";

/** Whether the author meant a GPU of some vendor by this name, however it is spelled. */
export function meansGpu(name: string): boolean {
  return /gpu|^nvidia\.com\/mig-/.test(name.toLowerCase()) || isNearMiss(name);
}

export function isNearMiss(name: string): boolean {
  const lowered = name.toLowerCase();
  return name !== NVIDIA_GPU && (name === RETIRED_NAME || (NEARLY_NVIDIA.test(lowered) && NEARLY_GPU.test(lowered)));
}
