import type { FormatOptions } from "../support/terminal";
import type { Report } from "./report";

/** A report as pieces of text, the last of which ends with a newline. */
export type Formatter = (report: Report, options: FormatOptions) => Iterable<string>;

/** Each formatter is loaded only when it is used. */
export const FORMATS = {
  text: async (): Promise<Formatter> => (await import("./text")).textReport,
  json: async (): Promise<Formatter> => (await import("./json")).jsonReport,
  sarif: async (): Promise<Formatter> => (await import("./sarif")).sarifReport,
  junit: async (): Promise<Formatter> => (await import("./junit")).junitReport,
  github: async (): Promise<Formatter> => (await import("./github")).githubReport,
} as const;

export type Format = keyof typeof FORMATS;
