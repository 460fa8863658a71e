// Counts the cost of evaluations against the server's limits. Our count is a range, because the server visits the keys of
// a map in a random order.
import { type StepAllowance, Stopped } from "../doubt";

/** For one evaluation of one expression. */
export const CALL_LIMIT = 1_000_000;
/** For the validations of a policy together with their messages, for a mutation, and for the rules of a CRD. */
export const VALIDATION_BUDGET = 10_000_000;
export const MATCH_CONDITIONS_BUDGET = 2_500_000;

/** The server's object may differ a little from ours, so a count this near a limit decides nothing. */
const MARGIN = 0.01;
/** How far an evaluation goes on to learn whether the server is sure to exceed the limit too. */
const MAX_OVERRUN = 5 * CALL_LIMIT;
const MAX_STEPS = 50_000_000;

export interface CostRange {
  readonly least: number;
  readonly most: number;
}

export type Standing = "within" | "near" | "over";

function standingOf({ least, most }: CostRange, limit: number): Standing {
  if (least > limit * (1 + MARGIN)) return "over";
  return most > limit * (1 - MARGIN) ? "near" : "within";
}

/** The cost of one evaluation. */
export class CostMeter implements CostRange {
  most = 0;
  /** What was counted since the start of each open tentative part is not yet certain. */
  private readonly tentativeStarts: number[] = [];
  private counted = 0;
  /** The server stops at the first step beyond the limit. */
  private countAtLimit = Infinity;

  get least(): number {
    return this.tentativeStarts[0] ?? this.counted;
  }

  get standing(): Standing {
    return standingOf(this, CALL_LIMIT);
  }

  /** What the server takes from the budget. */
  get spent(): CostRange {
    return { least: Math.min(this.least, this.countAtLimit), most: Math.min(this.most, this.countAtLimit) };
  }

  charge(cost: number): void {
    this.counted += cost;
    if ((this.most += cost) <= CALL_LIMIT) return;
    this.countAtLimit = Math.min(this.countAtLimit, this.most);
    if (this.most > MAX_OVERRUN || this.standing === "over") throw new Stopped();
  }

  /** Starts a part that the server might skip. */
  beginTentative(): void {
    this.tentativeStarts.push(this.counted);
  }

  endTentative(isCertain: boolean): void {
    const start = this.tentativeStarts.pop() ?? 0;
    if (isCertain) this.charge(0);
    else this.counted = start;
  }
}

/** What several evaluations may cost together. */
export class CostBudget implements StepAllowance {
  stepsLeft = MAX_STEPS;
  private total: CostRange = { least: 0, most: 0 };

  constructor(readonly limit: number) {}

  get spent(): CostRange {
    return this.total;
  }

  get standing(): Standing {
    return standingOf(this.total, this.limit);
  }

  /** Whether so much may have been spent that evaluating more would only take time. */
  get isExhausted(): boolean {
    return this.stepsLeft < 0 || this.total.most > 2 * this.limit;
  }

  spend({ least, most }: CostRange): void {
    this.total = { least: this.total.least + least, most: this.total.most + most };
  }
}
