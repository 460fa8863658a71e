// Prints Rego in a layout that `opa fmt` leaves as it is.
import { isJsonArray, isJsonObject, type Json } from "../../support/json";
import { memoized } from "../../support/memo";
import { KEYWORDS } from "./names";
import { type Branch, declaredBy, namesIn, namesInBranch, type RegoRule, type Statement, type Term } from "./syntax";

/** Regal's default limit. */
const LINE_WIDTH = 120;
const JSON_WIDTH = 100;
const TAB_WIDTH = 4;
const MAX_STATEMENTS_ON_A_LINE = 3;

/** Where a term is printed: the width of a line at its indentation, and how much of its first line is taken. */
interface Place {
  readonly width: number;
  readonly taken: number;
}

const TOP: Place = { width: LINE_WIDTH, taken: 0 };
const UNLIMITED: Place = { width: Infinity, taken: 0 };

const inside = ({ width }: Place): Place => ({ width: width - TAB_WIDTH, taken: 0 });
const after = ({ width, taken }: Place, text: string): Place => ({ width, taken: taken + text.length });
const fits = (text: string, { width, taken }: Place): boolean => taken + text.length <= width && !text.includes("\n");

export function printString(text: string): string {
  // Go's scanner rejects a byte order mark, and the other characters would be invisible.
  return JSON.stringify(text.toWellFormed()).replace(
    /[\x7f-\xa0\u2028\u2029\ufeff\ufffd]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A raw string that holds JSON, with each value on one line if it fits. */
export const printJson = (value: Json | undefined, indent = ""): string => `\`${jsonText(value, indent)}\``;

function jsonText(value: Json | undefined, indent: string): string {
  if (typeof value === "string") return printString(value).replaceAll("`", "\\u0060");
  if (!isJsonArray(value) && !isJsonObject(value)) return JSON.stringify(value);
  const inner = `${indent}\t`;
  const [open, close] = isJsonArray(value) ? "[]" : "{}";
  const parts = isJsonArray(value)
    ? value.map((item) => jsonText(item, inner))
    : Object.entries(value).map(([key, field]) => `${jsonText(key, inner)}: ${jsonText(field, inner)}`);
  const flat = parts.join(", ");
  const body = flat.length <= JSON_WIDTH ? flat : `\n${inner}${parts.join(`,\n${inner}`)}\n${indent}`;
  return [open, body, close].join("");
}

function block(open: string, lines: readonly string[], close: string): string {
  return `${open}\n${lines.map((line) => `\t${line.replaceAll("\n", "\n\t")}\n`).join("")}${close}`;
}

/** Puts as many items on each line as fit, but on two lines at least, because `opa fmt` would join a single one. */
function filled(items: readonly Term[], place: Place): string[] {
  const lines: string[] = [];
  for (const [at, item] of items.entries()) {
    const text = `${printTerm(item, after(place, ","))},`;
    const joined = `${lines.at(-1) ?? "\n"} ${text}`;
    if (fits(joined, place) && (lines.length > 1 || at < items.length - 1)) lines[lines.length - 1] = joined;
    else lines.push(text);
  }
  return lines;
}

function printOperand(term: Term, place: Place): string {
  return term.kind === "infix" ? `(${printTerm(term, after(place, "()"))})` : printTerm(term, place);
}

/** The term with no line breaks, except in a comprehension that is too complex for one line. */
const flat: (term: Term) => string = memoized((term: Term) => laidOut(term, UNLIMITED), new WeakMap());

export const widthOf = (term: Term): number => flat(term).length;

export function printTerm(term: Term, place: Place = TOP): string {
  return place.width === Infinity || fits(flat(term), place) ? flat(term) : laidOut(term, place);
}

/** Lays out a term on one line if the width is unlimited, and otherwise over several. */
function laidOut(term: Term, place: Place): string {
  const isFlat = place.width === Infinity;
  const enclosed = (open: string, items: readonly Term[], close: string): string =>
    isFlat || items.length < 2
      ? open + items.map((item) => printTerm(item, after(place, open + close))).join(", ") + close
      : block(open, filled(items, inside(place)), close);
  switch (term.kind) {
    case "scalar":
      return typeof term.value === "string" ? printString(term.value) : String(term.value);
    case "raw":
      return /^[ -_a-~]*$/.test(term.text) ? `\`${term.text}\`` : printString(term.text);
    case "json":
      return printJson(term.value);
    case "name":
      return term.name;
    case "index": {
      const key = term.key.kind === "scalar" ? term.key.value : undefined;
      const isWord = typeof key === "string" && /^[A-Za-z_]\w*$/.test(key) && !KEYWORDS.has(key);
      // In a reference, `opa fmt` would write a NUL as an escape that Rego lacks.
      const isGarbled = typeof key === "string" && key.includes("\0");
      const suffix = isWord ? `.${key}` : `[${isGarbled ? `concat("", [${flat(term.key)}])` : flat(term.key)}]`;
      return printTerm(term.base, after(place, suffix)) + suffix;
    }
    case "call":
      return (isFlat ? undefined : aroundLastArgument(term, place)) ?? enclosed(`${term.name}(`, term.args, ")");
    case "infix":
      return printInfix(term, place, printOperand);
    case "array":
      return enclosed("[", term.items, "]");
    case "set":
      return term.items.length === 0 ? "set()" : enclosed("{", term.items, "}");
    case "object":
      return printObject(term.entries, place);
    case "comprehension": {
      // Simplifying a loop over a one-item list can leave no statement, but Rego does not allow an empty body.
      const body = term.body.length > 0 ? term.body.map((one) => printStatement(one, inside(place))) : ["true"];
      const item = printOperand(term.item, fits(flat(term.item), inside(place)) ? UNLIMITED : after(place, "[ |"));
      const isShort = isFlat && body.length <= MAX_STATEMENTS_ON_A_LINE;
      const [open, close] = term.isSet ? ["{", "}"] : ["[", "]"];
      return isShort ? `${open}${item} | ${body.join("; ")}${close}` : block(`${open}${item} |`, body, close);
    }
  }
}

function printObject(entries: readonly (readonly [Term, Term])[], place: Place): string {
  const printEntry = ([key, value]: readonly [Term, Term], at: Place): string =>
    `${flat(key)}: ${printTerm(value, after(at, `${flat(key)}: ,`))}`;
  const last = entries.at(-1);
  if (!last) return "{}";
  const start = entries.slice(0, -1).reduce((text, entry) => `${text}${printEntry(entry, UNLIMITED)}, `, "{");
  const breaksOnlyLast = last[1].kind === "object" && fits(`${start}${flat(last[0])}: {`, place);
  if (place.width === Infinity || entries.length === 1 || breaksOnlyLast)
    return `${start}${printEntry(last, after(place, start))}}`;
  return block(
    "{",
    entries.map((entry) => `${printEntry(entry, inside(place))},`),
    "}",
  );
}

/** Breaks only the last argument of a call, if the others fit on the first line. */
function aroundLastArgument({ name, args }: Extract<Term, { kind: "call" }>, place: Place): string | undefined {
  const last = args.at(-1);
  const start = `${name}(${args.slice(0, -1).reduce((text, arg) => `${text}${flat(arg)}, `, "")}`;
  const canBreak = last && !["scalar", "raw", "name", "index", "infix", "call"].includes(last.kind);
  if (!canBreak || !fits(`${start}[`, place)) return undefined;
  const text = `${start}${printTerm(last, after(place, `${start})`))})`;
  return fits(text.split("\n", 1).join(""), place) ? text : undefined;
}

function printInfix(term: Extract<Term, { kind: "infix" }>, place: Place, side: typeof printOperand): string {
  const rest = ` ${term.operator} ${flat(term.right)}`;
  const isLeftLonger = flat(term.left).length > rest.length;
  const left = `${side(term.left, isLeftLonger ? after(place, rest) : place)} ${term.operator} `;
  const lastLine = left.slice(left.lastIndexOf("\n") + 1);
  return left + side(term.right, after(lastLine === left ? place : { ...place, taken: 0 }, lastLine));
}

/** If a comparison is a whole statement, arithmetic in its operands needs no parentheses. */
function printTest(term: Term, place: Place): string {
  if (term.kind !== "infix" || term.operator === "in") return printTerm(term, place);
  return printInfix(term, place, (part, at) =>
    part.kind === "infix" && "+-*%".includes(part.operator) ? printTerm(part, at) : printOperand(part, at),
  );
}

function printStatement(statement: Statement, place: Place): string {
  const prefixed = (prefix: string): string => prefix + printTerm(statement.term, after(place, prefix));
  switch (statement.kind) {
    case "test":
      return statement.isNegated
        ? `not ${printTest(statement.term, after(place, "not "))}`
        : printTest(statement.term, place);
    case "assign":
      return (
        prefixed(`${statement.name} := `) + (statement.withInput ? ` with input as ${flat(statement.withInput)}` : "")
      );
    case "iterate":
      return prefixed(`some ${declaredBy(statement).toReversed().join(", ")} in `);
    case "unpack":
      return prefixed(`some [${statement.names.join(", ")}] in `);
    case "every": {
      const head = prefixed(`every ${declaredBy(statement).toReversed().join(", ")} in `);
      return block(`${head} {`, printStatements(statement.body, inside(place)), "}");
    }
  }
}

function printStatements(body: readonly Statement[], place: Place): string[] {
  return body.map((statement) => printStatement(statement, place));
}

/** Prints `head`, which ends where the value goes, then the value and the body. */
function printBranch(head: string, value: Term | undefined, body: readonly Statement[], mayBeOneLine: boolean): string {
  const start = head + (value ? printTerm(value, after(TOP, body.length > 0 ? `${head} if {` : head)) : "");
  if (body.length === 0) return start;
  const statements = printStatements(body, inside(TOP));
  const oneLine = `${start} if ${statements.join("\n")}`;
  // After `if`, a brace would open a body.
  const isOneLine = mayBeOneLine && fits(oneLine, TOP) && !statements[0]?.startsWith("{");
  return isOneLine ? oneLine : block(`${start} if {`, statements, "}");
}

function printHead({ name, params }: RegoRule, branches: readonly Branch[]): string {
  if (params.length === 0) return name;
  const used = new Set(branches.flatMap(namesInBranch));
  return `${name}(${params.map((param) => (used.has(param) ? param : "_")).join(", ")})`;
}

function printValueBranch(head: string, { value, body }: Branch, mayBeOneLine: boolean): string {
  const isTrue = !value || (value.kind === "scalar" && value.value === true);
  if (!isTrue) return printBranch(`${head} := `, value, body, mayBeOneLine);
  return body.length > 0 ? printBranch(head, undefined, body, mayBeOneLine) : `${head} := true`;
}

/** A constant that is assigned only to become the member goes in the head, if it fits there. */
function printMember(name: string, { value, body }: Branch): string {
  const [head, last] = [`${name} contains `, body.at(-1)];
  const isAssigned = last?.kind === "assign" && value?.kind === "name" && value.name === last.name;
  return isAssigned && namesIn(last.term).length === 0 && fits(`${head}${flat(last.term)} if {`, TOP)
    ? printBranch(head, last.term, body.slice(0, -1), true)
    : printBranch(head, value, body, true);
}

function printDefinitions(rule: RegoRule): string {
  const { form, name, branches } = rule;
  if (form === "set" || form === "members") return branches.map((branch) => printMember(name, branch)).join("\n\n");
  if (form === "predicate")
    return branches.map((branch) => printValueBranch(printHead(rule, [branch]), branch, true)).join("\n\n");
  return branches
    .map((branch, at) =>
      printValueBranch(at === 0 ? printHead(rule, branches) : " else", branch, branches.length === 1),
    )
    .join("");
}

export function printComment(text: string): string {
  return text
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) => `# ${line.replace(/[\p{Cc}\ufeff]/gu, " ")}`.trimEnd())
    .join("\n");
}

export function printRule(rule: RegoRule): string {
  return (rule.comment === undefined ? "" : `${printComment(rule.comment)}\n`) + printDefinitions(rule);
}
