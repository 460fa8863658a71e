import { setTimeout } from "node:timers/promises";
import { UserError } from "../../support/errors";

const PATIENCE_IN_SECONDS = 90;
const PAUSE_IN_MILLISECONDS = 50;

/** Asks again and again until `holds` says yes. `what` completes "waiting for". */
export async function waitFor(what: string, holds: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + PATIENCE_IN_SECONDS * 1000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new UserError(`gave up after ${PATIENCE_IN_SECONDS} s of waiting for ${what}`);
    await setTimeout(PAUSE_IN_MILLISECONDS);
  }
}
