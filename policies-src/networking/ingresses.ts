import type { KubernetesObject } from "gatewright";

declare module "gatewright" {
  interface Kinds {
    /** The Ingress kind that was removed in Kubernetes 1.22, with the fields that have not changed since. */
    "extensions/Ingress": KubernetesObject & { spec?: { rules?: { host?: string }[]; tls?: object[] } };
  }
}

export const INGRESS_KINDS = ["networking.k8s.io/Ingress", "extensions/Ingress"] as const;
