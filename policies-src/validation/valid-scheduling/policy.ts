import { definePolicy, type PodSpec } from "gatewright";
import { isEnabled } from "../feature-gates";
import { belowOneError, checkNumber, checkSelector, checkString, checkValue, type Deny } from "../field-checks";
import { dnsSubdomainError, qualifiedNameError } from "../names";
import { checkUnique, isRepeatedString } from "../pod-fields";
import { checkMatchLabelKeys, labelsToMerge } from "../pod-selectors";
import { labelError, type Labels } from "../selectors";
import { checkTolerations } from "../tolerations";

/**
 * The fields of a toleration or a spread constraint depend on each other, which a schema does not check. The API server
 * refuses a mismatch, and the workload does not roll out.
 *
 * ## What it denies
 *
 * An invalid `nodeName`, `nodeSelector`, toleration, topology spread constraint or scheduling gate.
 */
export default definePolicy({
  id: "valid-scheduling",
  description: "A Pod's node selector, tolerations, spread constraints and scheduling gates are valid.",
  match: "Pod",
  check({ metadata, spec }, { deny, request, server, workload }): void {
    checkString(deny, "spec", spec, "nodeName", dnsSubdomainError);
    for (const [key, value] of Object.entries(spec.nodeSelector ?? {})) {
      const error = labelError(key, value);
      if (error !== undefined) deny(`nodeSelector ${error}`, spec.nodeSelector, key);
    }
    checkGates(deny, spec);
    checkTolerations(deny, "tolerations", spec.tolerations ?? []);
    const merges = isEnabled(server, "MatchLabelKeysInPodTopologySpreadSelectorMerge");
    checkSpread(deny, spec, labelsToMerge(metadata, workload.kind, request.operation), merges);
  },
});

function checkGates(deny: Deny, spec: PodSpec): void {
  const gates = spec.schedulingGates ?? [];
  checkUnique(deny, "schedulingGates", gates, "name");
  for (const [index, gate] of gates.entries()) {
    checkString(deny, `schedulingGates[${index}]`, gate, "name", qualifiedNameError);
  }
  if (spec.nodeName && gates.length > 0) {
    deny("nodeName places the Pod at once, while schedulingGates hold it back; keep only one", spec, "nodeName");
  }
}

function checkSpread(
  deny: Deny,
  { topologySpreadConstraints: constraints = [] }: PodSpec,
  labels: Labels,
  merges: boolean,
): void {
  const identities = constraints.map(
    ({ topologyKey, whenUnsatisfiable }) => `"${topologyKey}" with ${whenUnsatisfiable}`,
  );
  for (const [index, constraint] of constraints.entries()) {
    const field = `topologySpreadConstraints[${index}]`;
    if (isRepeatedString(identities, index)) {
      deny(`${field} is a second constraint on ${identities[index] ?? ""}; keep only one`, constraint, "topologyKey");
    }
    checkNumber(deny, field, constraint, "maxSkew", belowOneError);
    checkValue(deny, field, constraint, "minDomains", (domains: number) =>
      constraint.whenUnsatisfiable === "ScheduleAnyway"
        ? 'is only for "whenUnsatisfiable: DoNotSchedule"; remove it'
        : belowOneError(domains),
    );
    checkSelector(deny, `${field}.labelSelector`, constraint.labelSelector);
    checkMatchLabelKeys(deny, field, constraint, labels, merges);
  }
}
