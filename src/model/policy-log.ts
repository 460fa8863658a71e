export const CONSOLE_METHODS = ["log", "info", "warn", "error", "debug"] as const;

/** What a policy printed with one call of `console`. */
export interface PolicyLog {
  readonly method: (typeof CONSOLE_METHODS)[number];
  readonly text: string;
  /** Where the call is. */
  readonly position: { readonly file: string; readonly line: number } | undefined;
}
