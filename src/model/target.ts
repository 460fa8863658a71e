// Where a policy runs, and how it is packaged for a cluster.
import type { ServerProfile } from "../kubernetes/profiles";

/** "conftest" covers the OPA bundle and its Wasm too, which hold the same Rego. "vap" is CEL in the API server. */
export const TARGETS = ["check", "conftest", "gatekeeper", "vap"] as const;

export type Target = (typeof TARGETS)[number];

interface LinkSettings {
  /** Whether policies that share a scope and an enforcement become one object, which costs a cluster far less. */
  readonly link: boolean;
}

export interface VapSettings extends LinkSettings {
  /** The server that must accept the CEL. The default is the newest. */
  readonly profile?: ServerProfile;
}

export interface GatekeeperSettings extends LinkSettings {
  /** Whether templates check the types of built-in kinds. The API server has done so already, but gator has not. */
  readonly typeGuard: boolean;
  /** With "cel", a separate template holds CEL if its policy allows. The default is "rego". */
  readonly engine?: "cel" | "rego";
}

/** An instance that names no targets has them all. */
export function instancesFor<Instance extends { readonly targets?: readonly Target[] }>(
  target: Target,
  instances: readonly Instance[],
): Instance[] {
  return instances.filter(({ targets }) => targets?.includes(target) ?? true);
}

export function runsInCluster({ targets = TARGETS }: { readonly targets?: readonly Target[] }): boolean {
  return targets.includes("gatekeeper") || targets.includes("vap");
}

/** Where any instance of a policy runs. */
export function targetsOfPolicy(
  id: string,
  instances: readonly { readonly policy: { readonly id: string }; readonly targets?: readonly Target[] }[],
): Target[] {
  return TARGETS.filter((target) => instancesFor(target, instances).some(({ policy }) => policy.id === id));
}

/** Gatekeeper's name for CEL, in the `code` of a ConstraintTemplate. */
export const CEL_ENGINE = "K8sNativeValidation";
