import { type EngineError, withFixedMessage } from "../../model/ir/errors";

/** A value that the policy has thrown, and the line of its `throw`. */
interface Throw {
  readonly value: unknown;
  readonly location: string;
}

type Globals = Readonly<Partial<Record<string, ErrorConstructor>>> & { readonly Error: ErrorConstructor };

/** Makes a policy's exceptions look as they do in its compiled forms. `withLimits` inserts the calls. */
export class Exceptions {
  /** A `finally` block restores this, because it may throw and catch while an exception is pending. */
  last?: Throw;

  thrown(value: unknown, location: string): unknown {
    this.last = { value, location };
    return value;
  }

  /** Where the policy threw a value, unless it comes from a builtin. */
  locationOf(value: unknown): string | undefined {
    return this.last && Object.is(this.last.value, value) ? this.last.location : undefined;
  }

  /** What a `catch` receives. A builtin's error is replaced, also because it may belong to another realm. */
  caught(value: unknown, globals: Globals): unknown {
    if (this.locationOf(value) !== undefined) return value;
    const { name, message } = withFixedMessage(value as EngineError);
    const error = new (globals[name] ?? globals.Error)(message);
    return error.name === name ? error : Object.defineProperty(error, "name", { value: name, writable: true });
  }
}
