// Matches a request against the `match` of a Constraint or a mutator.
import { matches } from "../../engines/gatekeeper/match";
import type { Cluster } from "../../kubernetes/cluster";
import { groupAndKind } from "../../kubernetes/kinds";
import { arrayAt, nonEmptyStringAt, objectAt } from "../../kubernetes/review";
import { type JsonObject, valueAt } from "../../support/json";
import type { AdmissionContext } from "../context";
import { type HookRequest, unknownLabelText } from "../webhooks/requests";
import { requirementsOf } from "../webhooks/selectors";

/** A string names what the answer depends on. */
export function constraintMatch(
  match: JsonObject,
  request: HookRequest,
  { after }: AdmissionContext,
): boolean | string {
  const { submission, aboutPods, group, version, kindName, name, namespace, labels, namespaceLabels } = request;
  const isForGenerated = match.source === "Generated";
  if (isForGenerated && !(aboutPods && expansionsOf(request, after).length > 0)) return false;
  const isNameOpen = (aboutPods || name === "") && nonEmptyStringAt(match, "name") !== undefined;
  const selector = { objectSelector: valueAt(match, "labelSelector") ?? null };
  const openLabel = requirementsOf(selector, "objectSelector").find(({ key }) => labels[0].isUnknown(key))?.key;
  const decidable = { ...match, ...(isNameOpen && { name: null }), ...(openLabel && { labelSelector: null }) };

  // In an update, it is enough that either the old or the new labels match.
  const [object = null, oldObject = null] = labels.map(({ known }) => ({
    apiVersion: group === "" ? version : `${group}/${version}`,
    kind: kindName,
    metadata: { ...objectAt(submission.stored, "metadata"), namespace: namespace ?? null, labels: known },
  }));
  const isGiven = namespace !== undefined && after.get("Namespace", namespace) !== undefined;
  const known = isGiven ? { [namespace]: { metadata: { name: namespace, labels: namespaceLabels?.known ?? {} } } } : {};
  const outcome = matches(
    decidable,
    { object, oldObject, namespace: namespace ?? "" },
    { cluster: { v1: { Namespace: known } } },
  );
  if (outcome === undefined) return `the labels of Namespace "${namespace ?? ""}" (give it with --cluster)`;
  if (outcome && isForGenerated) return "the Pod that an ExpansionTemplate generates";
  if (outcome && isNameOpen) return "a name that is not yet chosen";
  return outcome && (openLabel === undefined || unknownLabelText(openLabel, request));
}

/** The ExpansionTemplates for the submitted object. */
export function expansionsOf({ submission }: HookRequest, cluster: Cluster): JsonObject[] {
  const { group, kind } = groupAndKind(submission.review.kind);
  return cluster
    .list("expansion.gatekeeper.sh/ExpansionTemplate")
    .filter(({ spec }) =>
      arrayAt(spec, "applyTo").some(
        (one) => arrayAt(one, "groups").includes(group) && arrayAt(one, "kinds").includes(kind),
      ),
    );
}
