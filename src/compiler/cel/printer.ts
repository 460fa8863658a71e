// Prints terms. Precedence, escaping, the names of macro variables and line breaks are all decided here.
import { firstFree, UNUSED } from "./names";
import { freeLocals, isOptionalValue, type Local, stringIn, type Term, type TermOf, type Variable } from "./terms";

export interface PrintOptions {
  /** Lines are broken to fit this width where they can be. */
  readonly width?: number;
  readonly nameOf?: (variable: Variable) => string;
  /** Receives the name of each macro variable. */
  readonly onLocal?: (name: string) => void;
}

/** From the loosest to the tightest. */
const PRECEDENCE: readonly (readonly string[])[] = [
  ["?"],
  ["||"],
  ["&&"],
  ["==", "!=", "<", "<=", ">", ">=", "in"],
  ["+", "-"],
  ["*", "/", "%"],
  ["!"],
];
const levelOf = (operator: string): number => PRECEDENCE.findIndex((operators) => operators.includes(operator));
const [RELATION, UNARY, PRIMARY] = [levelOf("=="), levelOf("!"), PRECEDENCE.length];

function precedenceOf(term: Term): number {
  if ("operator" in term) return levelOf(term.operator);
  if (term.kind === "conditional") return levelOf("?");
  const isNegative = term.kind === "literal" && typeof term.value === "number" && term.value < 0;
  return isNegative || term.kind === "not" ? UNARY : PRIMARY;
}

/**
 * Text with optional line breaks. A group is printed on one line if it fits, and otherwise each of its own breaks starts
 * a line. A break is `flat` when it is not taken.
 */
type Layout = string | Break | Group;

interface Break {
  readonly flat: string;
  /** Whether the next line is indented from the line on which the group starts. */
  readonly indents: boolean;
}

interface Group {
  readonly parts: readonly Layout[];
  readonly length: number;
}

const SPACE: Break = { flat: " ", indents: true };
const ALIGNED: Break = { flat: " ", indents: false };
const OPEN: Break = { flat: "", indents: true };

const INDENT = "  ";

/** A first item or argument of up to this length stays beside its bracket. */
const MAX_ATTACHED = 30;

/** Nothing is broken further once the indentation takes this share of the width. */
const MAX_INDENTATION = 0.4;

const lengthOf = (layout: Layout): number =>
  (typeof layout !== "string" && "flat" in layout ? layout.flat : layout).length;

function group(...parts: readonly Layout[]): Group {
  return { parts, length: parts.reduce((sum, part) => sum + lengthOf(part), 0) };
}

/** Each item after the first goes on the same line if it fits there. */
function filled(items: readonly Layout[], separator: string, gap: Break): Layout[] {
  return items.flatMap((item, index) => (index === 0 ? [item] : [separator, group(gap, item)]));
}

function rendered(root: Layout, width: number): string {
  const lines: string[] = [];
  let [line, margin] = ["", ""];
  function write(layout: Layout, isFlat: boolean): void {
    if (typeof layout === "string" || "flat" in layout) {
      line += typeof layout === "string" ? layout : layout.flat;
      return;
    }
    const start = margin;
    const fits = isFlat || line.length + layout.length <= width || start.length > width * MAX_INDENTATION;
    for (const part of layout.parts) {
      if (fits || typeof part === "string" || "parts" in part) write(part, fits);
      else {
        lines.push(line);
        line = margin = part.indents ? start + INDENT : start;
      }
    }
    margin = start;
  }
  write(root, false);
  return [...lines, line].join("\n");
}

function quoted(value: string): string {
  if (value.includes("\\") && /^[ -&(-~]*$/.test(value)) return `r'${value}'`;
  const escaped = value.replace(/['\\]|[^ -~]/gu, (character) => {
    const point = character.codePointAt(0) ?? 0;
    if ("'\\\n".includes(character)) return character === "\n" ? "\\n" : `\\${character}`;
    return point > 0xffff ? `\\U${point.toString(16).padStart(8, "0")}` : `\\u${point.toString(16).padStart(4, "0")}`;
  });
  return `'${escaped}'`;
}

function literalText({ value, type }: TermOf<"literal">): string {
  if (typeof value === "string") return quoted(value);
  return type === "double" && !/[.e]/.test(String(value)) ? `${String(value)}.0` : String(value);
}

/** The name after the dot, if the key can be written so. */
export function fieldNameOf(key: Term): string | undefined {
  const name = stringIn(key) ?? "";
  return /^[A-Za-z_]\w*$/.test(name) && !["true", "false", "null", "in"].includes(name) ? name : undefined;
}

class Printer {
  private readonly locals = new Map<Local, string>();

  constructor(private readonly options: PrintOptions) {}

  layout(term: Term, minimum = 0): Layout {
    const bare = this.bare(term);
    return precedenceOf(term) >= minimum ? bare : group("(", bare, ")");
  }

  private bare(term: Term): Layout {
    switch (term.kind) {
      case "literal":
        return literalText(term);
      case "global":
        return term.name;
      case "local":
        return this.locals.get(term.local) ?? firstFree(term.local.names, "macro", new Set());
      case "variable":
        return `variables.${this.options.nameOf?.(term.variable) ?? firstFree(term.variable.names, "policy", new Set())}`;
      case "list":
        return this.enclosed("[", this.each(term.parts), "]");
      case "map":
        return this.enclosed("{", this.entries(term.parts), "}");
      case "select":
        return this.selection(term);
      case "call":
        return this.enclosed(`${term.name}(`, this.each(term.parts), ")");
      case "method": {
        const [receiver, ...args] = term.parts;
        return group(this.layout(receiver, PRIMARY), this.enclosed(`.${term.name}(`, this.each(args), ")"));
      }
      case "macro":
        return this.macro(term);
      case "not":
        return group("!", this.layout(term.parts[0], PRIMARY));
      case "logical":
        return group(...filled(this.each(term.parts, levelOf("&&")), ` ${term.operator}`, ALIGNED));
      case "binary":
        return this.operation(term);
      case "conditional":
        return group(...this.branches(term));
    }
  }

  private each(terms: readonly Term[], minimum = 0): Layout[] {
    return terms.map((term) => this.layout(term, minimum));
  }

  private enclosed(open: string, items: readonly Layout[], close: string): Layout {
    const [first, ...rest] = items;
    if (first === undefined) return open + close;
    return group(
      open,
      ...filled([lengthOf(first) > MAX_ATTACHED ? group(OPEN, first) : first, ...rest], ",", SPACE),
      close,
    );
  }

  private entries(parts: readonly Term[]): Layout[] {
    const layouts = this.each(parts, levelOf("||"));
    return parts.flatMap((value, index) =>
      index % 2 === 1
        ? [group(isOptionalValue(value) ? "?" : "", layouts[index - 1] ?? "", ": ", layouts[index] ?? "")]
        : [],
    );
  }

  private selection({ parts: [holder, key], isOptional }: TermOf<"select">): Layout {
    const [mark, name] = [isOptional ? "?" : "", fieldNameOf(key)];
    const step = name === undefined ? [`[${mark}`, this.layout(key), "]"] : [`.${mark}${name}`];
    return group(this.layout(holder, PRIMARY), ...step);
  }

  /** A macro variable may hide an outer one that the macro's body does not use. */
  private macro({ name, locals, parts: [range, ...bodies] }: TermOf<"macro">): Layout {
    const receiver = this.layout(range, PRIMARY);
    const used = bodies.flatMap(freeLocals);
    const taken = new Set(used.filter((local) => !locals.includes(local)).map((local) => this.locals.get(local) ?? ""));
    const names = locals.map((local) => {
      const isUnused = !used.includes(local) && !taken.has(UNUSED);
      const chosen = isUnused ? UNUSED : firstFree(local.names, "macro", taken);
      if (!isUnused) this.options.onLocal?.(chosen);
      this.locals.set(local, chosen);
      taken.add(chosen);
      return chosen;
    });
    return group(
      receiver,
      ...filled([group(OPEN, `.${name}(${names.join(", ")}`), ...this.each(bodies)], ",", SPACE),
      ")",
    );
  }

  /** Operators associate to the left. Two relations in a row get parentheses, for the reader's sake. */
  private operation({ operator, parts: [left, right] }: TermOf<"binary">): Layout {
    const level = levelOf(operator);
    const first = this.layout(left, level === RELATION ? level + 1 : level);
    const second = this.layout(right, level + 1);
    return group(
      first,
      ` ${operator}`,
      group(level === RELATION && lengthOf(second) <= MAX_ATTACHED ? " " : ALIGNED, second),
    );
  }

  /** A chain of conditionals is one group, so that its cases line up. */
  private branches({ parts: [test, whenTrue, whenFalse] }: TermOf<"conditional">): Layout[] {
    const first = group(this.layout(test, levelOf("||")), SPACE, "? ", this.layout(whenTrue, levelOf("||")));
    const rest = whenFalse.kind === "conditional" ? this.branches(whenFalse) : [this.layout(whenFalse)];
    return [first, SPACE, ": ", ...rest];
  }
}

/** A term as CEL source. Use `Variables.emit` for one that refers to variables, which settles their names. */
export function print(term: Term, options: PrintOptions = {}): string {
  return rendered(new Printer(options).layout(term), options.width ?? Infinity);
}
