// Rules for user and group ids.
import type { Integer, Pod } from "gatewright";
import type { Deny } from "../validation/field-checks";
import { oneOf } from "./wording";

/** A range that lacks either end holds no id. */
export interface IdRange {
  /** The lowest id in the range. */
  min?: Integer;
  /** The highest id in the range. */
  max?: Integer;
}

export type GroupStrategy = "MustRunAs" | "MayRunAs" | "RunAsAny";

/** What a field is held to. Without `ranges`, any id will do. */
export interface IdRule {
  rule?: string;
  ranges?: IdRange[];
}

/** A field of a securityContext that holds an id, or would if it were set. */
export interface IdField {
  /** Whose field it is, as a message names it. */
  owner: string;
  name: string;
  id: number | undefined;
  /** Where a finding points. */
  at: object;
}

/** `MustRunAs` and `MayRunAs` hold an id to their ranges, and the first also demands one. */
export function checkId(deny: Deny, { owner, name, id, at }: IdField, { rule, ranges }: IdRule): void {
  if (id === undefined) {
    if (rule === "MustRunAs") deny(`${owner} lacks securityContext.${name}; ${fix(ranges)}`, at, name);
  } else if (rule === "MustRunAs" || rule === "MayRunAs") {
    if (!ranges || ranges.some((range) => holds(range, id))) return;
    deny(`${owner} has ${id} as securityContext.${name}, which is not allowed; ${fix(ranges)}`, at, name);
  }
}

export function checkFsGroup(deny: Deny, { spec }: Pod, rule: IdRule): void {
  const id = spec.securityContext?.fsGroup;
  checkId(deny, { owner: "the Pod", name: "fsGroup", id, at: spec.securityContext ?? spec }, rule);
}

function holds({ min, max }: IdRange, id: number): boolean {
  return min !== undefined && max !== undefined && min <= id && id <= max;
}

function fix(ranges: IdRange[] | undefined): string {
  if (!ranges) return "set it";
  const spans = ranges.flatMap(({ min, max }) => (min === undefined || max === undefined ? [] : [`${min}-${max}`]));
  return spans.length === 0 ? "no id is allowed until the policy is given a range" : `use an id in ${oneOf(spans)}`;
}
