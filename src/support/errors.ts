import { types } from "node:util";

/** An error that the user can act on. It is shown without a stack trace. */
export class UserError extends Error {
  override readonly name = "UserError";
}

/** An error's message followed by those of its causes. The message of `fetch` alone is only "fetch failed". */
export function reasonOf(error: unknown): string {
  if (!types.isNativeError(error) && !(error instanceof DOMException)) return String(error);
  return error.cause === undefined ? error.message : `${error.message}: ${reasonOf(error.cause)}`;
}
