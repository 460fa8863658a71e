// Reads the cluster state that `verify` needs before it sends any fixture.
import { Cluster } from "../../kubernetes/cluster";
import { readState } from "../../project/cluster/state";
import { Kubectl } from "../../toolchain/kubectl";
import { MANAGED_BY, managerOf } from "../../model/ownership";
import { policiesOf } from "../../model/policy";
import { UserError } from "../../support/errors";
import { groupedBy } from "../../support/grouping";
import { isJsonObject, type JsonObject, stringAt } from "../../support/json";
import { builtInKind } from "../../kubernetes/kinds";
import { arrayAt, objectAt } from "../../kubernetes/review";
import { manifestWithoutText } from "../../manifests/manifest";
import type { Bundles } from "./bundles";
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
export const TEMPLATE = "templates.gatekeeper.sh/ConstraintTemplate";
export const SYNC_SET = "syncset.gatekeeper.sh/SyncSet";
const CONSTRAINTS = "constraints.gatekeeper.sh";

export function constraintKeyOf(kind: string): string {
  return `${CONSTRAINTS}/${kind}`;
}

export function constraintKeyIn(template: JsonObject): string {
  return constraintKeyOf(stringAt(template, "spec", "crd", "spec", "names", "kind") ?? "");
}

export function isManagedBy({ project }: Bundles, object: JsonObject): boolean {
  return stringAt(object, "metadata", "labels", MANAGED_BY) === managerOf(project.instances);
}

/** `objects` are those that will be sent. */
export async function readClusterState(
  { context, namespace }: VerifyTarget,
  runner: DryRunner,
  builds: readonly Bundles[],
  objects: readonly JsonObject[],
): Promise<ClusterState> {
  const policies = policiesOf(builds.flatMap(({ project }) => project.instances));
  const kinds = new Set(builds.flatMap(({ constraints }) => constraints.map(({ kind }) => kind)));
  const templatesPath = await runner.collectionPath({
    apiVersion: "templates.gatekeeper.sh/v1",
    kind: "ConstraintTemplate",
  });
  const hasGatekeeper = templatesPath !== undefined;
  // The templates say which other kinds of Constraint an earlier build may have left.
  const installed = hasGatekeeper ? arrayAt((await runner.request("GET", templatesPath)).body, "items") : [];
  const managedKeys = installed
    .filter(isJsonObject)
    .filter((template) => builds.some((bundles) => isManagedBy(bundles, template)))
    .map(constraintKeyIn);
  const custom = groupedBy(objects, kindKeyOf).flatMap(([one]) => (builtInKind(kindKeyOf(one)) ? [] : [one]));
  // Asking about an object in the namespace makes it be read even for a user who cannot list across the cluster.
  const account = {
    apiVersion: "v1",
    kind: "ServiceAccount",
    metadata: { name: "default", namespace: namespace ?? "default" },
  };
  const { manifests, listed } = await readState(new Kubectl(context), {
    manifests: [account, ...custom].map((one) => manifestWithoutText({ name: "", text: "" }, one)),
    lookups: [
      "LimitRange",
      ...policies.flatMap((policy) => policy.lookups),
      TEMPLATE,
      SYNC_SET,
      ...managedKeys,
      ...[...kinds].map(constraintKeyOf),
    ],
    rbac: false,
  });
  const cluster = Cluster.of(manifests);
  if (namespace !== undefined && listed.has("Namespace") && !cluster.get("Namespace", namespace)) {
    throw new UserError(
      `the cluster of the context "${context}" has no namespace "${namespace}"; name one that exists`,
    );
  }

  const templates = new Set<string>();
  for (const kind of hasGatekeeper ? kinds : []) {
    const path = await runner.collectionPath({ apiVersion: `${CONSTRAINTS}/v1beta1`, kind });
    if (path !== undefined) templates.add(constraintKeyOf(kind));
  }
  const self = await runner.dryRun({ apiVersion: "authentication.k8s.io/v1", kind: "SelfSubjectReview" });
  return { cluster, listed, hasGatekeeper, templates, userInfo: objectAt(self.object, "status", "userInfo") ?? {} };
}
