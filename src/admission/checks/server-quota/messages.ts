// The findings about objects that a quota refuses.
import { groupBy } from "../../../support/grouping";
import { type JsonObject, type JsonPath, valueAt } from "../../../support/json";
import { podPathOf, replicaPathsOf } from "../../../kubernetes/pods";
import { addQuantities, quantityText } from "../../../kubernetes/quantities";
import { listText } from "../../../support/wording";
import type { CheckFinding, Submission } from "../../context";
import { containersOf, hasPodLevelResources, type Side } from "../../quota/amounts";
import type { Demand } from "./demands";
import { covers, type Fit, type Quota, type Shortfall } from "./ledger";

/** If a quota has one of these keys, every container must specify an amount for it. */
const REQUIRED_KEY = /^(requests\.|limits\.)?(cpu|memory)$/;

function fieldOf(key: string): { side: Side; resource: string } {
  return { side: key.startsWith("limits.") ? "limits" : "requests", resource: key.replace(/^(requests|limits)\./, "") };
}

/** Reports containers that omit a required amount. It only warns if the workload currently has no Pods. */
export function unspecifiedFindings(
  submission: Submission,
  pod: JsonObject,
  quotas: readonly Quota[],
  hasNoPods: boolean,
): CheckFinding[] {
  if (hasPodLevelResources(pod)) return [];
  const { kind } = submission.review;
  const required = quotas
    .filter((quota) => covers(quota, { kind: "Pod", object: pod }))
    .flatMap(({ name, hard }) =>
      [...hard.keys()].filter((key) => REQUIRED_KEY.test(key)).map((key) => ({ name, ...fieldOf(key) })),
    );
  return containersOf(pod).flatMap((container): CheckFinding[] => {
    const missing = required.filter(({ side, resource }) => !container[side].has(resource));
    if (missing.length === 0) return [];
    const fields = listText(
      missing.map(({ side, resource }) => `${side}.${resource}`),
      "or",
    );
    const names = listText(missing.map(({ name }) => `"${name}"`));
    const message = `container "${container.name}" has no ${fields}, which every container must specify under ResourceQuota ${names}; add that to its resources, or give the namespace a LimitRange with defaults`;
    const path = [...(podPathOf(kind) ?? []), ...container.path, "resources"];
    return [{ submission, level: hasNoPods ? "warn" : "deny", message, path, aboutPods: kind !== "Pod" }];
  });
}

/** Returns one finding for each quota that is exceeded. */
export function exceededFindings(demand: Demand, fit: Fit, nodes: readonly JsonObject[]): CheckFinding[] {
  const { submission, aboutPods } = demand;
  return [...groupBy(fit.shortfalls, ({ limit }) => limit.quota)].map(([quota, shortfalls]) => {
    const [{ limit, used }] = shortfalls;
    const mayBeCounted =
      demand.held.length === 0 && used.nanos > 0n && (quota.reported.get(limit.key)?.nanos ?? 0n) > 0n;
    const message = [
      `ResourceQuota "${quota.name}" is exceeded: ${shortfallsText(shortfalls)}`,
      ...(aboutPods ? [startText(demand, fit, nodes)] : []),
      `ask for less, or raise the quota${mayBeCounted ? " (if this object exists already, give it with --cluster, or it counts twice)" : ""}`,
    ].join("; ");
    return { submission, level: "deny", message, path: causePath(demand, fit, limit.key), aboutPods };
  });
}

export function overlapFindings({ submission }: Demand, { shortfalls }: Fit): CheckFinding[] {
  return [...groupBy(shortfalls, ({ limit }) => limit.quota)].map(([quota, some]) => ({
    submission,
    level: "warn",
    message: `ResourceQuota "${quota.name}" is exceeded if this runs at the same time as the other CronJobs: ${shortfallsText(some)}; keep their schedules apart, or raise the quota`,
    path: ["spec", "schedule"],
    aboutPods: true,
  }));
}

export function alreadyExceededFinding(submission: Submission, { limit, used }: Shortfall): CheckFinding {
  const message = `${limit.key} is ${quantityText(limit.hard)}, and ${quantityText(used)} is in use already; that stays, but nothing new is admitted, not even a Pod's replacement`;
  return { submission, level: "warn", message, path: ["spec", "hard", limit.key] };
}

function shortfallsText(shortfalls: readonly Shortfall[]): string {
  const texts = shortfalls.map(({ limit, needed, used }) => {
    const parts = used.nanos === 0n ? "" : ` (${quantityText(needed)} for this, ${quantityText(used)} for others)`;
    return `${limit.key} would be ${quantityText(addQuantities(used, needed))}${parts} against a limit of ${quantityText(limit.hard)}`;
  });
  return listText(texts);
}

function startText({ submission, count }: Demand, fit: Fit, nodes: readonly JsonObject[]): string {
  const { kind } = submission.review;
  const isDaemonSet = kind === "apps/DaemonSet";
  const noun = isDaemonSet || kind.startsWith("batch/") ? "Pod" : "replica";
  const note = !isDaemonSet ? "" : nodes.length > 0 ? " (one for each Node that it runs on)" : " (no Node is known)";
  return `${fit.count} of ${count} ${noun}${count === 1 ? "" : "s"} would start${note}`;
}

/** The finding points at the replica count if some replicas fit, and otherwise at the requested amount. */
function causePath({ submission, aboutPods }: Demand, fit: Fit, key: string): JsonPath {
  const { review, pod } = submission;
  const podPath = podPathOf(review.kind) ?? [];
  const { side, resource } = fieldOf(key);
  const parents = pod ? [["spec"], ...containersOf(pod).map(({ path }) => path)] : [];
  const amounts = parents.flatMap((parent) =>
    [side, "limits"].map((one) => [...podPath, ...parent, "resources", one, resource]),
  );
  const candidates = [
    ...(aboutPods && fit.count > 0 ? replicaPathsOf(review.kind) : []),
    ...amounts,
    ...(key.endsWith("requests.storage")
      ? [
          ["spec", "resources", "requests", "storage"],
          ["spec", "volumeClaimTemplates"],
        ]
      : []),
    ...(key.startsWith("services.") ? [["spec", "type"]] : []),
  ];
  return candidates.find((path) => valueAt(review.subject, ...path) !== undefined) ?? ["metadata", "name"];
}
