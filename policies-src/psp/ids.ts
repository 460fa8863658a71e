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

/** The rule for one field. Without `ranges`, any id is allowed. */
export interface IdRule {
  rule?: string;
  ranges?: IdRange[];
}

/** A field of a securityContext that holds an id, or would if it were set. */
export interface IdField {
  /** The Pod or container that has the field, as it is named in messages. */
  owner: string;
  name: string;
  id: number | undefined;
  /** Where a finding points. */
  at: object;
}

/** `MustRunAs` and `MayRunAs` require an id to be in their ranges. `MustRunAs` also requires it to be set. */
export function checkId(deny: Deny, { owner, name, id, at }: IdField, { rule, ranges }: IdRule): void {
  if (id === undefined) {
    if (rule === "MustRunAs") deny(`${owner} lacks securityContext.${name}; ${fix(ranges)}`, at, name);
  } else if (rule === "MustRunAs" || rule === "MayRunAs") {
    if (!ranges || ranges.some((range) => isInRange(range, id))) return;
    deny(`${owner} has ${id} as securityContext.${name}, which is not allowed; ${fix(ranges)}`, at, name);
  }
}

export function checkFsGroup(deny: Deny, { spec }: Pod, rule: IdRule): void {
  const id = spec.securityContext?.fsGroup;
  checkId(deny, { owner: "the Pod", name: "fsGroup", id, at: spec.securityContext ?? spec }, rule);
}

function isInRange({ min, max }: IdRange, id: number): boolean {
  return min !== undefined && max !== undefined && min <= id && id <= max;
}

function fix(ranges: IdRange[] | undefined): string {
  if (!ranges) return "set it";
  const spans = ranges.flatMap(({ min, max }) => (min === undefined || max === undefined ? [] : [`${min}-${max}`]));
  return spans.length === 0 ? "no id is allowed until the policy is given a range" : `use an id in ${oneOf(spans)}`;
}
