import { UnsupportedInput } from "../../../sdk/prelude/abort";
import type { Limits } from "../limits";

type Callable = (...args: never[]) => unknown;

/** Wraps Node's builtins so that they abort on the input on which their counterparts in the prelude do. */
export class Guards {
  constructor(
    private readonly global: typeof globalThis,
    private readonly limits: Limits,
  ) {}

  /** Replaces a function or a constructor, such as `Date.parse`. */
  guard<Owner extends object>(owner: Owner, name: keyof Owner, prelude: Callable): void {
    owner[name] = this.wrapped(owner[name] as Callable, (_, args) => prelude(...args)) as Owner[keyof Owner];
  }

  /** Replaces a method of a prototype. The prelude's function takes the receiver first. */
  guardMethod<Owner extends object>(owner: Owner, name: keyof Owner, prelude: Callable): void {
    owner[name] = this.wrapped(owner[name] as Callable, (self, args) => prelude(self, ...args)) as Owner[keyof Owner];
  }

  /** Overrides a setter that a prototype inherits. The prelude's function takes the receiver and the value. */
  guardSetter(owner: object, name: string, prelude: Callable): void {
    const inherited = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(owner), name) ?? {};
    const set = this.wrapped(Reflect.get(inherited, "set") as Callable, (self, args) => prelude(self, ...args));
    Object.defineProperty(owner, name, { ...inherited, set: set as (value: unknown) => void });
  }

  private wrapped(builtin: Callable, prelude: (self: never, args: never[]) => unknown): Callable {
    const run = <Result>(self: unknown, args: unknown[], call: () => Result): Result => {
      try {
        prelude(self as never, args as never[]);
      } catch (error) {
        // The builtin itself decides whether to throw anything else.
        if (error instanceof UnsupportedInput) this.limits.abort(error.message);
      }
      try {
        return call();
      } catch (error) {
        throw this.inRealm(error);
      }
    };
    return new Proxy(builtin, {
      apply: (target, self, args): unknown => run(self, args, (): unknown => Reflect.apply(target, self, args)),
      construct: (target, args, newTarget): object =>
        run(undefined, args, () => Reflect.construct(target, args, newTarget) as object),
    });
  }

  /** A builtin from outside the realm throws errors that the policy's `instanceof` would not recognize. */
  private inRealm(error: unknown): unknown {
    if (typeof error !== "object" || error instanceof this.global.Error) return error;
    const { name, message } = error as Error;
    const { Error, RangeError, TypeError } = this.global;
    const Class = [TypeError, RangeError].find((candidate) => candidate.name === name);
    return Class ? new Class(message) : Object.assign(new Error(message), { name });
  }
}
