import type { Sort } from "./sorts";

/** A statement's template, and templates for the expressions that it makes available to later statements. */
export interface Form {
  readonly code: string;
  readonly gives?: Readonly<Partial<Record<Sort, string>>>;
}

/** A variable, or a call of a function that the program declared. */
export interface Local {
  readonly sort: Sort;
  readonly template: string;
}

/** What the code at one place in a program can use. */
export interface Scope {
  readonly locals: readonly Local[];
  /** Templates of the statements that leave this place. */
  readonly jumps: readonly string[];
  /** Inside the policy, the object and the parameters can be read. */
  readonly isInPolicy: boolean;
  readonly canDeny: boolean;
  /** How much deeper expressions may nest. */
  readonly depth: number;
  /** How much deeper statements may nest. */
  readonly nesting: number;
}

export function withLocals(scope: Scope, locals: readonly Local[]): Scope {
  return { ...scope, locals: [...scope.locals, ...locals] };
}

/** Some statements, and what they declared. */
export interface Written {
  readonly code: string;
  readonly locals: readonly Local[];
}
