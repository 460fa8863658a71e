// A value against its OpenAPI schema.
import type { Json, JsonPath } from "../../support/json";
import { counterpart, isUnchanged } from "./correlation";
import { keywordProblems, typeProblem } from "./keywords";
import { type FieldError, problemAt } from "../field-error";
import { Schema } from "./schema";

/** `old` is the value that an update replaces. What has not changed may stay as it is, however wrong. */
export function schemaProblems(value: Json, schema: Schema, path: JsonPath, old?: Json): FieldError[] {
  const wrongType = typeProblem(value, schema, path);
  const problems = wrongType
    ? [wrongType]
    : [
        ...keywordProblems(value, schema, path),
        ...(value === null ? [] : logicProblems(value, schema, path)),
        ...schema
          .partsOf(value)
          .flatMap((part) =>
            schemaProblems(part.value, part.schema, [...path, part.step], counterpart(part, old, schema)),
          ),
      ];
  return problems.length > 0 && isUnchanged(value, old, schema) ? [] : problems;
}

function logicProblems(value: Json, schema: Schema, path: JsonPath): FieldError[] {
  const outcomesOf = (keyword: string): FieldError[][] =>
    schema.branches(keyword).map((branch) => schemaProblems(value, branch, path));
  const problems = outcomesOf("allOf").flat();
  for (const keyword of ["anyOf", "oneOf"]) {
    const outcomes = outcomesOf(keyword);
    const fitting = schema.branches(keyword).filter((_, at) => outcomes[at]?.length === 0);
    if (outcomes.length > 0 && fitting.length === 0) problems.push(...noFormFits(outcomes, path));
    if (keyword === "oneOf" && fitting.length > 1) problems.push(severalFormsFit(fitting, path));
  }
  const banned = Schema.at(schema.source, "not");
  if (banned && schemaProblems(value, banned, path).length === 0) {
    const text = `has a form that its CRD rules out; it must not match ${JSON.stringify(banned.source)}`;
    problems.push({ ...problemAt(path, text), isWrongChoice: "enum" in banned.source });
  }
  return problems;
}

/** A form that an enum rules out, as by `type: Hostname`, is not the one that the author meant. */
function noFormFits(outcomes: readonly FieldError[][], path: JsonPath): FieldError[] {
  const plausible = outcomes.filter((problems) => !problems.some(({ isWrongChoice }) => isWrongChoice));
  if (plausible.length === 1) return plausible.flat();
  const firsts = (plausible.length > 0 ? plausible : outcomes).flatMap((problems) => problems.slice(0, 1));
  const faults = new Set(firsts.map(({ message }) => message.replace(/; add it.*/, "")));
  const text = `has none of the forms that its CRD allows; fix one of these: ${[...faults].join(" | ")}`;
  return [{ ...problemAt(path, text), stopsRules: firsts.every(({ stopsRules }) => stopsRules) }];
}

function severalFormsFit(fitting: readonly Schema[], path: JsonPath): FieldError {
  const fields = fitting.map((form) => form.texts("required").join(" with "));
  const text = fields.includes("")
    ? `has ${fitting.length} of the forms that its CRD lists`
    : `has ${fields.join(" and ")}`;
  return problemAt(path, `${text}; it must have only one of them`);
}
