// Warns of a rolling update that will stall, because it must start an extra Pod and the quota has no room for one.
import { type JsonPath, stringAt, valueAt } from "../../../support/json";
import {
  addQuantities,
  multiplyQuantity,
  type Quantity,
  quantityText,
  subtractQuantities,
} from "../../../kubernetes/quantities";
import { listText } from "../../../support/wording";
import type { CheckFinding, Submission } from "../../context";
import { larger } from "../../quota/amounts";
import type { Demand } from "./demands";
import { podCount } from "./namespace-usage";
import { amountOn, type Ledger, type Limit } from "./ledger";

/** Call this for a demand that fits, after every other demand has been charged. */
export function surgeFindings(demand: Demand, ledger: Ledger): CheckFinding[] {
  const { submission, count, replacesPods } = demand;
  const path = demand.aboutPods && count > 0 ? strategyThatMustSurge(submission, count) : undefined;
  if (!path) return [];
  const blocked = ledger.exceededBy((limit) => surgeOn(limit, demand)).filter(({ needed }) => needed.nanos > 0n);
  if (blocked.length === 0) return [];
  const limits = blocked.map(
    ({ limit }) => `${limit.key} (${quantityText(limit.hard)}) of ResourceQuota "${limit.quota.name}"`,
  );
  const message =
    `${replacesPods ? "this" : "the next"} rolling update will stall: it may take no Pod down before a new one is ready, ` +
    `and ${listText(limits)} leaves no room for one more; set ${path.join(".")}.rollingUpdate.maxUnavailable to 1, or raise the quota`;
  return [{ submission, level: "warn", message, path, aboutPods: true }];
}

function strategyThatMustSurge({ review, stored }: Submission, count: number): JsonPath | undefined {
  const isDeployment = review.kind === "apps/Deployment";
  if (!isDeployment && review.kind !== "apps/DaemonSet") return undefined;
  const path = ["spec", isDeployment ? "strategy" : "updateStrategy"];
  if ((stringAt(stored, ...path, "type") ?? "RollingUpdate") !== "RollingUpdate") return undefined;

  const podsIn = (field: string, byDefault: string | number, round: (share: number) => number): number => {
    const value = valueAt(stored, ...path, "rollingUpdate", field) ?? byDefault;
    return typeof value === "string"
      ? round((Number.parseInt(value, 10) * count) / 100)
      : typeof value === "number"
        ? value
        : NaN;
  };
  const surge = podsIn("maxSurge", isDeployment ? "25%" : 0, Math.ceil);
  const unavailable = podsIn("maxUnavailable", isDeployment ? "25%" : 1, isDeployment ? Math.floor : Math.ceil);
  // If both values are zero, the controller takes one Pod down anyway.
  return unavailable === 0 && surge > 0 ? path : undefined;
}

/** How far an update exceeds its final usage. It peaks at the first step if old Pods are larger, else at the last. */
function surgeOn(limit: Limit, { chargesFor, count, held, replacesPods }: Demand): Quantity {
  const fresh = amountOn(
    limit,
    chargesFor(1).filter(({ kind }) => kind === "Pod"),
  );
  const oldPod = replacesPods ? held.find(({ usage }) => usage.has("pods")) : undefined;
  if (!oldPod || fresh.nanos === 0n) return fresh;
  const old = amountOn(limit, [{ ...oldPod, count: 1 }]);
  const atFirst = addQuantities(
    fresh,
    multiplyQuantity(subtractQuantities(old, fresh), Math.min(podCount(held), count)),
  );
  return larger(atFirst, old);
}
