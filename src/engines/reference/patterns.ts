import { types } from "node:util";
import { RE2JS } from "re2js";
import type { Limit } from "../../model/ir/limits";
import { untranslatableSyntax } from "../../model/run-time-patterns";
import { memoized } from "../../support/memo";

const untranslatable = memoized((flags: string) => RE2JS.compile(untranslatableSyntax(flags)));

const splitsCharacter = (text: string, index: number): boolean => (text.codePointAt(index - 1) ?? 0) > 0xffff;

/** Under the u flag the standard tries a match at each code point, but V8 also tries between the halves of one. */
const standardClassOf = memoized(
  (RealmRegExp: RegExpConstructor) =>
    class extends RealmRegExp {
      override exec(given: unknown): RegExpExecArray | null {
        const text = String(given);
        let match = super.exec(text);
        while (match && !this.sticky && splitsCharacter(text, match.index)) {
          const rest = new RealmRegExp(this.source, this.global ? this.flags : `${this.flags}g`);
          rest.lastIndex = match.index + 1;
          match = rest.exec(text);
          if (this.global) this.lastIndex = rest.lastIndex;
        }
        return match;
      }
    },
  new WeakMap(),
);

/** Makes a policy's regular expressions behave as their compiled forms do. `withLimits` inserts the calls. */
export class Patterns {
  /** The limits of the program that is running, if one is. */
  private running?: readonly Limit[];
  private readonly justLoaded: RegExp[] = [];
  /** The `lastIndex` that each pattern of a module had when the module had loaded. */
  private readonly initial = new Map<RegExp, number>();

  constructor(private readonly abort: (reason: string) => never) {}

  start(limits: readonly Limit[]): void {
    this.running = limits;
    for (const pattern of this.justLoaded.splice(0)) this.initial.set(pattern, pattern.lastIndex);
  }

  /** No request may depend on an earlier one. */
  reset(): void {
    this.running = undefined;
    for (const [pattern, lastIndex] of this.initial) pattern.lastIndex = lastIndex;
  }

  created(pattern: RegExp): RegExp {
    if (!this.running) this.justLoaded.push(pattern);
    return pattern;
  }

  byCodePoint(pattern: RegExp): RegExp {
    const { prototype } = standardClassOf(pattern.constructor as RegExpConstructor);
    return /[uv]/.test(pattern.flags) ? (Object.setPrototypeOf(pattern, prototype) as RegExp) : pattern;
  }

  /** Passes on the arguments at a place where they become a pattern. Another policy may have only constants there. */
  checked(label: string, start: number, ...args: unknown[]): unknown[] {
    const [given, flags] = args;
    const isHere = (limit: Limit): boolean =>
      limit.kind === "pattern" && limit.span.label === label && limit.args.start === start;
    if (!this.running?.some(isHere) || (types.isRegExp(given) && flags === undefined)) return args;
    const source = types.isRegExp(given) ? given.source : String(given).toWellFormed();
    const isUntranslatable = untranslatable(typeof flags === "string" ? flags : "")
      .matcher(source)
      .find();
    return isUntranslatable ? this.abort("a run-time pattern has syntax that cannot be translated") : args;
  }
}
