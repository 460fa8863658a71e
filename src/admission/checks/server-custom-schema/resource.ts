// One custom resource against one version of its CRD, in the server's order.
import { type JsonObject, stringAt, valueAt } from "../../../support/json";
import { applied, isLive, isMadeAnew, lastApplied } from "../../../apiserver/apply";
import { pathText } from "../../../kubernetes/paths";
import { objectAt, nonEmptyStringAt } from "../../../kubernetes/review";
import type { Submission } from "../../context";
import { withDefaultFields } from "../../../apiserver/crd/defaults";
import {
  duplicateProblems,
  embeddedProblems,
  metadataProblems,
  scaleProblems,
} from "../../../apiserver/crd/extensions";
import type { FieldError } from "../../../apiserver/field-error";
import { nullWarnings, pruned } from "../../../apiserver/crd/pruning";
import { ruleProblems } from "../../../apiserver/crd/rules";
import type { Schema } from "../../../apiserver/crd/schema";
import { schemaProblems } from "../../../apiserver/crd/validation";
import type { Version } from "../../../apiserver/crd/versions";

/** The server adds five such letters to a `generateName`, after at most 58 of its own. */
const GENERATED_SUFFIX = "bcdfg";

export function resourceProblems(
  { review, existing }: Pick<Submission, "review" | "existing">,
  version: Version,
  schema: Schema,
): FieldError[] {
  const isRequest = review.subjectPath.length > 0;
  const ignoresStatus = version.hasStatusSubresource && nonEmptyStringAt(review.request, "subResource") !== "status";
  const withStatusOf = (source: JsonObject | undefined, object: JsonObject): JsonObject => {
    const { status, ...rest } = { ...object, status: valueAt(ignoresStatus ? source : object, "status") };
    return status === undefined ? rest : { ...rest, status };
  };

  const { value: written, unknown } = pruned(review.subject, schema);
  const replaced = isRequest || !isMadeAnew(written) ? existing : undefined;
  const old = replaced && withDefaultFields(pruned(replaced, schema).value, schema);
  const judge = (object: JsonObject): FieldError[] =>
    validationProblems(named(withStatusOf(old, withDefaultFields(object, schema))), old, version, schema);
  const problems = [
    ...unknown,
    ...metadataProblems(written, []),
    ...(old && !isRequest ? applyProblems(written, old, judge) : judge(written)),
  ];

  const faulty = new Set(problems.map(({ path }) => pathText(path)));
  const nulls = nullWarnings(withStatusOf(undefined, written), schema).filter(
    ({ path }) => !faulty.has(pathText(path)),
  );
  return [...new Map([...problems, ...nulls].map((problem) => [problem.message, problem])).values()];
}

/** An apply keeps the fields that others set, and removes those that the last manifest had and this one lacks. */
function applyProblems(
  written: JsonObject,
  old: JsonObject,
  judge: (object: JsonObject) => FieldError[],
): FieldError[] {
  const previous = isLive(old) ? lastApplied(old) : old;
  const problems = judge(applied(old, written, previous));
  if (previous || problems.length > 0) return problems;
  // Which fields will be removed is unknown.
  return judge(written)
    .filter(({ stopsRules }) => stopsRules)
    .map((problem) => ({
      ...problem,
      level: "warn",
      help: "The object in the cluster has what is missing, so this passes only if the apply keeps it.",
    }));
}

function validationProblems(
  object: JsonObject,
  old: JsonObject | undefined,
  version: Version,
  schema: Schema,
): FieldError[] {
  // One duplicate in the old object excuses all in the new.
  const mayRepeat = old !== undefined && duplicateProblems(old, schema).length > 0;
  const problems = [
    ...schemaProblems(object, schema, [], old),
    ...scaleProblems(object, version.scale),
    ...embeddedProblems(object, schema),
    ...(mayRepeat ? [] : duplicateProblems(object, schema)),
  ];
  return problems.some(({ stopsRules }) => stopsRules)
    ? problems
    : [...problems, ...ruleProblems(object, schema, [], old)];
}

function named(object: JsonObject): JsonObject {
  const prefix = stringAt(object, "metadata", "generateName");
  if (prefix === undefined || nonEmptyStringAt(object, "metadata", "name") !== undefined) return object;
  return { ...object, metadata: { ...objectAt(object, "metadata"), name: prefix.slice(0, 58) + GENERATED_SUFFIX } };
}
