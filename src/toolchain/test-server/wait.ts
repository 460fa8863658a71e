import { setTimeout } from "node:timers/promises";
import { UserError } from "../../support/errors";

const TIMEOUT_SECONDS = 90;
const POLL_INTERVAL_MS = 50;

/** Polls until `condition` is true. `what` follows "waiting for" in the error after a timeout. */
export async function waitFor(what: string, condition: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + TIMEOUT_SECONDS * 1000;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new UserError(`gave up after ${TIMEOUT_SECONDS} s of waiting for ${what}`);
    await setTimeout(POLL_INTERVAL_MS);
  }
}
