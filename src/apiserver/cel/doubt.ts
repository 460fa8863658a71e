// An evaluation may meet something that only the cluster knows, or take longer than we can wait. Its result is then in
// doubt, even if `||` or a macro absorbs an error. The state is ambient, because values and functions both report to it.

/** The server charges almost nothing for some slow calls, so our own work has a limit of its own. */
export interface StepAllowance {
  stepsLeft: number;
}

interface Evaluation {
  readonly allowance: StepAllowance;
  doubt?: string;
}

let current: Evaluation | undefined;

export interface Watched<Result> {
  /** Undefined if the evaluation was stopped. */
  readonly result: Result | undefined;
  /** The first reason to doubt the result. */
  readonly doubt: string | undefined;
}

/** Ends the innermost watched evaluation. Nothing in an expression can absorb it. */
export class Stopped extends Error {}

const TOO_LARGE = "it is too large to work out offline";

export function watched<Result>(run: () => Result, allowance: StepAllowance): Watched<Result> {
  const [outer, own]: [Evaluation | undefined, Evaluation] = [current, { allowance }];
  current = own;
  try {
    const result = run();
    return { result, doubt: own.doubt };
  } catch (error) {
    // A RangeError is a full stack, or a string or list beyond JavaScript's limits.
    if (error instanceof RangeError) doubt(TOO_LARGE);
    else if (!(error instanceof Stopped)) throw error;
    return { result: undefined, doubt: own.doubt };
  } finally {
    current = outer;
  }
}

export function doubt(reason: string | undefined): void {
  if (current) current.doubt ??= reason;
}

/** Runs a part whose value is not used. */
export function withoutDoubt(run: () => void): void {
  const before = current?.doubt;
  run();
  if (current) current.doubt = before;
}

/** Counts work before it is done. A step is about one comparison. */
export function countSteps(count: number): void {
  if (!current || (current.allowance.stepsLeft -= count) >= 0) return;
  doubt(TOO_LARGE);
  throw new Stopped();
}

export function countCharacters(length: number): void {
  countSteps(length / 8);
}
