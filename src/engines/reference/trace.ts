// What a policy did on its way to an answer.
import type { Reads } from "../../model/ir/program";
import type { Place } from "./bundle";

export interface Lookup {
  readonly kind: string;
  /** Undefined for a list. */
  readonly name?: string;
  readonly namespace?: string;
}

/** The policy read one property of an input's object. */
export interface Access {
  readonly holder: Reads;
  readonly key: string;
  readonly value: unknown;
}

export interface Trace {
  readonly outcome: "allowed" | "denied" | "malformed" | "failed";
  /** Where each `deny` that gave a finding was called. The denial of a `valid` policy has no call. */
  readonly denials: readonly (Place | undefined)[];
  readonly accesses: readonly Access[];
  readonly lookups: readonly Lookup[];
}

export class Tracer {
  readonly lookups: Lookup[] = [];
  private readonly accesses: Access[] = [];
  private readonly denials: { message: string; place: Place | undefined }[] = [];

  watched(object: Record<string, unknown>, holder: Reads): object {
    return new Proxy(object, {
      get: (target, key): unknown => {
        const value: unknown = Reflect.get(target, key);
        if (typeof key === "string") this.accesses.push({ holder, key, value });
        return value;
      },
    });
  }

  denied(message: string, place: Place | undefined): void {
    this.denials.push({ message, place });
  }

  /** `messages` are the policy's findings. A denial that a later failure replaced is not among them. */
  traceOf(messages: readonly string[]): Trace {
    const denials = this.denials.filter(({ message }) => messages.includes(message)).map(({ place }) => place);
    const stop = messages[0]?.startsWith("malformed: ") ? "malformed" : "failed";
    const outcome = denials.length > 0 ? "denied" : messages.length === 0 ? "allowed" : stop;
    return { outcome, denials, accesses: this.accesses, lookups: this.lookups };
  }
}
