// Resource lists, and the total requests and limits of a Pod.
import { type Json, type JsonObject, type JsonPath, stringAt, valueAt } from "../../support/json";
import {
  addQuantities,
  compareQuantities,
  parseQuantity,
  type Quantity,
  roundUpToMilli,
  ZERO,
} from "../../kubernetes/quantities";
import { arrayAt, objectAt } from "../../kubernetes/review";

/** Quantities by resource name or by quota key. */
export type Amounts = ReadonlyMap<string, Quantity>;

export type Side = "requests" | "limits";

export interface Container {
  readonly name: string;
  /** The path from the Pod's root. */
  readonly path: JsonPath;
  readonly requests: Amounts;
  readonly limits: Amounts;
  /** An init container that keeps running is a sidecar. */
  readonly role: "init" | "sidecar" | "main";
}

/** Omits the values that validation refuses: negative amounts, and those that are not quantities. */
export function amountsAt(root: Json | undefined, ...path: JsonPath): Amounts {
  const entries = Object.entries(objectAt(root, ...path) ?? {}).flatMap(([name, value]): [string, Quantity][] => {
    const amount = value === null ? ZERO : parseQuantity(value);
    return amount && amount.nanos >= 0n ? [[name, roundUpToMilli(amount)]] : [];
  });
  return new Map(entries);
}

/** Reads a non-negative integer, such as a replica count. */
export function countAt(root: Json | undefined, ...path: JsonPath): number | undefined {
  const value = valueAt(root, ...path);
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0 ? value : undefined;
}

export function larger(a: Quantity, b: Quantity): Quantity {
  return compareQuantities(a, b) >= 0 ? a : b;
}

export function smaller(a: Quantity, b: Quantity): Quantity {
  return compareQuantities(a, b) <= 0 ? a : b;
}

export function combineAmounts(lists: readonly Amounts[], combine: (a: Quantity, b: Quantity) => Quantity): Amounts {
  const result = new Map<string, Quantity>();
  for (const [name, amount] of lists.flatMap((list) => [...list])) {
    result.set(name, combine(result.get(name) ?? ZERO, amount));
  }
  return result;
}

/** Lists a Pod's containers in the order in which they start. */
export function containersOf(pod: JsonObject): Container[] {
  return ["initContainers", "containers"].flatMap((list) =>
    arrayAt(pod, "spec", list).map((container, index) => ({
      name: stringAt(container, "name") ?? "",
      path: ["spec", list, index],
      requests: amountsAt(container, "resources", "requests"),
      limits: amountsAt(container, "resources", "limits"),
      role: list === "containers" ? "main" : stringAt(container, "restartPolicy") === "Always" ? "sidecar" : "init",
    })),
  );
}

/** The peak total of a Pod's containers, or its Pod-level amount if it has one. Overhead is not included. */
export function podAmounts(pod: JsonObject, side: Side): Amounts {
  const [running, peak] = [new Map<string, Quantity>(), new Map<string, Quantity>()];
  for (const container of containersOf(pod)) {
    for (const [name, amount] of container[side]) {
      const together = addQuantities(running.get(name) ?? ZERO, amount);
      peak.set(name, larger(peak.get(name) ?? ZERO, together));
      if (container.role !== "init") running.set(name, together);
    }
  }
  return new Map([...peak, ...amountsAt(pod, "spec", "resources", side)]);
}

export function hasPodLevelResources(pod: JsonObject): boolean {
  return ["requests", "limits"].some((side) => amountsAt(pod, "spec", "resources", side).size > 0);
}
