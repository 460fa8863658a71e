// Parses CEL as the API server does.
import { memoized } from "../../../support/memo";
import { codePointCount } from "../values";
import { numberLiteral, quotedLiteral } from "./literals";
import { withMacrosExpanded } from "./macros";
import { type CelNode, type Collection, dottedNameOf, type Entry } from "./nodes";
import { isReserved } from "./property-names";
import { CelSyntaxError, checkDepth, type Token, tokensOf } from "./tokens";

const MAX_CHARACTERS = 100_000;

/** From the loosest to the tightest. */
const BINARY_OPERATORS: readonly (readonly string[])[] = [
  ["==", "!=", "<", "<=", ">", ">=", "in"],
  ["+", "-"],
  ["*", "/", "%"],
];

export const parse = memoized((source: string): CelNode | CelSyntaxError => {
  if (codePointCount(source) > MAX_CHARACTERS)
    return new CelSyntaxError(`it has over ${MAX_CHARACTERS} characters; split it`, 0);
  try {
    return withMacrosExpanded(new Parser(tokensOf(source), { kind: "end", text: "", at: source.length }).whole());
  } catch (error) {
    if (error instanceof CelSyntaxError) return error;
    // A stack overflow needs far deeper nesting than the server allows.
    if (error instanceof RangeError) return new CelSyntaxError("it is nested too deeply; split it", 0);
    throw error;
  }
});

class Parser {
  private position = 0;
  private depth = 0;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly end: Token,
  ) {}

  whole(): CelNode {
    const node = this.expression();
    if (this.peek() !== this.end) throw this.unexpected("an operator");
    return node;
  }

  private expression(): CelNode {
    checkDepth(++this.depth, this.peek().at);
    let node = this.logical("||");
    const { at } = this.peek();
    if (this.take("?")) {
      const whenTrue = this.logical("||");
      this.expect(":", '":"');
      node = { kind: "call", name: "_?_:_", args: [node, whenTrue, this.expression()], at };
    }
    this.depth--;
    return node;
  }

  private logical(sign: "||" | "&&"): CelNode {
    const term = (): CelNode => (sign === "||" ? this.logical("&&") : this.binary(0));
    const first = term();
    const [args, { at }] = [[first], this.peek()];
    while (this.take(sign)) args.push(term());
    return args.length === 1 ? first : { kind: "call", name: `_${sign}_`, args, at };
  }

  private binary(level: number): CelNode {
    const signs = BINARY_OPERATORS[level];
    if (!signs) return this.unary();
    let node = this.binary(level + 1);
    while (signs.includes(this.peek().text)) {
      const { text, at } = this.next();
      node = { kind: "call", name: text === "in" ? "@in" : `_${text}_`, args: [node, this.binary(level + 1)], at };
    }
    return node;
  }

  private unary(): CelNode {
    const { text: sign, at } = this.peek();
    // A double negation cancels out while parsing, so it is valid even before the variable of a macro.
    let isApplied = false;
    while ((sign === "!" || sign === "-") && !this.isAtNegativeNumber() && this.take(sign)) isApplied = !isApplied;
    return isApplied ? { kind: "call", name: `${sign}_`, args: [this.member()], at } : this.member();
  }

  private isAtNegativeNumber(): boolean {
    return this.peek().text === "-" && this.peek(1).kind === "number" && !/u$/i.test(this.peek(1).text);
  }

  private member(): CelNode {
    const isBare = this.peek().text !== "(";
    let node = this.primary();
    for (;;) {
      const { text, at } = this.peek();
      const typeName = text === "{" && isBare ? dottedNameOf(node) : undefined;
      if (this.take(".")) {
        node = this.selection(node);
      } else if (this.take("[")) {
        node = { kind: "call", name: this.take("?") ? "_[?_]" : "_[_]", args: [node, this.expression()], at };
        this.expect("]", 'an operator or "]"');
      } else if (typeName !== undefined && this.take("{")) {
        node = { ...this.collection("message", "}", node.at), typeName };
      } else {
        return node;
      }
    }
  }

  /** A chain of fields has the position of its start. */
  private selection(holder: CelNode): CelNode {
    const isOptional = this.take("?");
    const { text: name, at } = this.name("a field's name");
    if (isOptional || !this.take("("))
      return { kind: "field", holder, name, access: isOptional ? "optional" : "plain", at: holder.at };
    return { kind: "call", target: holder, name, args: this.args(), at };
  }

  private primary(): CelNode {
    const start = this.peek().at;
    if (this.take("[")) return this.collection("list", "]", start);
    if (this.take("{")) return this.collection("map", "}", start);
    if (this.take("(")) {
      const node = this.expression();
      this.expect(")", 'an operator or ")"');
      return node;
    }
    const isNegative = this.isAtNegativeNumber() && this.take("-");
    const { kind } = this.peek();
    if (kind === "number") return numberLiteral(this.next(), isNegative);
    if (kind === "string") return quotedLiteral(this.next());
    if (kind === "constant") {
      const { text } = this.next();
      return { kind: "literal", value: text === "null" ? null : text === "true", at: start };
    }

    // A leading dot names the outermost scope.
    const { text: name, at } = this.name(this.take(".") ? "a name" : "a value");
    if (isReserved(name)) throw new CelSyntaxError(`"${name}" is a reserved word; use another name`, at);
    return this.take("(") ? { kind: "call", name, args: this.args(), at } : { kind: "name", name, at };
  }

  private args(): CelNode[] {
    const args: CelNode[] = [];
    if (this.take(")")) return args;
    do args.push(this.expression());
    while (this.take(","));
    this.expect(")", 'an operator, "," or ")"');
    return args;
  }

  /** A comma may follow the last entry, or stand alone. */
  private collection(kind: Collection["kind"], closing: string, at: number): Collection {
    const entries: Entry[] = [];
    if (!this.take(",")) {
      while (this.peek().text !== closing) {
        entries.push(this.entry(kind));
        if (!this.take(",")) break;
      }
    }
    this.expect(closing, entries.length > 0 ? `an operator, "," or "${closing}"` : `"${closing}"`);
    return { kind, entries, at };
  }

  private entry(kind: Collection["kind"]): Entry {
    const isOptional = this.take("?");
    if (kind === "list") return { value: this.expression(), isOptional };
    const { at } = this.peek();
    const key: CelNode =
      kind === "map" ? this.expression() : { kind: "literal", value: this.name("a field's name").text, at };
    this.expect(":", '":"');
    return { key, value: this.expression(), isOptional };
  }

  private peek(ahead = 0): Token {
    return this.tokens[this.position + ahead] ?? this.end;
  }

  private next(): Token {
    return this.tokens[this.position++] ?? this.end;
  }

  private take(sign: string): boolean {
    const isThere = this.peek().text === sign;
    if (isThere) this.position++;
    return isThere;
  }

  private expect(sign: string, wanted: string): void {
    if (!this.take(sign)) throw this.unexpected(wanted);
  }

  private name(wanted: string): Token {
    if (this.peek().kind !== "name") throw this.unexpected(wanted);
    return this.next();
  }

  private unexpected(wanted: string): CelSyntaxError {
    const { kind, text, at } = this.peek();
    if (kind === "end")
      return new CelSyntaxError(`it ends too early; add ${wanted.replace(/^an operator(,| or) /, "")}`, at);
    const found = kind === "sign" ? `"${text}"` : `a ${kind}`;
    return new CelSyntaxError(`${found} is out of place; CEL expects ${wanted} there`, at);
  }
}
