import { type Deny, isBlank } from "./field-checks";
import { qualifiedNameError } from "./names";

const MAX_CONDITIONS = 64;

interface HasMatchConditions {
  matchConditions?: { name: string; expression: string }[];
}

/** `holder` is a webhook or an admission policy, and `subject` names it in messages. */
export function checkMatchConditions(deny: Deny, subject: string, holder: HasMatchConditions): void {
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
    const error = conditionError(condition.name, condition.expression, isRepeated);
    if (error !== undefined) deny(`match condition "${condition.name}" of ${subject} ${error}`, condition, "name");
  }
}

function conditionError(name: string, expression: string, isRepeated: boolean): string | undefined {
  if (name === "") return undefined;
  if (isRepeated) return "is there twice; rename one";
  return isBlank(expression) ? "has a blank expression; write one in CEL" : qualifiedNameError(name);
}
