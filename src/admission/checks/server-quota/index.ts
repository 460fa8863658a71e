// Charges the submissions against the ResourceQuotas of their namespaces, and denies those that do not fit.
import { groupBy } from "../../../support/grouping";
import { stringAt } from "../../../support/json";
import { ZERO } from "../../../kubernetes/quantities";
import { isRunning } from "../../../manifests/manifest";
import { once } from "../../../support/memo";
import type { BuiltInCheck, AdmissionContext, CheckFinding, Submission } from "../../context";
import { isWrite, newPodCount, replacedBy } from "../../quota/writes";
import { type Demand, demandsOf, refOf } from "./demands";
import { NamespaceUsage, refKey, objectsIn, owningWorkload } from "./namespace-usage";
import { type HookPhase, hookPhaseOf } from "./helm-hooks";
import { ineffectiveKeyFindings } from "./ineffective-keys";
import { Ledger, type Quota, quotaOf } from "./ledger";
import { exceededFindings, alreadyExceededFinding, overlapFindings, unspecifiedFindings } from "./messages";
import { ChargeCalculator } from "./charges";
import { surgeFindings } from "./surge";

export const resourceQuotas: BuiltInCheck = (context) => {
  const calculator = new ChargeCalculator(context);
  const byNamespace = groupBy(context.submissions.filter(isWrite), ({ namespace }) => namespace);
  return [...byNamespace].flatMap(([namespace, submissions]) =>
    namespace === undefined ? [] : namespaceFindings(namespace, submissions, context, calculator),
  );
};

function namespaceFindings(
  namespace: string,
  submissions: readonly Submission[],
  context: AdmissionContext,
  calculator: ChargeCalculator,
): CheckFinding[] {
  const { before, after } = context;
  const quotas = after
    .list("ResourceQuota", namespace)
    .map((quota) => quotaOf(quota, before.get("ResourceQuota", stringAt(quota, "metadata", "name") ?? "", namespace)));
  if (quotas.length === 0) return [];

  // If an object is given twice, the last copy counts. Each object with a generated name counts separately.
  const latest = new Map(submissions.map((one) => [refOf(one).name === "" ? one : refKey(refOf(one)), one]));
  const checked = ({ name }: Quota): Submission | undefined => latest.get(refKey({ kind: "ResourceQuota", name }));
  const isOwnedByChecked = ({ review }: Submission): boolean => {
    const top = owningWorkload({ kind: review.kind, object: review.subject }, ({ kind, name }) =>
      after.get(kind, name, namespace),
    );
    return top !== undefined && latest.has(refKey(top));
  };
  const replaced = submissions.flatMap((one) => {
    const object = replacedBy(one);
    return object ? [{ ...refOf(one), object }] : [];
  });
  const existingUsage = new NamespaceUsage([...objectsIn(before, namespace), ...replaced], namespace, calculator);
  // What is running has been charged already.
  const demands = [...latest.values()]
    .filter((one) => !isRunning(one.manifest) && !isOwnedByChecked(one))
    .flatMap((one) => demandsOf(one, existingUsage, calculator));

  // Controllers retry, so quota that any submission releases is available to all of them, whatever their order.
  const ledger = Ledger.of(
    quotas,
    once(() => existingUsage.total()),
  );
  for (const demand of demands) ledger.release(demand);
  const alreadyExceeded = ledger
    .exceededBy(() => ZERO)
    .flatMap((shortfall) => {
      const submission = checked(shortfall.limit.quota);
      return submission ? [alreadyExceededFinding(submission, shortfall)] : [];
    });

  return [
    ...alreadyExceeded,
    ...quotas.flatMap((quota) => ineffectiveKeyFindings(quota, checked(quota), demands, after)),
    ...submissions.flatMap((submission) => {
      const { pod, review } = submission;
      if (!pod || (review.kind === "Pod" && replacedBy(submission))) return [];
      return unspecifiedFindings(submission, pod, quotas, newPodCount(submission, calculator.nodes) === 0);
    }),
    ...admitWithHooks(demands, ledger, calculator),
  ];
}

/** A hook must fit when it runs, but is not charged. One that no install or upgrade runs gets only a warning. */
function admitWithHooks(demands: readonly Demand[], ledger: Ledger, calculator: ChargeCalculator): CheckFinding[] {
  const byPhase = groupBy(demands, hookPhaseOf);
  const exceeding = (phase: HookPhase, available: Ledger): CheckFinding[] =>
    (byPhase.get(phase) ?? []).flatMap((demand) => {
      const fit = available.fit(demand);
      return fit.shortfalls.length > 0 ? exceededFindings(demand, fit, calculator.nodes) : [];
    });
  const denials = [
    ...exceeding("before", ledger),
    ...admit(byPhase.get("with") ?? [], ledger, calculator),
    ...exceeding("after", ledger),
  ];
  const warnings = [...exceeding("on-request", ledger), ...exceeding("once-deleted", ledger.emptied())].map(
    (finding): CheckFinding => ({ ...finding, level: "warn", message: `when Helm runs this hook, ${finding.message}` }),
  );
  return [...denials, ...warnings];
}

/** Charges demands in order. CronJob Pods come last, as they start later and need not overlap with each other. */
function admit(demands: readonly Demand[], ledger: Ledger, { nodes }: ChargeCalculator): CheckFinding[] {
  const isPeriodic = ({ submission, aboutPods }: Demand): boolean =>
    aboutPods && submission.review.kind === "batch/CronJob";
  const steady = demands
    .filter((demand) => !isPeriodic(demand))
    .map((demand) => ({ demand, fit: ledger.admit(demand) }));
  const allAtOnce = ledger.copy();
  return [
    ...steady.flatMap(({ demand, fit }) =>
      fit.shortfalls.length > 0 ? exceededFindings(demand, fit, nodes) : surgeFindings(demand, ledger),
    ),
    ...demands.filter(isPeriodic).flatMap((demand) => {
      const fit = ledger.fit(demand);
      return fit.shortfalls.length > 0
        ? exceededFindings(demand, fit, nodes)
        : overlapFindings(demand, allAtOnce.admit(demand));
    }),
  ];
}
