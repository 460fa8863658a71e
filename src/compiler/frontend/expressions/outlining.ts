// Outlining: a named pure function remains a function in the target, specialized for the types of its arguments.
import type ts from "typescript";
import { constantOf } from "../../../model/ir/constants";
import { type Expr, newVariable, operand } from "../../../model/ir/expr";
import { apply } from "../../ir/functions";
import { substitution } from "../../ir/rewrite";
import { freeVariables } from "../../../model/ir/traverse";
import { canBe, COMPOSITE_TAGS, signatureOf } from "../../../model/ir/types";
import { isReference, named, variable } from "../../ir/values";
import { PathFacts } from "../../ir/path-facts";
import { argumentNames, functionName, runInline } from "./functions";
import { allocate, asItem, holdsComposites, isMutable } from "../state/heap";
import { CANNOT_OUTLINE, type Machine, type Specialization } from "../state/symbolic-machine";
import type { Thrown } from "../exceptions/thrown";
import { CompileError } from "../compile-error";
import { freeze, isData, partsOf, snapshotIn } from "../state/snapshot";
import {
  alternativesOf,
  type Argument,
  Cell,
  writesOlderCells,
  type Closure,
  type Content,
  isExpr,
  type Value,
} from "../state/value";
import { holdsHandles } from "../state/handles";
import { takesThis } from "../classes/this";

/** Passing a large part of the input to a function is slow in OPA, and the function can read it directly. */
function isFixedInput(arg: Expr): boolean {
  return canBe(arg.type, ...COMPOSITE_TAGS) && isReference(arg) && freeVariables(arg).size === 0;
}

/** Returns undefined if the call must be inlined. */
export function outlined(m: Machine, closure: Closure, args: readonly Argument[], site: ts.Node): Value | undefined {
  const { declaration } = closure;
  const name = functionName(declaration);
  if (name === undefined || m.isLoading || m.inlinedFunctions.has(declaration)) return undefined;
  // A method usually changes an instance that is not yet data, or uses few of its fields.
  if (takesThis(declaration) && args[0] && !isExpr(args[0])) return undefined;
  const data = args.map((arg) => {
    const value = arg.kind !== "spread" && isData(m.store, arg) ? asItem(m, arg) : undefined;
    return value && !isFixedInput(value) ? value : undefined;
  });
  // What a handle refers to can differ between two calls with equal arguments.
  if (data.some((value) => value && holdsHandles(value.type))) return undefined;
  const passed = data.filter((value) => value !== undefined);
  if (passed.length > 0 && passed.every((value) => constantOf(value))) return undefined;

  const known = m.specializations.get(declaration) ?? new Map<string, Specialization>();
  m.specializations.set(declaration, known);
  const signature =
    closure.env.isTopLevel && passed.length === args.length
      ? JSON.stringify(passed.map(({ type }) => signatureOf(type)))
      : undefined;
  const firstEffect = m.effects.length;
  const result =
    (signature === undefined ? undefined : known.get(signature)) ??
    specialize(m, closure, args, data, site, signature !== undefined);
  if (!result) return undefined;
  const { params, body, isNew, warnings } = result;
  if (signature !== undefined && m.effects.length === firstEffect) known.set(signature, result);

  m.diagnostics.push(...warnings);
  m.rewriteEffects(
    firstEffect,
    substitution(new Map(params.map((param, index) => [param, named(param.name, operand(passed, index))]))),
  );
  const mayThrowArgument = m.effects.slice(firstEffect).some(({ thrown }) => thrown && holdsObjects(thrown));
  if (mayThrowArgument || (isNew ? holdsComposites(body.type) : canBe(body.type, ...COMPOSITE_TAGS))) {
    for (const arg of args) if (arg.kind !== "spread") freeze(m.store, arg);
  }
  const call = apply(name, params, passed, body, m.spanOf(declaration));
  return isNew ? allocate(call) : call;
}

function holdsObjects({ store, value, isNew }: Thrown): boolean {
  if (!isData(store, value)) return true;
  const { type } = snapshotIn(store, value);
  return isNew ? holdsComposites(type) : canBe(type, ...COMPOSITE_TAGS);
}

/** Executes a function with a variable for each argument in `data`. Only its effects remain in the machine. */
function specialize(
  m: Machine,
  closure: Closure,
  args: readonly Argument[],
  data: readonly (Expr | undefined)[],
  site: ts.Node,
  isForAnyCall: boolean,
): Specialization | undefined {
  const names = argumentNames(closure);
  const placeholders = data.map((value, index) => value && variable(newVariable(names[index] ?? "value"), value.type));
  const params = placeholders.flatMap((placeholder) =>
    placeholder?.kind === "variable" ? [placeholder.variable] : [],
  );
  const { store, facts, isOutlining, firstRepeatedCell } = m;
  const [undo, lastCell, firstDiagnostic] = [m.checkpoint(), Cell.latest, m.diagnostics.length];
  try {
    m.isOutlining = true;
    m.startRepeating();
    if (isForAnyCall) m.facts = new PathFacts();
    const result = runInline(
      m,
      closure,
      args.map((arg, index) => placeholders[index] ?? arg),
      site,
    );
    const warnings = m.diagnostics.splice(firstDiagnostic);
    const changes = writesOlderCells(store, m.store, lastCell);
    if (!changes && warnings.every(({ severity }) => severity === "warning") && isCopyable(m, result, lastCell)) {
      const body = asItem(m, result);
      freeze(m.store, result);
      Object.assign(m, { store, facts });
      return {
        params,
        body,
        warnings,
        isNew: alternativesOf(result).every((part) => part.kind === "ref" && part.cell.serial > lastCell),
      };
    }
  } catch (error) {
    if (!(error instanceof CompileError) && error !== CANNOT_OUTLINE) throw error;
  } finally {
    Object.assign(m, { isOutlining, firstRepeatedCell });
  }
  undo();
  return undefined;
}

/** Whether a copy can replace a value: it contains no regex match and nothing that other code can mutate. */
function isCopyable(m: Machine, content: Content, lastCell: number): boolean {
  if (content.kind === "entry" || (content.kind === "tuple" && content.extras)) return false;
  if (content.kind !== "ref") return partsOf(m.store, content).every((part) => isCopyable(m, part, lastCell));
  const { cell } = content;
  return (
    (cell.serial > lastCell || !isMutable(m, cell)) && isData(m.store, content) && isCopyable(m, m.read(cell), lastCell)
  );
}
