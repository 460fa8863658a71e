// JavaScript's error classes. A getter without a setter stands for a property of a prototype, which an instance can
// shadow, and a getter with a setter for an own property that is not enumerable.
/* eslint-disable @typescript-eslint/no-unnecessary-template-expression -- a policy can pass any value as a string */
import { abort } from "./abort";

export class Error {
  #message: unknown;
  #cause: unknown;

  constructor(message?: string, options?: ErrorOptions) {
    this.#message = message === undefined ? "" : `${message}`;
    this.#cause = options?.cause;
  }

  static captureStackTrace(): void {
    // No target has a stack trace.
  }

  get name(): string {
    return "Error";
  }

  get message(): unknown {
    return this.#message;
  }

  set message(message: unknown) {
    this.#message = message;
  }

  get cause(): unknown {
    return this.#cause;
  }

  set cause(cause: unknown) {
    this.#cause = cause;
  }

  /** The compiler refuses `error.stack`, so only a computed key or a destructuring gets here. */
  get stack(): never {
    return abort("no target has a stack trace");
  }

  toString(): string {
    const [name, message] = [`${this.name}`, this.message === undefined ? "" : `${this.message as string}`];
    return name === "" || message === "" ? name + message : `${name}: ${message}`;
  }
}

export class EvalError extends Error {
  override get name(): string {
    return "EvalError";
  }
}

export class RangeError extends Error {
  override get name(): string {
    return "RangeError";
  }
}

export class ReferenceError extends Error {
  override get name(): string {
    return "ReferenceError";
  }
}

export class SyntaxError extends Error {
  override get name(): string {
    return "SyntaxError";
  }
}

export class TypeError extends Error {
  override get name(): string {
    return "TypeError";
  }
}

export class URIError extends Error {
  override get name(): string {
    return "URIError";
  }
}

/** What `atob` and `btoa` throw. No global has this name. */
export class InvalidCharacterError extends Error {
  override get name(): string {
    return "InvalidCharacterError";
  }
}

export class AggregateError extends Error {
  readonly #errors: unknown[];

  constructor(errors: Iterable<unknown>, message?: string, options?: ErrorOptions) {
    super(message, options);
    this.#errors = [...errors];
  }

  override get name(): string {
    return "AggregateError";
  }

  get errors(): unknown[] {
    return this.#errors;
  }
}
