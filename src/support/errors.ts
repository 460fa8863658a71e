import { types } from "node:util";

/** The job cannot be done, for a reason that the user can act on. It is shown without a stack trace. */
export class UserError extends Error {
  override readonly name = "UserError";
}

/** An error's message with those of its causes: `fetch` says only "fetch failed" itself. */
export function reasonOf(error: unknown): string {
  if (!types.isNativeError(error)) return String(error);
  return error.cause === undefined ? error.message : `${error.message}: ${reasonOf(error.cause)}`;
}
