import { DEFAULT_PROFILE, type ServerProfile } from "../../kubernetes/profiles";
import { memoized } from "../../support/memo";
import { inexpressible } from "./lowering";
import { firstFree, type Name, namingFor } from "./names";
import { hasTwoVariables, OlderVersionRewriter } from "./older-versions";
import { print } from "./printer";
import { rebuilt } from "./syntax";
import {
  analysis,
  hashOf,
  isReference,
  isRepeated,
  isSimple,
  loopDepthOf,
  partsOf,
  sameTerm,
  sizeOf,
  type Term,
  type Variable,
} from "./terms";

export interface Emitted {
  /** Each comes after those that it refers to. */
  readonly variables: { readonly name: string; readonly expression: string }[];
  /** The source of each root. */
  readonly expressions: string[];
  /** The name of every macro variable in all of these. */
  readonly locals: string[];
}

/** The longest expression that the API server parses. */
const MAX_CODE_POINTS = 100_000;

/** What is left of a line of 120 characters in the YAML. */
const WIDTH = 112;

/** Inlining stops at this many nodes, because the server's compile time grows with the square of an expression. */
const MAX_INLINED_SIZE = 400;

/** An unnamed reference of up to this many nodes is written out wherever it is used. */
const MAX_REPEATED_SIZE = 9;

/** An expression that is printed, with its size so far. */
interface Host {
  size: number;
}

interface Use {
  readonly host: Host;
  readonly isInLoop: boolean;
}

/** A policy's `variables`. The server evaluates each lazily and at most once, under a separate cost limit. */
export class Variables {
  private readonly defined: Variable[] = [];
  private readonly byHash = new Map<number, Variable[]>();
  /** The names of the variables whose names were given, not derived. */
  private readonly given = new Map<Variable, readonly string[]>();
  private readonly kept = new Set<Variable>();

  /** `reserved` are the names of the variables that the host declares. The CEL is for the server of `profile`. */
  constructor(
    private readonly reserved: readonly string[] = [],
    readonly profile: ServerProfile = DEFAULT_PROFILE,
  ) {}

  /** A term that refers to `value`, which must use no macro variable. Equal values share one variable. */
  define(name: Name, value: Term): Term {
    const variable = value.kind === "variable" ? value.variable : isSimple(value) ? undefined : this.add(name, value);
    if (!variable) return value;
    if (typeof name === "string" && !this.given.has(variable))
      this.given.set(variable, namingFor(name, variable.value).names);
    return { kind: "variable", variable, type: value.type };
  }

  /** Like `define`, but the variable is never inlined. */
  keep(name: Name, value: Term): Term {
    const term = this.define(name, value);
    if (term.kind === "variable") this.kept.add(term.variable);
    return term;
  }

  private add(name: Name, value: Term): Variable {
    const alike = this.byHash.get(hashOf(value)) ?? [];
    const known = alike.find((other) => sameTerm(other.value, value));
    if (known) return known;
    const variable = { ...namingFor(name, value), value };
    this.byHash.set(hashOf(value), [...alike, variable]);
    this.defined.push(variable);
    return variable;
  }

  /** Prints the roots, and the variables that they need and that are not better written in place. */
  emit(roots: readonly Term[]): Emitted {
    if (!hasTwoVariables(this.profile)) return this.emitForOlderVersion(roots);
    const names = this.named(this.declaredFor(roots));
    const locals: string[] = [];
    const inlined = (term: Term): Term =>
      term.kind === "variable" && !names.has(term.variable) ? inlined(term.variable.value) : rebuilt(term, inlined);
    const source = (term: Term): string => {
      const text = print(inlined(term), {
        width: WIDTH,
        nameOf: (variable) => names.get(variable) ?? "",
        onLocal: (name) => locals.push(name),
      });
      return text.length <= MAX_CODE_POINTS
        ? text
        : inexpressible("one of its expressions is longer than the API server parses");
    };
    const variables = this.defined.flatMap((variable) => {
      const name = names.get(variable);
      return name === undefined ? [] : [{ name, expression: source(variable.value) }];
    });
    return { variables, expressions: roots.map(source), locals };
  }

  /** Only what the roots need is rewritten, since a variable that nothing reads may have no other form. */
  private emitForOlderVersion(roots: readonly Term[]): Emitted {
    const copy = new Variables(this.reserved);
    const rewriter = new OlderVersionRewriter((name, value) => copy.keep(name, value));
    const copyOf = memoized((variable: Variable): Variable => {
      const rewritten = { ...variable, value: rewrite(variable.value) };
      const given = this.given.get(variable);
      copy.defined.push(rewritten);
      if (given) copy.given.set(rewritten, given);
      if (this.kept.has(variable)) copy.kept.add(rewritten);
      return rewritten;
    });
    const rewrite: (term: Term) => Term = analysis((term) =>
      term.kind === "variable" ? { ...term, variable: copyOf(term.variable) } : rewriter.rewritten(term, rewrite),
    );
    return copy.emit(roots.map(rewrite));
  }

  /** Decides from the last variable to the first, because inlining one moves the uses of those before it. */
  private declaredFor(roots: readonly Term[]): Variable[] {
    const uses = new Map<Variable, Use[]>(this.defined.map((variable) => [variable, []]));
    const record = (term: Term, use: Use): void => {
      if (term.kind === "variable") uses.get(term.variable)?.push(use);
      partsOf(term).forEach((part, index) => {
        record(part, isRepeated(term, index) ? { ...use, isInLoop: true } : use);
      });
    };
    const declare = (term: Term): void => {
      record(term, { host: { size: sizeOf(term) }, isInLoop: false });
    };
    roots.forEach(declare);

    const declared: Variable[] = [];
    for (const variable of this.defined.toReversed()) {
      const own = uses.get(variable) ?? [];
      if (own.length > 0 && !this.isInlined(variable, own)) {
        declared.push(variable);
        declare(variable.value);
        continue;
      }
      for (const use of own) {
        use.host.size += sizeOf(variable.value);
        record(variable.value, use);
      }
    }
    return declared.reverse();
  }

  private isInlined(variable: Variable, [use, ...others]: readonly Use[]): boolean {
    const { value } = variable;
    if (!use || this.kept.has(variable)) return false;
    if (others.length > 0) return !this.given.has(variable) && isReference(value) && sizeOf(value) <= MAX_REPEATED_SIZE;
    if (use.isInLoop) return isReference(value) || isConstantList(value);
    // Nested loops can come near the cost limit, so two of them never share an expression.
    const isWhole = use.host.size <= MAX_REPEATED_SIZE;
    return isWhole || (loopDepthOf(value) < 2 && use.host.size + sizeOf(value) <= MAX_INLINED_SIZE);
  }

  /** Given names are assigned first, so that a derived name never takes one. */
  private named(declared: readonly Variable[]): Map<Variable, string> {
    const [names, taken] = [new Map<Variable, string>(), new Set(this.reserved)];
    const isGiven = (variable: Variable): boolean => this.given.has(variable);
    for (const variable of [...declared.filter(isGiven), ...declared.filter((one) => !isGiven(one))]) {
      const name = firstFree(this.given.get(variable) ?? variable.names, "policy", taken);
      names.set(variable, name);
      taken.add(name);
    }
    return names;
  }
}

/** The server builds a list of literals once, when it compiles the expression. */
function isConstantList(term: Term): boolean {
  return term.kind === "list" && term.parts.every(({ kind }) => kind === "literal");
}
