// Finds the compile errors of a CEL expression that are certain without a type checker.
import { suggestionFor } from "../../support/suggestions";
import { analyse, type FunctionCall, type VariableRead } from "./analysis";
import { FUNCTIONS } from "./functions";
import { MACRO_NAMES, macroUsage } from "./syntax/macros";
import type { CelNode } from "./syntax/nodes";
import { compilePattern } from "./syntax/patterns";
import { parseGoDuration, parseGoTime } from "./syntax/time";
import { CelSyntaxError } from "./syntax/tokens";

/** What the server declares for the expressions of one field. */
export interface Scope {
  readonly variables: readonly string[];
  /** The fields of each variable or path, such as `request.kind`, that has a fixed set of them. */
  readonly fields?: ReadonlyMap<string, readonly string[]>;
  /** The result type that the server requires, if any, and the variables whose fields have no static type. */
  readonly result?: { readonly type: "bool" | "string"; readonly untyped: readonly string[] };
  /** Suggested fixes for using a variable that is declared only for other fields. */
  readonly hints?: ReadonlyMap<string, string>;
  readonly hasBind?: boolean;
}

/** Matches the names of types that CEL itself does not define. Not every name that matches exists. */
const TYPE_NAME = /^(optional_type$|(google|kubernetes|net)\.)/;
const PATTERN_METHODS = ["matches", "find", "findAll"];
const EXCERPT_LENGTH = 24;

/** Each message continues a sentence that starts with the name of the field that holds the expression. */
export function compileErrors(source: string, scope: Scope): string[] {
  const analysis = analyse(source);
  const errors =
    analysis instanceof CelSyntaxError
      ? [{ text: analysis.message, at: analysis.at }]
      : [
          ...analysis.reads.map((read) => ({ text: readError(read, scope), at: read.at })),
          ...analysis.calls.map((call) => ({ text: callError(call, scope), at: call.at })),
          { text: resultError(analysis.tree, scope), at: source.length },
        ];
  const firstOffsets = new Map<string, number>();
  for (const { text, at } of errors) if (text !== undefined && !firstOffsets.has(text)) firstOffsets.set(text, at);
  return [...firstOffsets].map(([text, at]) => `does not compile${excerptAt(source, at)}: ${text}`);
}

function excerptAt(source: string, at: number): string {
  const [line = ""] = source.slice(at, at + EXCERPT_LENGTH).split(/[\r\n]/);
  if (line === "") return "";
  return ` at \`${line.toWellFormed()}${at + line.length < source.trimEnd().length ? "…" : ""}\``;
}

function readError({ name, fields }: VariableRead, scope: Scope): string | undefined {
  if (!scope.variables.includes(name)) {
    if (TYPE_NAME.test([name, ...fields].join("."))) return undefined;
    const hint = scope.hints?.get(name);
    return `"${name}" is not declared${hint === undefined ? suggestionFor(name, scope.variables) : `; ${hint}`}`;
  }
  let holder = name;
  for (const field of fields) {
    const known = scope.fields?.get(holder);
    if (!known) break;
    if (!known.includes(field)) return `${holder} has no field "${field}" here${suggestionFor(field, known)}`;
    holder += `.${field}`;
  }
  return undefined;
}

function resultError(tree: CelNode, { result }: Scope): string | undefined {
  // After anything but `.?b`, orValue() has the type of its argument.
  const held = tree.kind === "call" && tree.name === "orValue" ? tree.target : undefined;
  const part = held?.kind === "field" && held.access === "optional" ? held : tree;
  if (!result?.untyped.includes(rootOf(part) ?? "")) return undefined;
  const fix = result.type === "bool" ? 'add "== true"' : "put it in string()";
  return `it must be a ${result.type}, and the server does not know the type of such a field; ${fix}`;
}

/** The variable that the expression only selects from, such as `a` in `a.b[0]`. */
function rootOf(node: CelNode): string | undefined {
  if (node.kind === "name") return node.name;
  return node.kind === "index" || (node.kind === "field" && node.access !== "test") ? rootOf(node.holder) : undefined;
}

function callError(call: FunctionCall, { hasBind }: Scope): string | undefined {
  const { name } = call;
  if (FUNCTIONS.has(name)) return literalError(call);
  if (name === "cel.bind") return hasBind ? undefined : "only device selectors have cel.bind(); write the value out";
  const usage = macroUsage(name);
  if (usage !== undefined) return `${name}() cannot be called like this; write it as in ${usage}`;
  return `Kubernetes 1.34 has no function ${name}()${suggestionFor(name, [...FUNCTIONS, ...MACRO_NAMES])}`;
}

/** The server parses literal durations, timestamps and patterns at compile time. */
function literalError({ name, isMethod, args }: FunctionCall): string | undefined {
  const parsed = args[name === "matches" && !isMethod ? 1 : 0];
  const text = parsed?.kind === "literal" ? parsed.value : undefined;
  if (text === undefined) return undefined;
  if (name === "duration" && parseGoDuration(text) === undefined)
    return 'the text is no duration; write one such as "1h30m", with no unit above hours';
  if (name === "timestamp" && parseGoTime(text) === undefined)
    return 'the text is no timestamp; write one such as "2030-01-31T00:00:00Z"';
  const pattern = PATTERN_METHODS.includes(name) ? compilePattern(text) : undefined;
  return pattern instanceof Error
    ? `the pattern is not in Go's RE2 syntax (${pattern.message}); rewrite it`
    : undefined;
}
