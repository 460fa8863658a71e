// Recognizes the operands that a precondition can test: constants, facts of the request and plain fields.
import { type Expr, isEmpty, isLiteral, operand, type Scalar, unnamed, type Variable } from "../../model/ir/expr";
import type { JsonType, Program, Reads } from "../../model/ir/program";
import type { Field, RequestFacts } from "../../model/precondition";

export type Operand =
  | { readonly kind: "constant"; readonly value: Scalar }
  | { readonly kind: "fact"; readonly name: keyof RequestFacts }
  | FieldOperand;

export interface FieldOperand {
  readonly kind: "field";
  readonly root: Field["root"] | "oldObject";
  readonly keys: readonly string[];
  /** Its only JSON type, so that no earlier test is needed to read it. */
  readonly type: JsonType;
  readonly reads?: Reads;
  readonly isMapEntry?: boolean;
  /** Whether its type's zero value stands in for it when it is absent. */
  readonly isFilled?: boolean;
}

/** A variable that is not recognized maps to undefined. */
export type Bindings = ReadonlyMap<Variable, Operand | undefined>;

export function fieldOperand(
  root: FieldOperand["root"],
  keys: readonly string[],
  reads: Reads | undefined,
): FieldOperand | undefined {
  const [type, ...others] = reads?.types ?? [];
  return type === undefined || others.length > 0 ? undefined : { kind: "field", root, keys, type, reads };
}

export function operandOf(written: Expr, bindings: Bindings, program: Program): Operand | undefined {
  const expr = unnamed(written);
  const of = (part: Expr): Operand | undefined => operandOf(part, bindings, program);
  switch (expr.kind) {
    case "literal":
      return { kind: "constant", value: expr.value };
    case "variable":
      return bindings.get(expr.variable);
    case "input":
      return inputOperand(expr.name, program);
    case "field":
      return memberOf(of(expr.object), of(expr.key));
    case "otherwise": {
      const value = of(expr.value);
      return value?.kind === "field" && isZeroOf(value.type, expr.fallback) ? { ...value, isFilled: true } : undefined;
    }
    case "call":
      // These replace a null by a zero value, which passes no test either.
      if (expr.primitive === "mapValue") return memberOf(of(operand(expr.args, 0)), of(operand(expr.args, 1)));
      return ["filledList", "filledMap"].includes(expr.primitive) ? of(operand(expr.args, 0)) : undefined;
    default:
      return undefined;
  }
}

function inputOperand(name: Extract<Expr, { kind: "input" }>["name"], { kind, reads }: Program): Operand | undefined {
  const objectAt = (root: FieldOperand["root"], ...keys: string[]): Operand => ({
    kind: "field",
    root,
    keys,
    type: "object",
    reads: name === "serverMinor" ? undefined : reads.get(name),
  });
  switch (name) {
    case "operation":
      return { kind: "fact", name };
    case "workloadKind":
      return { kind: "fact", name: "requestKind" };
    case "object":
      return objectAt(kind === "Pod" ? "pod" : name);
    case "workloadMetadata":
      return objectAt("object", "metadata");
    case "oldObject":
    case "userInfo":
      return objectAt(name);
    default:
      return undefined;
  }
}

function memberOf(holder: Operand | undefined, key: Operand | undefined): Operand | undefined {
  if (holder?.kind !== "field" || holder.type !== "object" || key?.kind !== "constant") return undefined;
  if (typeof key.value !== "string") return undefined;
  const keys = [...holder.keys, key.value];
  const root = holder.root === "pod" ? rootInPod(keys) : holder.root;
  const declared = holder.reads?.fields.get(key.value);
  const member = root === undefined ? undefined : fieldOperand(root, keys, declared ?? holder.reads?.rest);
  return member && { ...member, isMapEntry: declared === undefined };
}

/** A template has only metadata and a spec, and its Pods take their name and namespace from the workload. */
function rootInPod([part, key = ""]: readonly string[]): Field["root"] | undefined {
  if (part === "metadata") return ["name", "namespace"].includes(key) ? "object" : "pod";
  return part === "spec" ? "pod" : undefined;
}

function isZeroOf(type: JsonType, fallback: Expr): boolean {
  if (type === "object" || type === "array") return isEmpty(fallback);
  return type !== "number" && isLiteral(unnamed(fallback), type === "string" ? "" : false);
}
