// Selects the requests that the API server passes to a policy.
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

/** The subresources that change a Pod's spec. */
const POD_SUBRESOURCES = ["pods/ephemeralcontainers", "pods/resize"];

/** If writes of these kinds are denied, leader election stops and nodes and Services fail. */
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

/** No user controls what these write. If they are denied, new namespaces run no Pods and no volume is attached. */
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
  // A Scale has no labels or annotations, so passing it to every policy for "*" would block all scaling.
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

/** Whether the policy's code or parameters mention Scale. A workload's exemption does too, but is not counted. */
function namesScale({ policy, params, enforcement }: PolicyInstance): boolean {
  const variables = new Variables();
  const findings = findingsOf({ policy, params, enforcement }, variables);
  return variables.usedBy([findings]).some(({ expression }) => /['/]Scale'/.test(expression));
}

/** A custom kind's plural is unknown, so its whole group is matched here and its kind in a match condition. */
function resourcesOf(key: string): { group: string; resource: string }[] {
  const { group, kind } = groupAndKind(key);
  if (key === SCALE) return [{ group: "*", resource: "*/scale" }];
  const own = { group, resource: builtInKind(key) ? pluralOf(kind) : "*" };
  return key === "Pod" || key === "*" ? [own, ...POD_SUBRESOURCES.map((resource) => ({ group: "", resource }))] : [own];
}

/** A policy for "*" must skip these requests, because denying them or failing on them would break the cluster. */
function isVitalWrite(): Term {
  return or(isOneOf(USERNAME, VITAL_USERS), and(matches(USERNAME, CLUSTER_COMPONENT), isOneOf(KIND, VITAL_KINDS)));
}
