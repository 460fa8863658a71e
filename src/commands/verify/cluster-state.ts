// Reads the cluster state that `verify` needs before it sends any fixture.
import { Cluster } from "../../kubernetes/cluster";
import { readLiveCluster } from "../check/live-cluster";
import { type CompiledPolicy, policiesOf, type PolicyInstance } from "../../model/policy";
import { UserError } from "../../support/errors";
import { groupedBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import { builtInKind } from "../../kubernetes/kinds";
import { objectAt } from "../../kubernetes/review";
import type { Manifest } from "../../manifests";
import { constraintKind } from "../../targets/gatekeeper/names";
import type { DryRunner } from "./proxy";
import { kindKeyOf } from "./fixtures";

export interface ClusterState {
  readonly cluster: Cluster;
  /** The kinds of which `cluster` holds every object. */
  readonly listed: ReadonlySet<string>;
  /** The user that the cluster authenticates the requests as. An exemption may depend on it. */
  readonly userInfo: JsonObject;
  readonly hasGatekeeper: boolean;
  /** The Constraint kinds for which the cluster has a template. */
  readonly templates: ReadonlySet<string>;
}

export interface VerifyTarget {
  readonly context: string;
  /** Default: for each policy, a namespace in which it reports a finding. */
  readonly namespace?: string;
}

export const ADMISSION_POLICY = "admissionregistration.k8s.io/ValidatingAdmissionPolicy";
export const BINDING = `${ADMISSION_POLICY}Binding`;
const CONSTRAINTS = "constraints.gatekeeper.sh";

export function constraintKeyOf(policy: CompiledPolicy): string {
  return `${CONSTRAINTS}/${constraintKind(policy)}`;
}

/** `objects` are those that will be sent. */
export async function readClusterState(
  { context, namespace }: VerifyTarget,
  runner: DryRunner,
  instances: readonly PolicyInstance[],
  objects: readonly JsonObject[],
): Promise<ClusterState> {
  const policies = policiesOf(instances);
  const custom = groupedBy(objects, kindKeyOf).flatMap(([one]) => (builtInKind(kindKeyOf(one)) ? [] : [one]));
  // Asking about an object in the namespace makes it be read even for a user who cannot list across the cluster.
  const account = {
    apiVersion: "v1",
    kind: "ServiceAccount",
    metadata: { name: "default", namespace: namespace ?? "default" },
  };
  const { manifests, listed } = await readLiveCluster(context, {
    manifests: [account, ...custom].map(asManifest),
    lookups: ["LimitRange", ...policies.flatMap((policy) => [...policy.lookups, constraintKeyOf(policy)])],
    rbac: false,
  });
  const cluster = Cluster.of(manifests);
  if (namespace !== undefined && listed.has("Namespace") && !cluster.get("Namespace", namespace)) {
    throw new UserError(
      `the cluster of the context "${context}" has no namespace "${namespace}"; name one that exists`,
    );
  }

  const serves = async (apiVersion: string, kind: string): Promise<boolean> =>
    (await runner.collectionPath({ apiVersion, kind })) !== undefined;
  const hasGatekeeper = await serves("templates.gatekeeper.sh/v1", "ConstraintTemplate");
  const templates = new Set<string>();
  for (const policy of hasGatekeeper ? policies : []) {
    if (await serves(`${CONSTRAINTS}/v1beta1`, constraintKind(policy))) templates.add(constraintKeyOf(policy));
  }
  const self = await runner.dryRun({ apiVersion: "authentication.k8s.io/v1", kind: "SelfSubjectReview" });
  return { cluster, listed, hasGatekeeper, templates, userInfo: objectAt(self.object, "status", "userInfo") ?? {} };
}

function asManifest(document: JsonObject): Manifest {
  return { source: { name: "", text: "" }, document, duplicates: [], locate: () => ({ line: 1, column: 1 }) };
}
