import type { IServiceSpec } from "kubernetes-models/v1/ServiceSpec";

export type ServiceSpec = IServiceSpec;

export function serviceType(spec: ServiceSpec): string {
  const type: string = spec.type ?? "";
  return type === "" ? "ClusterIP" : type;
}

/** The schema check reports a misspelt type. The fields that depend on the type are then not checked. */
export function hasKnownType(spec: ServiceSpec): boolean {
  return ["ClusterIP", "ExternalName", "LoadBalancer", "NodePort"].includes(serviceType(spec));
}
