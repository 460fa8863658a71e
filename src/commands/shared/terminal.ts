import { type FormatOptions, inertLines } from "../../support/terminal";

export const EXIT = { ok: 0, failed: 1, couldNotRun: 2 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

const CHUNK_LENGTH = 1 << 16;

/** Writes to standard error, where all but the command's result goes. Control characters are escaped. */
export function tell(text: string): void {
  process.stderr.write(`${inertLines(text)}\n`);
}

/** Node would let FORCE_COLOR win over NO_COLOR. */
export function formatOptionsFor(stream: NodeJS.WriteStream): FormatOptions {
  return { colour: stream.isTTY && !process.env.NO_COLOR && stream.hasColors() };
}

/**
 * Prints a result no faster than it is read, and returns the exit status. A reader that closes the pipe early, such as
 * `head`, does not change the status. Any other write error, such as a full disk, does.
 */
export async function print(pieces: Iterable<string>, status: ExitStatus): Promise<ExitStatus> {
  for (const chunk of chunksOf(pieces)) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
      process.stdout.write(chunk, done),
    );
    if (error) return error.code === "EPIPE" ? status : EXIT.couldNotRun;
  }
  return status;
}

function* chunksOf(pieces: Iterable<string>): Generator<string> {
  let chunk = "";
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  if (chunk !== "") yield chunk;
}
