// Prints Rego in the layout that `opa fmt` produces.
import { KEYWORDS } from "./names";
import { type Branch, namesInBranch, type RegoRule, type Statement, type Term } from "./syntax";

/** A wider term is broken over several lines. The limit leaves room for the code around the term. */
const MAX_TERM_WIDTH = 84;

export function printString(text: string): string {
  // Go's scanner rejects a byte order mark, and the other characters would be invisible.
  return JSON.stringify(text.toWellFormed()).replace(
    /[\x7f-\xa0\u2028\u2029\ufeff\ufffd]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function indented(lines: readonly string[]): string {
  return lines.map((line) => `\t${line.replaceAll("\n", "\n\t")}\n`).join("");
}

function enclosed(open: string, parts: readonly string[], close: string): string {
  const flat = `${open}${parts.join(", ")}${close}`;
  const fits = flat.length <= MAX_TERM_WIDTH && !flat.includes("\n");
  return fits || parts.length < 2 ? flat : `${open}\n${indented(parts.map((part) => `${part},`))}${close}`;
}

function printOperand(term: Term): string {
  return term.kind === "infix" ? `(${printTerm(term)})` : printTerm(term);
}

export function printTerm(term: Term): string {
  switch (term.kind) {
    case "scalar":
      return typeof term.value === "string" ? printString(term.value) : String(term.value);
    case "raw":
      return /^[ -_a-~]*$/.test(term.text) ? `\`${term.text}\`` : printString(term.text);
    case "name":
      return term.name;
    case "index": {
      const key = term.key.kind === "scalar" ? term.key.value : undefined;
      const isWord = typeof key === "string" && /^[A-Za-z_]\w*$/.test(key) && !KEYWORDS.has(key);
      return printTerm(term.base) + (isWord ? `.${key}` : `[${printTerm(term.key)}]`);
    }
    case "call": {
      const args = term.args.map(printTerm);
      const hugsLast =
        term.args.at(-1)?.kind !== "call" &&
        args.slice(0, -1).join().length < 40 &&
        args.findIndex((arg) => arg.includes("\n")) === args.length - 1;
      return hugsLast ? `${term.name}(${args.join(", ")})` : enclosed(`${term.name}(`, args, ")");
    }
    case "infix":
      return `${printOperand(term.left)} ${term.operator} ${printOperand(term.right)}`;
    case "array":
      return enclosed("[", term.items.map(printTerm), "]");
    case "set":
      return term.items.length === 0 ? "set()" : enclosed("{", term.items.map(printTerm), "}");
    case "object":
      return enclosed(
        "{",
        term.entries.map(([key, value]) => `${printTerm(key)}: ${printTerm(value)}`),
        "}",
      );
    case "comprehension": {
      // Simplifying a loop over a one-item list can leave no statement, but Rego does not allow an empty body.
      const [item, body] = [printOperand(term.item), term.body.length > 0 ? term.body.map(printStatement) : ["true"]];
      const flat = `[${item} | ${body.join("; ")}]`;
      return body.length === 1 && flat.length <= MAX_TERM_WIDTH && !flat.includes("\n")
        ? flat
        : `[${item} |\n${indented(body)}]`;
    }
  }
}

/** If a comparison is a whole statement, arithmetic in its operands needs no parentheses. */
function printTest(term: Term): string {
  if (term.kind !== "infix" || term.operator === "in") return printTerm(term);
  const side = (part: Term): string =>
    part.kind === "infix" && "+-*%".includes(part.operator) ? printTerm(part) : printOperand(part);
  return `${side(term.left)} ${term.operator} ${side(term.right)}`;
}

function printStatement(statement: Statement): string {
  const term = statement.kind === "test" ? printTest(statement.term) : printTerm(statement.term);
  switch (statement.kind) {
    case "test":
      return statement.isNegated ? `not ${term}` : term;
    case "assign":
      return `${statement.name} := ${term}${statement.withInput ? ` with input as ${printTerm(statement.withInput)}` : ""}`;
    case "iterate":
      return `some ${statement.key === undefined ? "" : `${statement.key}, `}${statement.item} in ${term}`;
  }
}

function printBody({ body }: Branch): string {
  return body.length === 0 ? "" : ` if {\n${indented(body.map(printStatement))}}`;
}

function printHead({ name, params }: RegoRule, branches: readonly Branch[]): string {
  const used = branches.flatMap(namesInBranch);
  return params.length === 0
    ? name
    : `${name}(${params.map((param) => (used.includes(param) ? param : "_")).join(", ")})`;
}

function printDefinitions(rule: RegoRule): string {
  const valueOf = ({ value }: Branch): string => (value ? printTerm(value) : "true");
  if (rule.form === "value") {
    const link = (branch: Branch): string =>
      (valueOf(branch) === "true" && branch.body.length > 0 ? "" : ` := ${valueOf(branch)}`) + printBody(branch);
    return printHead(rule, rule.branches) + rule.branches.map(link).join(" else");
  }
  const definitions = rule.branches.map((branch) => {
    const middle = rule.form === "set" ? ` contains ${valueOf(branch)}` : branch.body.length === 0 ? " := true" : "";
    return printHead(rule, [branch]) + middle + printBody(branch);
  });
  return definitions.join("\n\n");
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
