// Checks containers, Pods and claims against the bounds of their namespace's LimitRanges.
import { type Json, type JsonObject, type JsonPath, stringAt, valueAt } from "../../../support/json";
import { podPathOf } from "../../../kubernetes/pods";
import { compareQuantities, type Quantity, quantityNumber, quantityText } from "../../../kubernetes/quantities";
import { arrayAt } from "../../../kubernetes/review";
import type { BuiltInCheck, CheckFinding, Submission } from "../../context";
import { type Amounts, amountsAt, containersOf, podAmounts, type Side } from "../../quota/amounts";
import { isWrite, newPodCount, replacedBy } from "../../quota/writes";
import { ephemeralClaims, isWorkload, statefulSetClaims } from "../../quota/replicas";

/** A container, Pod or claim whose resources a LimitRange bounds. */
interface Consumer extends Record<Side, Amounts> {
  readonly type: "Container" | "Pod" | "PersistentVolumeClaim";
  readonly label: string;
  /** The path to its `resources`, from the submitted object's root. */
  readonly path: JsonPath;
}

interface Violation {
  readonly side: Side;
  readonly resource: string;
  /** Builds the message from descriptions of the amount on `side` and of the LimitRange. */
  readonly text: (amount: string, range: string) => string;
}

const NOUNS = { requests: "request", limits: "limit" };

export const limitRanges: BuiltInCheck = ({ submissions, after }) =>
  submissions.filter(isWrite).flatMap((submission) => {
    const { namespace, review } = submission;
    const ranges = namespace === undefined ? [] : after.list("LimitRange", namespace);
    if (ranges.length === 0) return [];
    const aboutPods = isWorkload(review.kind);
    const level = aboutPods && newPodCount(submission, after.list("Node")) === 0 ? "warn" : "deny";
    return consumersOf(submission).flatMap((consumer) =>
      [
        ...ranges.flatMap((range) => outOfRange(consumer, range, review.subject)),
        ...aboveDefault(consumer, ranges, review.subject),
      ].map((finding): CheckFinding => ({ submission, level, aboutPods, ...finding })),
    );
  });

function consumersOf(submission: Submission): Consumer[] {
  const { review, stored, pod } = submission;
  const claimAt = (claim: JsonObject, path: JsonPath): Consumer => ({
    type: "PersistentVolumeClaim",
    label: path.length === 0 ? "the claim" : "a Pod's claim",
    path: [...path, "spec", "resources"],
    requests: amountsAt(claim, "spec", "resources", "requests"),
    limits: new Map(),
  });
  if (review.kind === "PersistentVolumeClaim") {
    return valueAt(submission.existing, "metadata", "deletionTimestamp") === undefined ? [claimAt(stored, [])] : [];
  }
  // The server checks a Pod against the bounds only when it is created.
  if (!pod || (review.kind === "Pod" && replacedBy(submission))) return [];

  const root = podPathOf(review.kind) ?? [];
  const [requests, limits] = [podAmounts(pod, "requests"), podAmounts(pod, "limits")];
  return [
    ...containersOf(pod).map((container): Consumer => ({
      ...container,
      type: "Container",
      label: `container "${container.name}"`,
      path: [...root, ...container.path, "resources"],
    })),
    { type: "Pod", label: "the Pod as a whole", path: [...root, "spec", "resources"], requests, limits },
    ...ephemeralClaims(pod).map(({ claim, path }) => claimAt(claim, [...root, ...path])),
    ...statefulSetClaims(review.kind, stored).map(({ claim, path }) => claimAt(claim, path)),
  ];
}

type RangeFinding = Pick<CheckFinding, "message" | "path">;

function outOfRange(consumer: Consumer, range: JsonObject, written: JsonObject): RangeFinding[] {
  const items = arrayAt(range, "spec", "limits").filter((item) => stringAt(item, "type") === consumer.type);
  return items
    .flatMap((item) => violationsOf(consumer, item))
    .map(({ side, resource, text }) => {
      const [path, amount] = [[...consumer.path, side, resource], consumer[side].get(resource)];
      const isDefault = consumer.type === "Container" && valueAt(written, ...path) === undefined;
      const amountText = amount
        ? `a ${resource} ${NOUNS[side]} of ${quantityText(amount)}${isDefault ? " by default" : ""}`
        : `no ${resource} ${NOUNS[side]}`;
      return { message: `${consumer.label} has ${text(amountText, rangeTitle(range))}`, path };
    });
}

function violationsOf(consumer: Consumer, item: Json): Violation[] {
  const bounds = (field: string): [string, Quantity][] => [...amountsAt(item, field)];
  const isClaim = consumer.type === "PersistentVolumeClaim";
  return [
    ...bounds("min").flatMap(([resource, min]) => boundViolations(consumer, resource, "requests", "at least", min)),
    ...bounds("max").flatMap(([resource, max]) =>
      boundViolations(consumer, resource, isClaim ? "requests" : "limits", "at most", max),
    ),
    ...(isClaim
      ? []
      : bounds("maxLimitRequestRatio").flatMap(([resource, ratio]) => ratioViolations(consumer, resource, ratio))),
  ];
}

/** The amount on the `needed` side must be set and within the bound. The other side is checked only if it is set. */
function boundViolations(
  consumer: Consumer,
  resource: string,
  needed: Side,
  relation: "at least" | "at most",
  bound: Quantity,
): Violation[] {
  const side = ([needed, needed === "limits" ? "requests" : "limits"] as const).find((one) => {
    const amount = consumer[one].get(resource);
    return amount ? compareQuantities(amount, bound) === (relation === "at least" ? -1 : 1) : one === needed;
  });
  if (!side) return [];
  const wanted = `${relation} ${quantityText(bound)}`;
  return [
    {
      side,
      resource,
      text: (amount, range) => `${amount}, and ${range} demands ${wanted}; set ${side}.${resource} within that bound`,
    },
  ];
}

function ratioViolations({ requests, limits }: Consumer, resource: string, ratio: Quantity): Violation[] {
  const [request, limit] = [requests, limits].map((amounts) => amounts.get(resource));
  const rule = `allows a limit of at most ${quantityNumber(ratio)} times the request`;
  if (!request?.nanos || !limit?.nanos) {
    const side = request?.nanos ? "limits" : "requests";
    return [{ side, resource, text: (amount, range) => `${amount}, and ${range} ${rule}; set both above zero` }];
  }
  // The ratio is computed in floating point and in thousandths, so that it rounds as it does on the server.
  const thousandths = ({ nanos }: Quantity): number => Number(nanos / 1_000_000n);
  if ((thousandths(limit) / thousandths(request)) * 1000 <= thousandths(ratio)) return [];
  const text: Violation["text"] = (amount, range) =>
    `${amount} for a request of ${quantityText(request)}, and ${range} ${rule}; raise the request or lower the limit`;
  return [{ side: "limits", resource, text }];
}

/** The server applies a default limit even to a container that requests more, which makes the Pod invalid. */
function aboveDefault(
  { type, label, path, requests, limits }: Consumer,
  ranges: readonly JsonObject[],
  written: JsonObject,
): RangeFinding[] {
  return [...requests].flatMap(([resource, request]) => {
    const limit = limits.get(resource);
    const isDefault = type === "Container" && valueAt(written, ...path, "limits", resource) === undefined;
    if (!limit || !isDefault || compareQuantities(request, limit) <= 0) return [];
    const givesIt = (item: Json): boolean =>
      stringAt(item, "type") === type &&
      ["default", "max"].some((field) => amountsAt(item, field).get(resource)?.nanos === limit.nanos);
    const range = ranges.find((one) => arrayAt(one, "spec", "limits").some(givesIt));
    if (!range) return [];
    const message = `${label} requests ${quantityText(request)} of ${resource}, more than the limit of ${quantityText(limit)} that ${rangeTitle(range)} gives it by default; set limits.${resource} yourself, or request less`;
    return [{ message, path: [...path, "requests", resource] }];
  });
}

function rangeTitle(range: JsonObject): string {
  return `LimitRange "${stringAt(range, "metadata", "name") ?? ""}"`;
}
