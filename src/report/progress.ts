/** In milliseconds: how long a run stays silent, and then how long between updates. */
const INTERVALS_MS = { terminal: { first: 1000, next: 100 }, log: { first: 10_000, next: 10_000 } } as const;

/**
 * Shows the progress of a long run. The work is synchronous, so this reads the clock on each update and uses no timer.
 */
export class Progress {
  private readonly isTerminal: boolean;
  private due: number;
  private shown = "";

  constructor(
    private readonly stream: Pick<NodeJS.WriteStream, "isTTY" | "write">,
    private readonly now: () => number = Date.now,
    private readonly activity = "checking",
  ) {
    this.isTerminal = stream.isTTY && process.env.TERM !== "dumb";
    this.due = now() + this.intervals.first;
  }

  /** A terminal has one line that is rewritten. A log gets a line now and then. */
  readonly update = (done: number, total: number): void => {
    if (done >= total || this.now() < this.due) return;
    this.due = this.now() + this.intervals.next;
    const text = `${this.activity}: ${Math.floor((100 * done) / total)}% (${done} of ${total})`;
    if (this.isTerminal) this.shown = text.padEnd(this.shown.length);
    this.stream.write(this.isTerminal ? `\r${this.shown}` : `${text}\n`);
  };

  clear(): void {
    if (this.shown !== "") this.stream.write(`\r${" ".repeat(this.shown.length)}\r`);
    this.shown = "";
  }

  private get intervals(): { first: number; next: number } {
    return INTERVALS_MS[this.isTerminal ? "terminal" : "log"];
  }
}
