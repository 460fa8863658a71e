// Parses CEL as the API server does. The parser of @bufbuild/cel cannot be used for that: it lacks optional syntax,
// refuses valid comments and spaces, and does not report where an error is.
import { checkNumber, quotedLiteral } from "./literals";
import { expanded } from "./macros";
import { type Collection, dottedNameOf, type Entry, type CelNode } from "./nodes";
import { CelSyntaxError, type Token, tokensOf } from "./tokens";

const OPERATORS = new Set(["||", "&&", "==", "!=", "<", "<=", ">", ">=", "in", "+", "-", "*", "/", "%"]);
/** A reserved word may name a field, but not a variable. */
const RESERVED =
  /^(as|break|const|continue|else|for|function|if|import|let|loop|namespace|package|return|var|void|while)$/;

/** Throws a CelSyntaxError if the source is invalid. */
export function parse(source: string): CelNode {
  return new Parser(tokensOf(source), { kind: "end", text: "", at: source.length }).whole();
}

class Parser {
  private position = 0;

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
    const parts = this.operands();
    while (this.take("?")) {
      parts.push("?", this.grouped(this.operands()));
      this.expect(":", '":"');
      parts.push(":", this.grouped(this.operands()));
    }
    return this.grouped(parts);
  }

  private grouped(parts: readonly (CelNode | string)[]): CelNode {
    const [only] = parts;
    return parts.length === 1 && typeof only === "object" ? only : { kind: "operation", parts };
  }

  private operands(): (CelNode | string)[] {
    const parts: (CelNode | string)[] = [this.unary()];
    while (OPERATORS.has(this.peek().text)) parts.push(this.next().text, this.unary());
    return parts;
  }

  private unary(): CelNode {
    const { text: sign } = this.peek();
    // A double negation cancels out while parsing, so it is valid even before the variable of a macro.
    let isApplied = false;
    while ((sign === "!" || sign === "-") && !this.isAtNegativeNumber() && this.take(sign)) isApplied = !isApplied;
    return isApplied ? { kind: "operation", parts: [sign, this.member()] } : this.member();
  }

  private isAtNegativeNumber(): boolean {
    return this.peek().text === "-" && this.peek(1).kind === "number";
  }

  private member(): CelNode {
    const isBare = this.peek().text !== "(";
    let node = this.primary();
    for (;;) {
      if (this.take(".")) {
        node = this.selection(node);
      } else if (this.take("[")) {
        node = { kind: "index", holder: node, isOptional: this.take("?"), key: this.expression() };
        this.expect("]", 'an operator or "]"');
      } else if (this.peek().text === "{" && isBare && dottedNameOf(node) !== undefined) {
        this.next();
        node = { ...this.collection("message", "}"), type: node };
      } else {
        return node;
      }
    }
  }

  private selection(holder: CelNode): CelNode {
    const isOptional = this.take("?");
    const { text: name, at } = this.name("a field's name");
    if (isOptional || !this.take("("))
      return { kind: "field", holder, name, access: isOptional ? "optional" : "plain" };
    return expanded({ kind: "call", target: holder, name, args: this.args(), at });
  }

  private primary(): CelNode {
    if (this.take("[")) return this.collection("list", "]");
    if (this.take("{")) return this.collection("map", "}");
    if (this.take("(")) {
      const node = this.expression();
      this.expect(")", 'an operator or ")"');
      return node;
    }
    const sign = this.isAtNegativeNumber() ? this.next().text : "";
    const token = this.peek();
    if (token.kind === "number") checkNumber(token, sign !== "");
    if (token.kind === "number" || token.kind === "constant") return { kind: "literal", text: sign + this.next().text };
    if (token.kind === "string") return quotedLiteral(this.next());

    // A leading dot names the outermost scope.
    const { text: name, at } = this.name(this.take(".") ? "a name" : "a value");
    if (RESERVED.test(name)) throw new CelSyntaxError(`"${name}" is a reserved word; use another name`, at);
    if (!this.take("(")) return { kind: "name", name, at };
    return expanded({ kind: "call", target: undefined, name, args: this.args(), at });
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
  private collection(kind: Collection["kind"], closing: string): Collection {
    const entries: Entry[] = [];
    if (!this.take(",")) {
      while (this.peek().text !== closing) {
        entries.push(this.entry(kind));
        if (!this.take(",")) break;
      }
    }
    this.expect(closing, entries.length > 0 ? `an operator, "," or "${closing}"` : `"${closing}"`);
    return { kind, entries };
  }

  private entry(kind: Collection["kind"]): Entry {
    const isOptional = this.take("?");
    if (kind === "list") return { key: undefined, value: this.expression(), isOptional };
    const key: CelNode =
      kind === "map" ? this.expression() : { kind: "literal", text: this.name("a field's name").text };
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
