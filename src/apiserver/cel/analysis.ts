// Static analysis of a CEL expression: the variables that it reads and the functions that it calls.
import { memoized } from "../../support/memo";
import { FUNCTIONS } from "./functions";
import { dottedNameOf, type CelNode } from "./syntax/nodes";
import { parse } from "./syntax/parser";
import { CelSyntaxError } from "./syntax/tokens";

export interface Analysis {
  readonly tree: CelNode;
  readonly reads: readonly VariableRead[];
  /** Macros are not listed, except for `cel.bind`, which not every environment has. */
  readonly calls: readonly FunctionCall[];
}

/** A free variable and the fields that are selected from it. For `self.a.?b.size()` the fields are a and b. */
export interface VariableRead {
  readonly name: string;
  readonly fields: readonly string[];
  readonly at: number;
}

export interface FunctionCall {
  /** The function's name, including its namespace if it has one. */
  readonly name: string;
  readonly isMethod: boolean;
  readonly args: readonly CelNode[];
  readonly at: number;
}

const MAX_CHARACTERS = 100_000;
const TYPE_NAME = /^(bool|bytes|double|int|list|map|null_type|string|type|uint)$/;

export const analyse = memoized((source: string): Analysis | CelSyntaxError => {
  if (source.length > MAX_CHARACTERS && Array.from(source).length > MAX_CHARACTERS)
    return new CelSyntaxError(`it has over ${MAX_CHARACTERS} characters; split it`, 0);
  try {
    return analysisOf(parse(source));
  } catch (error) {
    if (error instanceof CelSyntaxError) return error;
    // A stack overflow needs far deeper nesting than the 250 levels that the server allows.
    if (error instanceof RangeError) return new CelSyntaxError("it is nested too deeply; split it", 0);
    throw error;
  }
});

function analysisOf(tree: CelNode): Analysis {
  const reads: VariableRead[] = [];
  const calls: FunctionCall[] = [];

  function visit(node: CelNode | string | undefined, bound: readonly string[], fields: readonly string[] = []): void {
    if (typeof node !== "object") return;
    const visitAll = (children: readonly (CelNode | string | undefined)[], names = bound): void => {
      for (const child of children) visit(child, names);
    };
    switch (node.kind) {
      case "literal":
        break;
      case "name":
        if (!bound.includes(node.name) && !TYPE_NAME.test(node.name))
          reads.push({ name: node.name, fields, at: node.at });
        break;
      case "field":
        visit(node.holder, bound, [node.name, ...fields]);
        break;
      case "index":
        visitAll([node.holder, node.key]);
        break;
      case "operation":
        visitAll(node.parts);
        break;
      case "call": {
        const { target, name, args, at } = node;
        const qualified = `${dottedNameOf(target) ?? ""}.${name}`;
        const isMethod = target !== undefined && !FUNCTIONS.has(qualified);
        if (isMethod) visit(target, bound);
        calls.push({ name: target && !isMethod ? qualified : name, isMethod, args, at });
        visitAll(args);
        break;
      }
      case "macro": {
        const isBinding = node.name === "bind";
        if (isBinding) calls.push({ name: "cel.bind", isMethod: false, args: node.bodies, at: node.at });
        visit(isBinding ? node.bodies[0] : node.target, bound);
        visitAll(node.bodies.slice(isBinding ? 1 : 0), [...bound, ...node.variables]);
        break;
      }
      default:
        visitAll([node.type, ...node.entries.flatMap(({ key, value }) => [key, value])]);
    }
  }

  visit(tree, []);
  return { tree, reads, calls };
}

/** The reads of one variable. An expression that cannot be parsed has none. */
export function readsOf(source: string, name: string): VariableRead[] {
  const analysis = analyse(source);
  return analysis instanceof CelSyntaxError ? [] : analysis.reads.filter((read) => read.name === name);
}
