import { type FormatOptions, inert } from "../report";

export const EXIT = { ok: 0, failed: 1, couldNotRun: 2 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** Anything but the command's result goes to standard error. The text may quote a file, so it is made harmless. */
export function tell(text: string): void {
  process.stderr.write(`${text.split("\n").map(inert).join("\n")}\n`);
}

export function formatOptionsFor(stream: NodeJS.WriteStream): FormatOptions {
  return { colour: stream.isTTY && stream.hasColors() };
}
