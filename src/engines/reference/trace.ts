// Records what a policy read, looked up and denied while it evaluated a request.
import type { Reads } from "../../model/ir/program";
import type { SourcePosition } from "./bundle";

export interface Lookup {
  readonly kind: string;
  /** Undefined for `cluster.list`. */
  readonly name?: string;
  readonly namespace?: string;
}

/** One read of a property of an object in the policy's input. */
export interface Access {
  readonly holder: Reads;
  readonly key: string;
  readonly value: unknown;
}

export interface Trace {
  readonly outcome: "allowed" | "denied" | "malformed" | "failed";
  /** The position of each `deny` call that produced a finding. It is undefined for a `valid` policy. */
  readonly denials: readonly (SourcePosition | undefined)[];
  readonly accesses: readonly Access[];
  readonly lookups: readonly Lookup[];
}

export class Tracer {
  readonly lookups: Lookup[] = [];
  private readonly accesses: Access[] = [];
  private readonly denials: { message: string; position: SourcePosition | undefined }[] = [];

  watched(object: Record<string, unknown>, holder: Reads): object {
    return new Proxy(object, {
      get: (target, key): unknown => {
        const value: unknown = Reflect.get(target, key);
        if (typeof key === "string") this.accesses.push({ holder, key, value });
        return value;
      },
    });
  }

  denied(message: string, position: SourcePosition | undefined): void {
    this.denials.push({ message, position });
  }

  /** `messages` are the policy's final findings, which omit any denial that a later failure replaced. */
  traceOf(messages: readonly string[]): Trace {
    const denials = this.denials.filter(({ message }) => messages.includes(message)).map(({ position }) => position);
    const stop = messages[0]?.startsWith("malformed: ") ? "malformed" : "failed";
    const outcome = denials.length > 0 ? "denied" : messages.length === 0 ? "allowed" : stop;
    return { outcome, denials, accesses: this.accesses, lookups: this.lookups };
  }
}
