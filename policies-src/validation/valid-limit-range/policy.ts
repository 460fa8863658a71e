import { definePolicy, type Kinds, milliUnits, type Quantity } from "gatewright";
import { type Deny, isRepeat } from "../field-checks";
import { isQualifiedName } from "../names";
import { isQuotaResource } from "../quota-resources";
import { exceeds, isHugePages, isQualified } from "../resources";

type LimitRangeItem = NonNullable<Kinds["LimitRange"]["spec"]>["limits"][number];

const TYPES = ["Container", "Pod", "PersistentVolumeClaim"];

/**
 * The API server refuses a LimitRange whose bounds contradict each other. The namespace's containers then get none of
 * its defaults and none of its limits.
 *
 * ## What it denies
 *
 * - An unknown or repeated type.
 * - An unknown resource.
 * - Bounds, defaults and ratios that contradict each other.
 */
export default definePolicy({
  id: "valid-limit-range",
  description: "A LimitRange has one item for each type, whose bounds and defaults fit each other.",
  match: "LimitRange",
  check({ spec }, { deny }): void {
    const items = spec?.limits ?? [];
    const types = items.map(({ type }) => type);
    for (const [index, item] of items.entries()) {
      const path = `spec.limits[${index}]`;
      const error = itemError(item, isRepeat(types, index));
      if (error !== undefined) {
        deny(`${path} ${error}`, item, "type");
        continue;
      }
      checkNames(deny, path, item);
      checkOrder(deny, path, item);
      checkRatios(deny, path, item);
    }
  },
});

function itemError(item: LimitRangeItem, isSecond: boolean): string | undefined {
  const { type } = item;
  if (type === "") return undefined;
  if (!TYPES.includes(type) && !(type.includes("/") && isQualifiedName(type))) {
    return `has the type "${type}"; use Container, Pod or PersistentVolumeClaim`;
  }
  if (isSecond) return `is a second item of type ${type}; merge them`;
  if (type === "Pod" && Object.keys(item.default ?? {}).length + Object.keys(item.defaultRequest ?? {}).length > 0) {
    return "has default or defaultRequest, which type Pod cannot; move them to an item of type Container";
  }
  if (type === "PersistentVolumeClaim" && (item.min?.storage ?? item.max?.storage) === undefined) {
    return "bounds no storage, which type PersistentVolumeClaim must; set min.storage or max.storage";
  }
  return undefined;
}

function checkNames(deny: Deny, path: string, item: LimitRangeItem): void {
  const fields = [item.min, item.max, item.default, item.defaultRequest, item.maxLimitRequestRatio];
  for (const amounts of fields) {
    for (const name of Object.keys(amounts ?? {}).filter((each) => !isResourceOf(item.type, each))) {
      deny(
        `"${name}" in ${path} is no resource of type ${item.type}; use one such as cpu, memory or example.com/device, or storage for a claim`,
        amounts,
        name,
      );
    }
  }
}

function isResourceOf(type: string, name: string): boolean {
  if (!isQualifiedName(name)) return false;
  if (type !== "Container" && type !== "Pod") return name.includes("/") || name === "storage" || isQuotaResource(name);
  return ["cpu", "memory", "ephemeral-storage"].includes(name) || isHugePages(name) || isQualified(name);
}

function checkOrder(deny: Deny, path: string, item: LimitRangeItem): void {
  // The amounts of one resource must not decrease along this list.
  const amounts = [
    { field: "min", map: item.min },
    { field: "defaultRequest", map: item.defaultRequest },
    { field: "default", map: item.default },
    { field: "max", map: item.max },
  ];
  for (const [index, { field, map }] of amounts.entries()) {
    for (const [name, amount] of Object.entries(map ?? {})) {
      // It is enough to compare each amount with the next one that is set.
      const next = amounts.slice(index + 1).find((later) => later.map?.[name] !== undefined);
      const bound = next?.map?.[name];
      if (!next || bound === undefined) continue;

      const isFixed =
        field === "defaultRequest" && (next.field === "default" || item.type === "Container") && !mayOvercommit(name);
      if (exceeds(amount, bound)) {
        deny(`${path}.${field}.${name} is ${amount}, above the ${next.field} of ${bound}; lower it`, map, name);
      } else if (isFixed && exceeds(bound, amount)) {
        deny(
          `${path}.${field}.${name} is ${amount}, but the resource cannot be overcommitted; make it equal the default limit of ${bound}`,
          map,
          name,
        );
      }
    }
  }
}

function mayOvercommit(name: string): boolean {
  return (!name.includes("/") || name.includes("kubernetes.io/")) && !isHugePages(name);
}

function checkRatios(deny: Deny, path: string, { min, max, maxLimitRequestRatio: ratios }: LimitRangeItem): void {
  for (const [name, ratio] of Object.entries(ratios ?? {})) {
    const field = `${path}.maxLimitRequestRatio.${name}`;
    if (exceeds(1, ratio)) {
      deny(`${field} is ${ratio}; use 1 or more`, ratios, name);
    } else if (isAboveQuotient(ratio, max?.[name], min?.[name])) {
      deny(`${field} is ${ratio}, more than max divided by min; lower it`, ratios, name);
    }
  }
}

function isAboveQuotient(ratio: Quantity, max: Quantity | undefined, min: Quantity | undefined): boolean {
  const [maximum, minimum] = [milliUnits(max) ?? 0, milliUnits(min) ?? 0];
  // A clamped amount is not exact enough to divide, and a max below the min is reported separately.
  if (minimum <= 0 || maximum < minimum || maximum === Number.MAX_SAFE_INTEGER) return false;
  return (milliUnits(ratio) ?? 0) / 1000 > maximum / minimum;
}
