import { definePolicy, type PodSpec, type Server } from "gatewright";
import { isEnabled } from "../feature-gates";
import { checkItems, checkNumber, checkSelector, checkString, type Deny, outside } from "../field-checks";
import { dnsLabelError, qualifiedNameError } from "../names";
import { checkMatchLabelKeys, labelsToMerge, NEEDS_SELECTOR } from "../pod-selectors";
import type { Labels } from "../selectors";
import { checkNodeTerm, validatesNodeLabels } from "./node-terms";

type Affinity = NonNullable<PodSpec["affinity"]>;
type PodTerm = NonNullable<NonNullable<Affinity["podAffinity"]>[typeof REQUIRED]>[number];

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";
const POD_AFFINITIES = ["podAffinity", "podAntiAffinity"] as const;

/**
 * Affinity terms nest deeply, and a schema checks only their shape. The API server refuses a wrong weight, operator or
 * topology key, and the workload does not roll out.
 *
 * ## What it denies
 *
 * An invalid selector, topology key, namespace or weight in node affinity, Pod affinity or Pod anti-affinity.
 */
export default definePolicy({
  id: "valid-affinity",
  description: "The terms of node affinity, Pod affinity and anti-affinity have valid selectors and weights.",
  match: "Pod",
  check({ metadata, spec: { affinity } }, { deny, request, server, workload }): void {
    if (!affinity) return;
    checkNodeAffinity(deny, affinity, server);
    checkPodAffinities(deny, affinity, labelsToMerge(metadata, workload.kind, request.operation), server);
  },
});

function checkNodeAffinity(deny: Deny, { nodeAffinity }: Affinity, server: Server): void {
  for (const [index, term] of (nodeAffinity?.[REQUIRED]?.nodeSelectorTerms ?? []).entries()) {
    checkNodeTerm(deny, `nodeAffinity.${REQUIRED}.nodeSelectorTerms[${index}]`, term, validatesNodeLabels(server));
  }
  for (const [index, weighted] of (nodeAffinity?.[PREFERRED] ?? []).entries()) {
    const path = `nodeAffinity.${PREFERRED}[${index}]`;
    checkNumber(deny, path, weighted, "weight", outside(1, 100));
    checkNodeTerm(deny, `${path}.preference`, weighted.preference, false);
  }
}

function checkPodAffinities(deny: Deny, affinity: Affinity, labels: Labels, server: Server): void {
  const required = POD_AFFINITIES.flatMap((kind) =>
    (affinity[kind]?.[REQUIRED] ?? []).map((term, index) => ({ path: `${kind}.${REQUIRED}[${index}]`, term })),
  );
  const preferred = POD_AFFINITIES.flatMap((kind) =>
    (affinity[kind]?.[PREFERRED] ?? []).map((weighted, index) => ({
      path: `${kind}.${PREFERRED}[${index}]`,
      weighted,
    })),
  );
  for (const { path, weighted } of preferred) checkNumber(deny, path, weighted, "weight", outside(1, 100));

  const terms = [
    ...required,
    ...preferred.map(({ path, weighted }) => ({ path: `${path}.podAffinityTerm`, term: weighted.podAffinityTerm })),
  ];
  for (const { path, term } of terms) checkPodTerm(deny, path, term, labels, server);
}

function checkPodTerm(deny: Deny, path: string, term: PodTerm, labels: Labels, server: Server): void {
  checkString(deny, path, term, "topologyKey", qualifiedNameError);
  checkItems(deny, `${path}.namespaces`, term.namespaces, dnsLabelError);
  checkSelector(deny, `${path}.namespaceSelector`, term.namespaceSelector);
  checkSelector(deny, `${path}.labelSelector`, term.labelSelector);
  if (!isEnabled(server, "MatchLabelKeysInPodAffinity")) return;
  checkMatchLabelKeys(deny, path, term, labels, true);
  checkItems(deny, `${path}.mismatchLabelKeys`, term.mismatchLabelKeys, (key) => {
    if (!term.labelSelector) return NEEDS_SELECTOR;
    return term.matchLabelKeys?.includes(key) ? "is in matchLabelKeys too; keep only one" : qualifiedNameError(key);
  });
}
