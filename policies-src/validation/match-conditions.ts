import { type Deny, isBlank } from "./field-checks";
import { qualifiedNameFault } from "./names";

const MAX_CONDITIONS = 64;

interface Holder {
  matchConditions?: { name: string; expression: string }[];
}

/** Of a webhook or an admission policy, which `subject` names in a message. */
export function checkMatchConditions(deny: Deny, subject: string, holder: Holder): void {
  const { matchConditions = [] } = holder;
  if (matchConditions.length > MAX_CONDITIONS) {
    deny(
      `${subject} has ${matchConditions.length} matchConditions; use at most ${MAX_CONDITIONS}`,
      holder,
      "matchConditions",
    );
  }
  for (const [position, condition] of matchConditions.entries()) {
    const isRepeated = matchConditions.slice(0, position).some((earlier) => earlier.name === condition.name);
    const fault = conditionFault(condition.name, condition.expression, isRepeated);
    if (fault !== undefined) deny(`match condition "${condition.name}" of ${subject} ${fault}`, condition, "name");
  }
}

function conditionFault(name: string, expression: string, isRepeated: boolean): string | undefined {
  if (name === "") return undefined;
  if (isRepeated) return "is there twice; rename one";
  return isBlank(expression) ? "has a blank expression; write one in CEL" : qualifiedNameFault(name);
}
