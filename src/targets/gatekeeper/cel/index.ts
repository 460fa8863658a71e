// The CEL of a ConstraintTemplate, for one policy with parameters.
import { mergedMaps } from "../../../compiler/cel/collections";
import { CEL_ENGINE } from "../../../model/target";
import { lines } from "../../../compiler/cel/guard";
import { Inexpressible } from "../../../compiler/cel/lowering";
import { fieldOr, mapped } from "../../../compiler/cel/macros";
import { findingsForEach, programFindings } from "../../../compiler/cel/program";
import type { Inputs } from "../../../compiler/cel/scope";
import {
  and,
  at,
  binary,
  equals,
  list,
  map,
  method,
  not,
  NULL,
  number,
  or,
  size,
  string,
  type Term,
  ternary,
  TRUE,
  tryAt,
} from "../../../compiler/cel/syntax";
import { Variables } from "../../../compiler/cel/variables";
import { optimize } from "../../../compiler/optimize";
import type { Program } from "../../../model/ir/program";
import type { CompiledPolicy } from "../../../model/policy";
import type { JsonObject } from "../../../support/json";
import { NOTHING } from "../../vap/findings";
import { programForEphemeralContainers } from "../../vap/member";
import { messageOf } from "../../vap/message";
import { unbroken } from "../../vap/objects";
import { isOneOf, NONE, OBJECT, OLD_OBJECT, OPERATION, POD_KINDS } from "../../vap/request";
import { doesMoreThanRemoveFinalizers, ephemeralChanges, IS_NO_UPDATE, withoutPreexisting } from "../../vap/updates";
import { areInputsValidated } from "../validated-types";
import { GATEKEEPER_VARIABLES, RequestWriter } from "./request";
import { isSkippedAsVital } from "./vital";

/** An entry of a template's `code`, or undefined if the policy needs Rego. */
export function celCode(written: CompiledPolicy): JsonObject | undefined {
  const policy = optimize(written);
  if (needsRego(policy)) return undefined;
  try {
    return { engine: CEL_ENGINE, source: sourceOf(policy) };
  } catch (error) {
    if (error instanceof Inexpressible) return undefined;
    throw error;
  }
}

/** Gatekeeper gives CEL no cluster state, not even the Namespace. Only the Rego has a type guard. */
function needsRego({ lookups, programs, paramsSchema, immutable }: CompiledPolicy): boolean {
  const needsGuard = paramsSchema.required !== undefined || !programs.every(areInputsValidated);
  // The frame below keeps each program to itself, and gives it only the parameters that the schema lists.
  const kinds = programs.map(({ kind }) => kind);
  const mayOverlap = kinds.includes("*")
    ? kinds.length > 1 || immutable
    : kinds.includes("Pod") && kinds.some((kind) => kind !== "Pod" && POD_KINDS.includes(kind));
  return lookups.length > 0 || needsGuard || mayOverlap || programs.some(({ reads }) => reads.get("params")?.rest);
}

function sourceOf(policy: CompiledPolicy): JsonObject {
  const variables = new Variables(GATEKEEPER_VARIABLES);
  const findings = variables.keep("findings", findingsOf(policy, variables));
  const roots = [equals(findings, NOTHING, "!="), equals(findings, NOTHING), messageOf(findings)];
  const emitted = variables.emit(roots);
  const [condition = "", expression = "", messageExpression = ""] = emitted.expressions.map(unbroken);
  return {
    // By default, Gatekeeper would also turn the template into a ValidatingAdmissionPolicy.
    generateVAP: false,
    failurePolicy: "Fail",
    variables: emitted.variables.map((variable) => ({ ...variable, expression: unbroken(variable.expression) })),
    // A validation and its message each evaluate the variables anew, even for an allowed request, which this spares.
    // The key is singular in Gatekeeper. The validation does not depend on its being read.
    matchCondition: [{ name: "has-findings", expression: condition }],
    validations: [{ expression, message: `the request breaks ${policy.id}`, messageExpression }],
  };
}

/** The findings as one string, with a line feed before each. */
function findingsOf(policy: CompiledPolicy, variables: Variables): Term {
  const { operations, programs, immutable } = policy;
  const request = new RequestWriter(policy, variables);
  const unlessHarmless = (name: string, matters: Term): Term =>
    operations.includes("UPDATE") ? or(IS_NO_UPDATE, variables.keep(name, matters)) : TRUE;

  function ofProgram(program: Program): Term {
    const inputs = request.inputsOf(program);
    const found = (): Term => variables.keep("denials", programFindings(program, variables, inputs));
    if (program.kind === "*")
      return ternary(variables.keep("isVital", isSkippedAsVital(policy, request.kind)), NOTHING, found());
    if (program.kind !== "Pod") return ternary(equals(request.kind, string(program.kind)), found(), NOTHING);
    const applies = and(isOneOf(request.kind, POD_KINDS), unlessHarmless("affectsPods", request.affectsPods(program)));
    if (!immutable || !operations.includes("UPDATE")) return ternary(applies, found(), NOTHING);
    const updatesPod = and(equals(OPERATION, string("UPDATE")), equals(request.kind, string("Pod")));
    return programForEphemeralContainers({ policy })
      ? ternary(applies, immutableFindings(program, inputs, updatesPod, variables), NOTHING)
      : ternary(and(applies, not(updatesPod)), found(), NOTHING);
  }

  // The audit and `gator test` name no operation, and count as a CREATE.
  const isSent = isOneOf(OPERATION, operations.includes("CREATE") ? ["", ...operations] : operations);
  const hadNone = equals(tryAt(OLD_OBJECT, string("metadata"), string("finalizers")), NULL);
  const isNoRelease = operations.includes("DELETE")
    ? TRUE
    : unlessHarmless("doesMoreThanRemoveFinalizers", or(hadNone, doesMoreThanRemoveFinalizers()));
  return ternary(and(isSent, isNoRelease), lines(programs.map(ofProgram)), NOTHING);
}

/**
 * An `immutable` policy evaluates four variants of a Pod that gains ephemeral containers, and skips its other updates.
 * Any other request is a list of one variant, so that the template holds the policy's code only once.
 */
function immutableFindings(program: Program, inputs: Inputs, updatesPod: Term, variables: Variables): Term {
  const part = (key: string): Term => at(inputs.object, string(key));
  const count = (pod: Term): Term => size(fieldOr(pod, ["spec", "ephemeralContainers"], NONE));
  const changed = mapped(ephemeralChanges(OBJECT, OLD_OBJECT), "change", (change) => mergedMaps(part("spec"), change));
  const specs = variables.keep(
    "specs",
    ternary(updatesPod, variables.keep("changedSpecs", changed), list([part("spec")])),
  );
  const podWith = (spec: Term): Term =>
    map(["metadata", "spec", "status"].map((key) => [string(key), key === "spec" ? spec : part(key)]));
  const found = variables.keep(
    "denials",
    findingsForEach(program, variables, specs, (spec) => ({ ...inputs, object: podWith(spec) })),
  );
  const outcomes = mapped(found, "outcome", (one) => method(one, "split", "list<string>", string("\n")));
  const added = withoutPreexisting(variables.define("outcomes", outcomes));
  const ofUpdate = ternary(binary(count(OBJECT), ">", count(OLD_OBJECT)), added, NOTHING);
  return ternary(updatesPod, variables.keep("addedByEphemeralContainers", ofUpdate), at(found, number(0)));
}
