// Applies one of the mutations of a MutatingAdmissionPolicy.
import { pathText } from "../../kubernetes/paths";
import { arrayAt, objectAt } from "../../kubernetes/review";
import { isJsonArray, type Json, type JsonObject, stringAt, valueAt } from "../../support/json";
import type { PartlyKnown, PatchForm } from "../cel";
import { withApplyConfiguration } from "./apply-configuration";
import { evaluatorFor, type Invocation, troubleIn, undecided, type Verdict } from "./invocation";
import { gapNeededBy, mayNestTooDeeply, withJsonPatch } from "./json-patch";
import type { ObjectType } from "../apply/object-type";

export interface PatchExpression {
  readonly form: PatchForm;
  readonly expression: string;
}

/** The object has its defaults again. A "violation" is a result that the server refuses under any `failurePolicy`. */
export type Patched = { readonly is: "patched"; readonly object: JsonObject } | Verdict;

const IDENTITY = [["apiVersion"], ["kind"], ["metadata", "namespace"]];

export function patchExpressionsOf(policy: Json | undefined): PatchExpression[] {
  return arrayAt(policy, "mutations").map((mutation) => {
    const form = stringAt(mutation, "patchType") === "JSONPatch" ? "jsonPatch" : "applyConfiguration";
    return { form, expression: stringAt(mutation, form, "expression") ?? "" };
  });
}

export function patched({ form, expression }: PatchExpression, invocation: Invocation, type: ObjectType): Patched {
  const result = evaluatorFor(invocation)(expression, form);
  if (result.kind !== "value" || result.patch === undefined)
    return troubleIn({ expression, result }) ?? undecided("an expression gives no patch");
  const { object } = invocation.inputs;
  const outcome = isJsonArray(result.patch)
    ? byJsonPatch(object, result.patch, type)
    : byApplyConfiguration(objectAt(object.value) ?? {}, objectAt(result.patch) ?? {}, type);
  if (outcome.is !== "patched") return outcome;
  const moved = IDENTITY.find(
    (path) => (valueAt(outcome.object, ...path) ?? valueAt(object.value, ...path)) !== valueAt(object.value, ...path),
  );
  if (moved) return undecided(`it changes ${pathText(moved)}`);
  return { is: "patched", object: type.withDefaults(outcome.object) };
}

function byJsonPatch(
  { value, gaps = [], whyDefaultsAreUnknown }: PartlyKnown,
  operations: readonly Json[],
  type: ObjectType,
): Patched {
  // The server may drop the connection over this.
  if (operations.some((one) => stringAt(one, "op") === "test" && objectAt(one)?.value === undefined))
    return undecided("its JSON patch has a test without a value");
  if (mayNestTooDeeply(operations)) return undecided("its JSON patch may nest values too deeply");
  const gap = gapNeededBy(operations, gaps);
  if (gap) return undecided(gap.reason);
  const before = objectAt(value) ?? {};
  const object = withJsonPatch(before, operations);
  if (typeof object === "string" || object === before) {
    const isInMetadata = operations.every((one) => stringAt(one, "path")?.startsWith("/metadata/"));
    if (whyDefaultsAreUnknown !== undefined && !isInMetadata) return undecided(whyDefaultsAreUnknown);
    if (typeof object === "string") return { is: "error", text: `its JSON patch fails, as ${object}`, path: [] };
  }
  // An object that did not decode before is refused for that.
  const [error] =
    type.schema === "built-in" && type.decodingErrors(before).length === 0 ? type.decodingErrors(object) : [];
  if (error) return { is: "violation", text: `its JSON patch gives an invalid object: ${error.message}`, path: [] };
  return { is: "patched", object };
}

function byApplyConfiguration(before: JsonObject, patch: JsonObject, type: ObjectType): Patched {
  if (type.schema === "unknown" && Object.keys(patch).some((key) => key !== "metadata"))
    return undecided(`merging needs the schema of ${stringAt(before, "kind") ?? ""} (give its CRD with --cluster)`);
  // No decoder has checked the types of a custom resource, but the merge does.
  const unverified = type.schema === "custom" ? [patch, type.withDefaults(before)] : [patch];
  const [error] = unverified.flatMap((one) => type.decodingErrors(one));
  if (error?.level === "unchecked") return undecided(error.message);
  const object = error?.message ?? withApplyConfiguration(before, patch, type.structure);
  if (typeof object === "string")
    return { is: "error", text: `its apply configuration cannot be merged: ${object}`, path: [] };
  return { is: "patched", object };
}
