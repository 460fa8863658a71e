import { types } from "node:util";

/** An error's message with those of its causes: `fetch` says only "fetch failed" itself. */
export function reasonOf(error: unknown): string {
  if (!types.isNativeError(error)) return String(error);
  return error.cause === undefined ? error.message : `${error.message}: ${reasonOf(error.cause)}`;
}
