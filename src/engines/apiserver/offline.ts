// The engine "cel": runs the generated ValidatingAdmissionPolicies on our own model of the API server.
import { NULL, type Verdict } from "../../apiserver/admission-policy/invocation";
import { matchRules } from "../../apiserver/admission-policy/rules";
import { verdictsOf } from "../../apiserver/admission-policy/validation";
import { expressionErrors } from "../../apiserver/cel/expression-fields";
import { Cluster } from "../../kubernetes/cluster";
import { inventoryOf, listObjects } from "../../kubernetes/inventory";
import { DEFAULT_PROFILE, type ServerProfile } from "../../kubernetes/profiles";
import { arrayAt, objectAt, reviewOf } from "../../kubernetes/review";
import { matchesSelector } from "../../kubernetes/selectors";
import type { Manifest } from "../../manifests";
import type { VapSettings } from "../../model/target";
import { groupBy } from "../../support/grouping";
import { valueAt } from "../../support/json";
import type { AdmissionUnit } from "../../targets/vap";
import { leavesPodsToServer } from "../../targets/vap/resource-rules";
import { unitsOf, type TestBatch } from "./batches";
import { type InstalledUnit, UnitComparison } from "./comparison";
import { type ModelledRequest, modelledRequest } from "./modelled-request";
import { LeftOut } from "./requests";
import { ServerResult } from "./result";

const POLICY = "admissionregistration.k8s.io/ValidatingAdmissionPolicy";
const DEFINITION = "apiextensions.k8s.io/CustomResourceDefinition";

export async function compareOffline(
  batches: readonly TestBatch[],
  settings: VapSettings = { link: false },
): Promise<ServerResult> {
  const { profile = DEFAULT_PROFILE } = settings;
  const result = new ServerResult("cel");
  const all = unitsOf(batches, settings, result);
  const accepted = [...new Set(all.map(({ unit }) => unit))].filter((unit) => isAccepted(unit, profile, result));
  if (accepted.length === 0) return result;
  const installed = new Map(accepted.map((unit, index) => [unit, { unit, name: `unit-${index}` }]));
  const comparison = await UnitComparison.of([...installed.values()], result);

  function compareOne(manifest: Manifest, units: readonly InstalledUnit[], cluster: Cluster): void {
    const request = modelledRequest(reviewOf(manifest.document), cluster, profile);
    const namespaces = inventoryOf(request.namespace ? [request.namespace] : []);
    for (const one of units.filter(({ unit }) => !isLeftToServer(unit, request))) {
      const verdicts = verdictsFor(one.unit, request, profile);
      const response = {
        installed: one,
        messages: [...new Set(verdicts.map(({ text }) => text))],
        review: request.review,
      };
      // The verdict is the same. Such a document is often too large for the server's validation too, which comes first.
      if (verdicts.some(({ isOverLimit }) => isOverLimit) && comparison.hasFindings(response, namespaces))
        throw new LeftOut("the server would refuse it for the cost of the CEL, in place of its findings");
      comparison.compare(manifest, response, namespaces);
    }
  }

  for (const [{ manifests, inventory }, ofBatch] of groupBy(all, ({ batch }) => batch)) {
    const units = ofBatch.flatMap(({ unit }) => installed.get(unit) ?? []);
    const cluster = new Cluster(["Namespace", DEFINITION].flatMap((kind) => listObjects(inventory, kind)));
    for (const manifest of units.length > 0 ? manifests : []) {
      try {
        compareOne(manifest, units, cluster);
        result.evaluated.add(manifest);
      } catch (error) {
        if (!(error instanceof LeftOut)) throw error;
        result.leftOut.set(manifest, error.message);
      }
    }
  }
  for (const manifest of result.leftOut.keys()) result.evaluated.delete(manifest);
  return result;
}

function isAccepted({ policy, instances }: AdmissionUnit, profile: ServerProfile, { refused }: ServerResult): boolean {
  const error = expressionErrors(POLICY, policy, undefined, profile).find(({ level = "deny" }) => level === "deny");
  if (!error) return true;
  for (const one of instances)
    refused.set(one.policy.id, `Kubernetes ${profile.version} would refuse it: ${error.message}`);
  return false;
}

/** A real server refuses an invalid Pod itself, so the field rules are not given one. */
function isLeftToServer(unit: AdmissionUnit, request: ModelledRequest): boolean {
  const { group, resource } = request.attributes;
  return group === "" && resource === "pods" && unit.instances.some(leavesPodsToServer) && !matches(unit, request);
}

/** What the server would show if the binding warned. */
function verdictsFor(unit: AdmissionUnit, request: ModelledRequest, profile: ServerProfile): Verdict[] {
  if (!matches(unit, request)) return [];
  const verdicts = verdictsOf({ policy: unit.policy.spec, inputs: request.inputs, params: NULL, profile });
  const open = verdicts.find(({ is }) => is === "undecided");
  if (open) throw new LeftOut(open.text);
  const ignoresErrors = valueAt(unit.policy, "spec", "failurePolicy") === "Ignore";
  return verdicts.filter(({ is }) => is === "violation" || !ignoresErrors);
}

function matches(
  { policy, binding }: AdmissionUnit,
  { attributes, inputs, namespaceLabels }: ModelledRequest,
): boolean {
  const constraints = objectAt(policy, "spec", "matchConstraints");
  const objects = [inputs.object.value, inputs.oldObject.value].filter((object) => object !== null);
  return (
    matchRules(arrayAt(constraints, "resourceRules"), constraints, attributes) === "yes" &&
    [constraints, objectAt(binding, "spec", "matchResources")].every(
      (criteria) =>
        (!namespaceLabels || matchesSelector(valueAt(criteria, "namespaceSelector") ?? {}, namespaceLabels)) &&
        objects.some((object) =>
          matchesSelector(valueAt(criteria, "objectSelector") ?? {}, valueAt(object, "metadata", "labels")),
        ),
    )
  );
}
