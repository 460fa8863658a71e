// Charges a deploy to the ResourceQuotas of its namespaces.
import { groupBy } from "../../../support/grouping";
import { stringAt } from "../../../support/json";
import { ZERO } from "../../../kubernetes/quantities";
import { once } from "../../../support/memo";
import type { BuiltInCheck, AdmissionContext, CheckFinding, Submission } from "../../context";
import { isWrite, newPodCount, replacedBy } from "../../quota/writes";
import { type Demand, demandsOf, nameOf } from "./demands";
import { Holdings, keyOf, objectsIn, workloadOver } from "./namespace-usage";
import { type Moment, momentOf } from "./helm-hooks";
import { idleKeyRemarks } from "./ineffective-keys";
import { Ledger, type Quota, quotaOf } from "./ledger";
import { exceededRemarks, overdrawnRemark, overlapRemarks, unspecifiedRemarks } from "./messages";
import { Meter } from "./charges";
import { surgeRemarks } from "./surge";

export const resourceQuotas: BuiltInCheck = (deploy) => {
  const meter = new Meter(deploy);
  const byNamespace = groupBy(deploy.submissions.filter(isWrite), ({ namespace }) => namespace);
  return [...byNamespace].flatMap(([namespace, submissions]) =>
    namespace === undefined ? [] : remarksIn(namespace, submissions, deploy, meter),
  );
};

function remarksIn(
  namespace: string,
  submissions: readonly Submission[],
  deploy: AdmissionContext,
  meter: Meter,
): CheckFinding[] {
  const { before, after } = deploy;
  const quotas = after
    .list("ResourceQuota", namespace)
    .map((quota) => quotaOf(quota, before.get("ResourceQuota", stringAt(quota, "metadata", "name") ?? "", namespace)));
  if (quotas.length === 0) return [];

  // An object that is given twice ends up as it was given last. Each one with a generated name is another.
  const latest = new Map(submissions.map((one) => [nameOf(one).name === "" ? one : keyOf(nameOf(one)), one]));
  const checked = ({ name }: Quota): Submission | undefined => latest.get(keyOf({ kind: "ResourceQuota", name }));
  const isMadeByAnother = ({ review }: Submission): boolean => {
    const top = workloadOver({ kind: review.kind, object: review.subject }, ({ kind, name }) =>
      after.get(kind, name, namespace),
    );
    return top !== undefined && latest.has(keyOf(top));
  };
  const replaced = submissions.flatMap((one) => {
    const object = replacedBy(one);
    return object ? [{ ...nameOf(one), object }] : [];
  });
  const holdings = new Holdings([...objectsIn(before, namespace), ...replaced], namespace, meter);
  const demands = [...latest.values()]
    .filter((one) => !isMadeByAnother(one))
    .flatMap((one) => demandsOf(one, holdings, meter));

  // Controllers try again, so room that the deploy frees is there for all of it, whatever the order.
  const ledger = Ledger.of(
    quotas,
    once(() => holdings.total()),
  );
  for (const demand of demands) ledger.release(demand);
  const overdrawn = ledger
    .overdrawnBy(() => ZERO)
    .flatMap((shortfall) => {
      const submission = checked(shortfall.line.quota);
      return submission ? [overdrawnRemark(submission, shortfall)] : [];
    });

  return [
    ...overdrawn,
    ...quotas.flatMap((quota) => idleKeyRemarks(quota, checked(quota), demands, after)),
    ...submissions.flatMap((submission) => {
      const { pod, review } = submission;
      if (!pod || (review.kind === "Pod" && replacedBy(submission))) return [];
      return unspecifiedRemarks(submission, pod, quotas, newPodCount(submission, meter.nodes) === 0);
    }),
    ...admitWithHooks(demands, ledger, meter),
  ];
}

/** A hook must fit at its moment, and is not charged. One that this deploy does not run is only warned of. */
function admitWithHooks(demands: readonly Demand[], ledger: Ledger, meter: Meter): CheckFinding[] {
  const byMoment = groupBy(demands, momentOf);
  const unfit = (moment: Moment, room: Ledger): CheckFinding[] =>
    (byMoment.get(moment) ?? []).flatMap((demand) => {
      const fit = room.fit(demand);
      return fit.shortfalls.length > 0 ? exceededRemarks(demand, fit, meter.nodes) : [];
    });
  const denials = [
    ...unfit("before", ledger),
    ...admit(byMoment.get("with") ?? [], ledger, meter),
    ...unfit("after", ledger),
  ];
  const warnings = [...unfit("on-request", ledger), ...unfit("once-deleted", ledger.emptied())].map(
    (remark): CheckFinding => ({ ...remark, level: "warn", message: `when Helm runs this hook, ${remark.message}` }),
  );
  return [...denials, ...warnings];
}

/** In order, but a CronJob's Pods last: they come later, and need not meet those of another CronJob. */
function admit(demands: readonly Demand[], ledger: Ledger, { nodes }: Meter): CheckFinding[] {
  const isPeriodic = ({ submission, aboutPods }: Demand): boolean =>
    aboutPods && submission.review.kind === "batch/CronJob";
  const steady = demands
    .filter((demand) => !isPeriodic(demand))
    .map((demand) => ({ demand, fit: ledger.admit(demand) }));
  const allAtOnce = ledger.copy();
  return [
    ...steady.flatMap(({ demand, fit }) =>
      fit.shortfalls.length > 0 ? exceededRemarks(demand, fit, nodes) : surgeRemarks(demand, ledger),
    ),
    ...demands.filter(isPeriodic).flatMap((demand) => {
      const fit = ledger.fit(demand);
      return fit.shortfalls.length > 0
        ? exceededRemarks(demand, fit, nodes)
        : overlapRemarks(demand, allAtOnce.admit(demand));
    }),
  ];
}
