// Lists of resources, and what a Pod comes to.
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

/** By the name of a resource, or by a quota's key. */
export type Amounts = ReadonlyMap<string, Quantity>;

export type Side = "requests" | "limits";

export interface Container {
  readonly name: string;
  /** From the Pod's root. */
  readonly path: JsonPath;
  readonly requests: Amounts;
  readonly limits: Amounts;
  /** An init container that keeps running is a sidecar. */
  readonly role: "init" | "sidecar" | "main";
}

/** Leaves out what validation refuses: an amount that is negative, or no quantity. */
export function amountsAt(root: Json | undefined, ...path: JsonPath): Amounts {
  const entries = Object.entries(objectAt(root, ...path) ?? {}).flatMap(([name, value]): [string, Quantity][] => {
    const amount = value === null ? ZERO : parseQuantity(value);
    return amount && amount.nanos >= 0n ? [[name, roundUpToMilli(amount)]] : [];
  });
  return new Map(entries);
}

/** A whole number that is not negative, as counts of replicas must be. */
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

export function merged(lists: readonly Amounts[], combine: (a: Quantity, b: Quantity) => Quantity): Amounts {
  const result = new Map<string, Quantity>();
  for (const [name, amount] of lists.flatMap((list) => [...list])) {
    result.set(name, combine(result.get(name) ?? ZERO, amount));
  }
  return result;
}

/** In the order in which they start. */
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

/** The most that a Pod's containers take at any one time, unless the Pod states its own amount. Without overhead. */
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
