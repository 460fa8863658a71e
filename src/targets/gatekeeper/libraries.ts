// Gatekeeper's own Rego libraries, with the tables that are generated from src/kubernetes.
import { type Library, parseLibrary } from "../../compiler/rego/library";
import { type Branch, fromJson, isOneOf, name, rule } from "../../compiler/rego/syntax";
import { WORKLOAD_KINDS } from "../../kubernetes/kinds";
import { podPathOf, replicaPathsOf } from "../../kubernetes/pods";
import * as vitalRequests from "../../kubernetes/vital-requests";
import { groupedBy } from "../../support/grouping";
import type { Json } from "../../support/json";
import { withRules, withTable } from "../rego/link";
import admission from "./admission.rego";
import review from "./review.rego";
import vital from "./vital.rego";

/** An else chain with one branch for each distinct value. */
function byKind(kinds: readonly string[], valueOf: (kind: string) => Json): Branch[] {
  return groupedBy(kinds, (kind) => JSON.stringify(valueOf(kind))).map((alike) => ({
    value: fromJson(valueOf(alike[0])),
    body: [isOneOf(name("kind"), alike)],
  }));
}

const WORKLOADS = Object.keys(WORKLOAD_KINDS);
const SCALABLE = WORKLOADS.filter((kind) => replicaPathsOf(kind).length > 0);

const VITAL_REQUESTS: Json = {
  users: vitalRequests.VITAL_USERS,
  checked_subresources: vitalRequests.POD_SPEC_SUBRESOURCES,
  kinds: [...vitalRequests.UNSTORED_KINDS, vitalRequests.SCALE_KIND],
  own_groups: `${vitalRequests.GATEKEEPER_GROUP_SUFFIX}/`,
  components: vitalRequests.CLUSTER_COMPONENT,
  component_kinds: vitalRequests.VITAL_KINDS,
};

export const LIBRARIES: Readonly<Record<string, Library>> = {
  admission: parseLibrary(admission),
  review: withRules(review, [
    rule(
      "value",
      "pod_path",
      byKind(["Pod", ...WORKLOADS], (kind) => podPathOf(kind) ?? []),
    ),
    rule("value", "replica_paths", [...byKind(SCALABLE, replicaPathsOf), { value: fromJson([]), body: [] }]),
  ]),
  vital: withTable(vital, "requests", VITAL_REQUESTS),
};
