import type { IServiceSpec } from "kubernetes-models/v1/ServiceSpec";

export type ServiceSpec = IServiceSpec;

export function typeOf(spec: ServiceSpec): string {
  const type: string = spec.type ?? "";
  return type === "" ? "ClusterIP" : type;
}

/** A misspelt type is a fault of its own, and says nothing of the fields that depend on it. */
export function hasKnownType(spec: ServiceSpec): boolean {
  return ["ClusterIP", "ExternalName", "LoadBalancer", "NodePort"].includes(typeOf(spec));
}
