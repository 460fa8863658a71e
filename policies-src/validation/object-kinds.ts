// Classifies an object by its apiVersion and kind.
import type { KubernetesObject } from "gatewright";

const BUILT_IN_GROUP =
  /^(|apps|autoscaling|batch|policy|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/;

/** Reviews that the API server answers without storing them, and the configuration files of tools. */
const UNSTORED_GROUP =
  /^((admission|audit|authentication|authorization|client\.authentication|kubeadm|meta)\.k8s\.io|kind\.x-k8s\.io|k3d\.io|eksctl\.io|kpt\.dev|(.+\.)?config\.(k8s|kubernetes)\.io)$/;
const UNSTORED_CORE_KIND = /^(Binding|ComponentStatus|Config|Status|.*List|)$/;

export function groupOf(apiVersion: string): string {
  return apiVersion.includes("/") ? (apiVersion.split("/")[0] ?? "") : "";
}

export function isBuiltIn({ apiVersion }: KubernetesObject): boolean {
  return apiVersion !== "" && BUILT_IN_GROUP.test(groupOf(apiVersion));
}

/** Whether a cluster would store the object, and would therefore validate its metadata. */
export function isStored(object: KubernetesObject): boolean {
  const group = groupOf(object.apiVersion);
  if (isBuiltIn(object)) return !UNSTORED_CORE_KIND.test(object.kind);
  // The group of a custom resource has a dot.
  return group.includes(".") && !UNSTORED_GROUP.test(group) && !isForToolsOnly(object);
}

function isForToolsOnly({ metadata }: KubernetesObject): boolean {
  return metadata.annotations?.["config.kubernetes.io/local-config"] === "true";
}
