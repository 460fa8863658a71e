// What an expression takes from its environment, found without running it.
import { memoized } from "../../support/memo";
import { FUNCTIONS } from "./functions";
import { dottedNameOf, type Node } from "./syntax/nodes";
import { parse } from "./syntax/parser";
import { SyntaxFault } from "./syntax/tokens";

export interface Analysis {
  readonly tree: Node;
  readonly reads: readonly Read[];
  /** Macros are not among them, except for `cel.bind`, which not every environment has. */
  readonly calls: readonly Invocation[];
}

/** A name that the expression does not bind itself, and the fields after it: `self.a.?b.size()` has a, b. */
export interface Read {
  readonly name: string;
  readonly fields: readonly string[];
  readonly at: number;
}

export interface Invocation {
  /** With its namespace, if it has one. */
  readonly name: string;
  readonly isMethod: boolean;
  readonly args: readonly Node[];
  readonly at: number;
}

const MAX_CHARACTERS = 100_000;
const TYPE_NAME = /^(bool|bytes|double|int|list|map|null_type|string|type|uint)$/;

export const analyse = memoized((source: string): Analysis | SyntaxFault => {
  if (source.length > MAX_CHARACTERS && Array.from(source).length > MAX_CHARACTERS)
    return new SyntaxFault(`it has over ${MAX_CHARACTERS} characters; split it`, 0);
  try {
    return analysisOf(parse(source));
  } catch (error) {
    if (error instanceof SyntaxFault) return error;
    // The stack holds far more than the 250 levels that the server allows.
    if (error instanceof RangeError) return new SyntaxFault("it is nested too deeply; split it", 0);
    throw error;
  }
});

function analysisOf(tree: Node): Analysis {
  const reads: Read[] = [];
  const calls: Invocation[] = [];

  function visit(node: Node | string | undefined, bound: readonly string[], fields: readonly string[] = []): void {
    if (typeof node !== "object") return;
    const visitAll = (children: readonly (Node | string | undefined)[], names = bound): void => {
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

/** None, if the expression cannot be parsed. */
export function readsOf(source: string, name: string): Read[] {
  const analysis = analyse(source);
  return analysis instanceof SyntaxFault ? [] : analysis.reads.filter((read) => read.name === name);
}
