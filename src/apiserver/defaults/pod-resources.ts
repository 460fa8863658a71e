// The defaults of `spec.resources`, which limits a Pod as a whole.
import { type Json, type JsonObject, valueAt } from "../../support/json";
import {
  addQuantities,
  compareQuantities,
  parseQuantity,
  type Quantity,
  quantityText,
  ZERO,
} from "../../kubernetes/quantities";
import { arrayAt, objectAt } from "../../kubernetes/review";
import { at, filling } from "./edits";

/** If the Pod has any Pod-level limit, a missing request defaults to its containers' total, or else to its limit. */
export function withPodLevelRequests(spec: JsonObject): JsonObject {
  const limits = objectAt(spec, "resources", "limits");
  if (!limits) return spec;
  const supported = Object.entries(limits).filter(([name]) => /^(cpu$|memory$|hugepages-)/.test(name));
  const requests = {
    ...Object.fromEntries(supported),
    cpu: peakRequest(spec, "cpu") ?? limits.cpu,
    memory: peakRequest(spec, "memory") ?? limits.memory,
  };
  return at("resources.requests", filling(requests))(spec);
}

/** The most that is requested at one time. Undefined if no container requests the resource. */
function peakRequest(spec: JsonObject, resource: string): string | undefined {
  const requestOf = (one: Json): Quantity | undefined => parseQuantity(valueAt(one, "resources", "requests", resource));
  const [initContainers, containers] = [arrayAt(spec, "initContainers"), arrayAt(spec, "containers")];
  if (![...initContainers, ...containers].some(requestOf)) return undefined;
  let [running, peak] = [ZERO, ZERO];
  for (const [index, container] of [...initContainers, ...containers].entries()) {
    const total = addQuantities(running, requestOf(container) ?? ZERO);
    const keepsRunning = index >= initContainers.length || valueAt(container, "restartPolicy") === "Always";
    if (keepsRunning) running = total;
    if (compareQuantities(total, peak) > 0) peak = total;
  }
  return quantityText(peak);
}
