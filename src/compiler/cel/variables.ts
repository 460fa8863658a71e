import { inexpressible } from "./lowering";
import { celName } from "./macros";
import { atom, dyn, isSimple, type Term } from "./syntax";

export interface Variable {
  readonly name: string;
  readonly expression: string;
}

/** The longest expression that the API server parses. */
const MAX_CODE_POINTS = 100_000;

/** A policy's `variables`. The server evaluates each lazily and at most once, under a separate cost limit. */
export class Variables {
  private readonly byCode = new Map<string, Variable>();
  private readonly names = new Set<string>();

  /** Defines a variable for `value`, unless that is simple, and returns a term that refers to it. */
  define(wanted: string, value: Term): Term {
    if (isSimple(value)) return value;
    if (value.code.length > MAX_CODE_POINTS)
      inexpressible("one of its expressions is longer than the API server parses");
    // The server forgets the type of a map's values, and of lists that hold maps.
    const { code, type } = value.type.includes("map") ? dyn(value) : value;
    const variable = this.byCode.get(code) ?? {
      name: celName(wanted, (name) => this.names.has(name)),
      expression: code,
    };
    this.byCode.set(code, variable);
    this.names.add(variable.name);
    return atom(`variables.${variable.name}`, type);
  }

  /** The variables that the terms need, each listed after its dependencies. */
  usedBy(terms: readonly Term[]): Variable[] {
    const mentioned = (code: string): string[] => code.match(/(?<=\bvariables\.)\w+/g) ?? [];
    const needed = new Set(terms.flatMap(({ code }) => mentioned(code)));
    const latestFirst = [...this.byCode.values()].reverse().filter(({ name, expression }) => {
      if (needed.has(name)) for (const used of mentioned(expression)) needed.add(used);
      return needed.has(name);
    });
    return latestFirst.reverse();
  }
}
