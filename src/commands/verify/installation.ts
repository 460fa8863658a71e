// Checks whether a cluster holds the objects that enforce an instance. Dry runs cannot always show that, because the
// server or another policy may refuse every fixture first.
import type { PolicyInstance } from "../../model/policy";
import { stringAt } from "../../support/json";
import { arrayAt } from "../../kubernetes/review";
import type { Enforcement } from "../../sdk";
import { admissionName, vapOutput } from "../../targets/vap";
import { driftOf } from "./drift";
import { instanceName } from "./predictor";
import { ADMISSION_POLICY, BINDING, constraintKeyOf, type ClusterState } from "./cluster-state";

export type Installation =
  /** "unknown": the user may not read the objects. */
  | { readonly state: "unknown" }
  /** `drift` describes any difference from the configuration. */
  | { readonly state: "installed"; readonly drift?: string }
  /** "impossible": the cluster has no engine that could run it. */
  | { readonly state: "broken" | "absent" | "impossible"; readonly reason: string };

const ACTIONS: Readonly<Record<Enforcement, string>> = { deny: "Deny", warn: "Warn", dryrun: "Audit" };

/** `instances` are all the enabled instances. */
export function installationOf(
  instance: PolicyInstance,
  instances: readonly PolicyInstance[],
  clusterState: ClusterState,
): Installation {
  const candidates = [asAdmissionPolicy(instance, clusterState), asConstraint(instance, clusterState)];
  const [best] = ["installed", "broken"].flatMap((wanted) =>
    candidates.filter((candidate) => candidate?.state === wanted),
  );
  if (best) return best;
  const siblings = instances.filter(({ policy }) => policy === instance.policy);
  const obstacle = clusterState.hasGatekeeper ? undefined : vapOutput(siblings).obstacles.get(instance.policy);
  if (obstacle !== undefined) {
    return {
      state: "impossible",
      reason: `nothing enforces it: the cluster has no Gatekeeper, and it has no CEL (${obstacle})`,
    };
  }
  if (candidates.some((candidate) => candidate?.state === "unknown")) return { state: "unknown" };
  const reason = `the cluster has no ValidatingAdmissionPolicy "${admissionName(instance)}" and no Constraint "${instanceName(instance)}"; apply generated/vap or generated/gatekeeper`;
  return { state: "absent", reason };
}

function asAdmissionPolicy(instance: PolicyInstance, { cluster, listed }: ClusterState): Installation | undefined {
  if (!listed.has(ADMISSION_POLICY) || !listed.has(BINDING)) return { state: "unknown" };
  const name = admissionName(instance);
  const broken = (reason: string): Installation => ({
    state: "broken",
    reason: `${reason}; apply generated/vap/${instance.policy.id}.yaml`,
  });
  const bindings = cluster.list(BINDING).filter((binding) => stringAt(binding, "spec", "policyName") === name);
  const policy = cluster.get(ADMISSION_POLICY, name);
  if (!policy) {
    return bindings.length === 0
      ? undefined
      : broken(`the ValidatingAdmissionPolicy "${name}" is gone, though it is bound`);
  }
  if (bindings.length === 0) return broken(`the ValidatingAdmissionPolicy "${name}" has no binding`);
  const action = ACTIONS[instance.enforcement];
  const acting = bindings.filter((binding) => arrayAt(binding, "spec", "validationActions").includes(action));
  if (acting.length === 0) return broken(`no binding of "${name}" has the action ${action}`);
  return { state: "installed", drift: driftOf(instance, policy, acting) };
}

function asConstraint(
  instance: PolicyInstance,
  { cluster, listed, templates }: ClusterState,
): Installation | undefined {
  const [key, name] = [constraintKeyOf(instance.policy), instanceName(instance)];
  if (!templates.has(key)) return undefined;
  if (!listed.has(key)) return { state: "unknown" };
  const broken = (reason: string): Installation => ({
    state: "broken",
    reason: `${reason}; apply generated/gatekeeper/constraints/${name}.yaml`,
  });
  const constraint = cluster.get(key, name);
  if (!constraint) return broken(`Gatekeeper has its template, but no Constraint "${name}"`);
  const action = stringAt(constraint, "spec", "enforcementAction") ?? "deny";
  return action === instance.enforcement
    ? { state: "installed" }
    : broken(`the Constraint "${name}" has the enforcementAction ${action}, not ${instance.enforcement}`);
}
