// The requests that the API server gives to a policy.
import { matches } from "../../compiler/cel/numbers";
import { and, not, or, type Term } from "../../compiler/cel/syntax";
import { Variables } from "../../compiler/cel/variables";
import { matchedKinds, type PolicyInstance } from "../../model/policy";
import { groupBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import { builtInKind, groupAndKind, pluralOf } from "../../kubernetes/kinds";
import { findingsOf } from "./findings";
import { isOneOf, KIND, USERNAME } from "./request";

const SCALE = "autoscaling/Scale";

/** These change a Pod's spec. */
const POD_SUBRESOURCES = ["pods/ephemeralcontainers", "pods/resize"];

/** Without these a cluster elects no leader, and its nodes and Services fail. */
const VITAL_KINDS = [
  "Endpoints",
  "Event",
  "Node",
  "certificates.k8s.io/CertificateSigningRequest",
  "coordination.k8s.io/Lease",
  "discovery.k8s.io/EndpointSlice",
  "events.k8s.io/Event",
  "storage.k8s.io/CSINode",
];
const CLUSTER_COMPONENT =
  "^system:(kube-(controller-manager|scheduler|proxy)$|node:|bootstrap:|serviceaccount:kube-system:)";

/** No one chooses what these write. Without it a new namespace can run no Pod, and no volume is attached. */
const VITAL_USERS = [
  "system:apiserver",
  ...["attachdetach-controller", "root-ca-cert-publisher", "service-account-controller"].map(
    (name) => `system:serviceaccount:kube-system:${name}`,
  ),
];

/** The `matchConstraints` and `matchConditions` of an instance. */
export function matchingOf(instance: PolicyInstance): JsonObject {
  const { policy, scope } = instance;
  const matched = matchedKinds(policy);
  const kinds = scope?.kinds?.filter((key) => matched.includes(key) || matched.includes("*")) ?? matched;
  const isForAnyKind = kinds.includes("*");
  // A Scale has no labels or annotations. Given to every policy for "*", it would stop all scaling.
  const knowsScale = isForAnyKind && namesScale(instance);
  const byGroup = groupBy([...kinds, ...(knowsScale ? [SCALE] : [])].flatMap(resourcesOf), ({ group }) => group);
  const resourceRules = [...byGroup].map(([group, all]) => {
    const names = [...new Set(all.map(({ resource }) => resource))];
    // The server refuses a resource that is listed beside a wildcard which covers it.
    const resources = names.includes("*") ? names.filter((name) => name === "*" || name.includes("/")) : names;
    return { apiGroups: [group], apiVersions: ["*"], operations: policy.operations, resources };
  });
  const matchConditions = isForAnyKind
    ? [{ name: "not-vital-to-the-cluster", expression: not(isVitalWrite()).code }]
    : kinds.some((key) => !builtInKind(key)) && [{ name: "kind", expression: isOneOf(KIND, kinds).code }];
  return { matchConstraints: { resourceRules }, ...(matchConditions && { matchConditions }) };
}

/** In its code or its parameters. A workload's exemption names the kind too, and does not count. */
function namesScale({ policy, params, enforcement }: PolicyInstance): boolean {
  const variables = new Variables();
  const findings = findingsOf({ policy, params, enforcement }, variables);
  return variables.usedBy([findings]).some(({ expression }) => /['/]Scale'/.test(expression));
}

/** A custom kind's plural cannot be known from its name, so its whole group is matched, and then its kind. */
function resourcesOf(key: string): { group: string; resource: string }[] {
  const { group, kind } = groupAndKind(key);
  if (key === SCALE) return [{ group: "*", resource: "*/scale" }];
  const own = { group, resource: builtInKind(key) ? pluralOf(kind) : "*" };
  return key === "Pod" || key === "*" ? [own, ...POD_SUBRESOURCES.map((resource) => ({ group: "", resource }))] : [own];
}

/** A policy for "*" that denied these, or failed on them, would stop the cluster. */
function isVitalWrite(): Term {
  return or(isOneOf(USERNAME, VITAL_USERS), and(matches(USERNAME, CLUSTER_COMPONENT), isOneOf(KIND, VITAL_KINDS)));
}
