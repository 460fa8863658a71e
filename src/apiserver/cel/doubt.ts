// An evaluation may meet something that only the cluster knows, or grow so costly that the server might stop it. Its
// result is then in doubt, even if `||` or a macro absorbs the error. The CEL library has no place to carry that.

/** The server allows an expression a cost of 1,000,000. An iteration costs about 10, and more with a long string. */
const MAX_ITERATIONS = 20_000;

interface Evaluation {
  iterationsLeft: number;
  doubt?: string;
}

let current: Evaluation | undefined;

export interface Watched<Result> {
  readonly result: Result;
  /** The first reason to doubt the result. */
  readonly doubt: string | undefined;
}

export function watched<Result>(run: () => Result, maxIterations = MAX_ITERATIONS): Watched<Result> {
  const [outer, own]: [Evaluation | undefined, Evaluation] = [current, { iterationsLeft: maxIterations }];
  current = own;
  try {
    const result = run();
    return { result, doubt: own.doubt };
  } finally {
    current = outer;
  }
}

export function doubt(reason: string | undefined): void {
  if (current) current.doubt ??= reason;
}

/** Counts work before it is done, so that an expression with nested loops ends at once. */
export function countIterations(count: number): void {
  if (!current || (current.iterationsLeft -= count) >= 0) return;
  doubt("it may exceed the server's cost limit");
  throw new Error("the evaluation was stopped");
}
