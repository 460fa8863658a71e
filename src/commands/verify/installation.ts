// Checks whether a cluster holds the objects that enforce an instance. Dry runs cannot always show that, because the
// server or another policy may refuse every fixture first.
import { type PolicyInstance, STRICTEST_FIRST } from "../../model/policy";
import { type JsonObject, stringAt } from "../../support/json";
import { arrayAt } from "../../kubernetes/review";
import type { Enforcement } from "../../sdk";
import type { GatekeeperUnit } from "../../targets/gatekeeper";
import type { AdmissionUnit } from "../../targets/vap";
import { type Bundles, unitOf } from "./bundles";
import { admissionDriftOf, constraintDriftOf } from "./drift";
import { ADMISSION_POLICY, BINDING, constraintKeyOf, type ClusterState, TEMPLATE } from "./cluster-state";

export type Installation =
  /** "unknown": the user may not read the objects. */
  | { readonly state: "unknown" }
  /** `drift` describes any difference from the configuration. */
  | { readonly state: "installed"; readonly drift?: string }
  /** "impossible": the cluster has no engine that could run it. */
  | { readonly state: "broken" | "absent" | "impossible"; readonly reason: string };

const ACTIONS: Readonly<Record<Enforcement, string>> = { deny: "Deny", warn: "Warn", dryrun: "Audit" };

/** The enforcement point at which Gatekeeper evaluates Rego on requests. */
const WEBHOOK = "validation.gatekeeper.sh";

export function installationOf(instance: PolicyInstance, bundles: Bundles, clusterState: ClusterState): Installation {
  const [policy, constraint] = [unitOf(instance, bundles.admissionPolicies), unitOf(instance, bundles.constraints)];
  const candidates = [
    policy && asAdmissionPolicy(instance, policy, clusterState),
    constraint && asConstraint(instance, constraint, clusterState),
  ];
  const [best] = ["installed", "broken"].flatMap((wanted) =>
    candidates.filter((candidate) => candidate?.state === wanted),
  );
  if (best) return best;
  if (!policy && !(constraint && clusterState.hasGatekeeper)) {
    const obstacle = bundles.obstacles.get(instance.policy);
    const noGatekeeper = constraint ? "the cluster has no Gatekeeper" : '"gatekeeper" is not among its targets';
    const noCel = obstacle === undefined ? '"vap" is not among its targets' : `it has no CEL (${obstacle})`;
    return { state: "impossible", reason: `nothing enforces it: ${noGatekeeper}, and ${noCel}` };
  }
  if (candidates.some((candidate) => candidate?.state === "unknown")) return { state: "unknown" };
  const missing = [
    policy && `no ValidatingAdmissionPolicy "${policy.name}"`,
    constraint && `no Constraint "${constraint.name}"`,
  ];
  const folders = [policy && "generated/vap", constraint && "generated/gatekeeper"];
  const reason = `the cluster has ${missing.filter(Boolean).join(" and ")}; apply ${folders.filter(Boolean).join(" or ")}`;
  return { state: "absent", reason };
}

function asAdmissionPolicy(
  { enforcement }: PolicyInstance,
  built: AdmissionUnit,
  { cluster, listed }: ClusterState,
): Installation | undefined {
  if (!listed.has(ADMISSION_POLICY) || !listed.has(BINDING)) return { state: "unknown" };
  const { name, file } = built;
  const broken = (reason: string): Installation => ({
    state: "broken",
    reason: `${reason}; apply generated/vap/${file}`,
  });
  const bindings = cluster.list(BINDING).filter((binding) => stringAt(binding, "spec", "policyName") === name);
  const policy = cluster.get(ADMISSION_POLICY, name);
  if (!policy) {
    return bindings.length === 0
      ? undefined
      : broken(`the ValidatingAdmissionPolicy "${name}" is gone, though it is bound`);
  }
  if (bindings.length === 0) return broken(`the ValidatingAdmissionPolicy "${name}" has no binding`);
  const action = ACTIONS[enforcement];
  const acting = bindings.filter((binding) => arrayAt(binding, "spec", "validationActions").includes(action));
  if (acting.length === 0) return broken(`no binding of "${name}" has the action ${action}`);
  return { state: "installed", drift: admissionDriftOf(built, policy, acting) };
}

function asConstraint(
  { enforcement }: PolicyInstance,
  built: GatekeeperUnit,
  { cluster, listed, templates }: ClusterState,
): Installation | undefined {
  const { kind, name, constraintPath } = built;
  const key = constraintKeyOf(kind);
  if (!templates.has(key)) return undefined;
  if (!listed.has(key)) return { state: "unknown" };
  const broken = (reason: string): Installation => ({
    state: "broken",
    reason: `${reason}; apply generated/gatekeeper/${constraintPath}`,
  });
  const constraint = cluster.get(key, name);
  if (!constraint) return broken(`Gatekeeper has its template, but no Constraint "${name}"`);
  const action = actionOf(constraint);
  // Only recording violations needs no action at the webhook.
  if ((action ?? "dryrun") === enforcement) {
    return {
      state: "installed",
      drift: constraintDriftOf(built, cluster.get(TEMPLATE, kind.toLowerCase()), constraint),
    };
  }
  if (action === undefined) return broken(`the Constraint "${name}" has no action at ${WEBHOOK}`);
  const where = stringAt(constraint, "spec", "enforcementAction") === "scoped" ? ` at ${WEBHOOK}` : "";
  return broken(`the Constraint "${name}" has the enforcementAction ${action}${where}, not ${enforcement}`);
}

/** What the webhook does about a violation. A scoped Constraint may give it no action. */
function actionOf(constraint: JsonObject): string | undefined {
  const action = stringAt(constraint, "spec", "enforcementAction") ?? "deny";
  if (action !== "scoped") return action;
  const actions = arrayAt(constraint, "spec", "scopedEnforcementActions")
    .filter((one) =>
      arrayAt(one, "enforcementPoints").some((point) => [WEBHOOK, "*"].includes(stringAt(point, "name") ?? "")),
    )
    .map((one) => stringAt(one, "action"));
  return STRICTEST_FIRST.find((one) => actions.includes(one));
}
