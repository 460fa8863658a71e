// A rolling update that may take no Pod down must first start one more.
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
import { amountOn, type Ledger, type Line } from "./ledger";

/** For a demand that fits, once everything else is charged too. */
export function surgeRemarks(demand: Demand, ledger: Ledger): CheckFinding[] {
  const { submission, count, isRollout } = demand;
  const path = demand.aboutPods && count > 0 ? strategyThatMustSurge(submission, count) : undefined;
  if (!path) return [];
  const blocked = ledger.overdrawnBy((line) => surgeOn(line, demand)).filter(({ needed }) => needed.nanos > 0n);
  if (blocked.length === 0) return [];
  const lines = blocked.map(
    ({ line }) => `${line.key} (${quantityText(line.hard)}) of ResourceQuota "${line.quota.name}"`,
  );
  const message =
    `${isRollout ? "this" : "the next"} rolling update will stall: it may take no Pod down before a new one is ready, ` +
    `and ${listText(lines)} leaves no room for one more; set ${path.join(".")}.rollingUpdate.maxUnavailable to 1, or raise the quota`;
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
  // Where neither is allowed, the controller takes one Pod down after all.
  return unavailable === 0 && surge > 0 ? path : undefined;
}

/** How far above its final use the update goes: at its first step if the old Pods are larger, else at its last. */
function surgeOn(line: Line, { chargesFor, count, held, isRollout }: Demand): Quantity {
  const fresh = amountOn(
    line,
    chargesFor(1).filter(({ kind }) => kind === "Pod"),
  );
  const oldPod = isRollout ? held.find(({ usage }) => usage.has("pods")) : undefined;
  if (!oldPod || fresh.nanos === 0n) return fresh;
  const old = amountOn(line, [{ ...oldPod, count: 1 }]);
  const atFirst = addQuantities(
    fresh,
    multiplyQuantity(subtractQuantities(old, fresh), Math.min(podCount(held), count)),
  );
  return larger(atFirst, old);
}
