import { type FormatOptions, inertLines } from "../../support/terminal";

export const EXIT = { ok: 0, failed: 1, couldNotRun: 2 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

const CHUNK_LENGTH = 1 << 16;

/** Anything but the command's result goes to standard error. The text may quote a file, so it is made harmless. */
export function tell(text: string): void {
  process.stderr.write(`${inertLines(text)}\n`);
}

/** Node would let FORCE_COLOR win over NO_COLOR. */
export function formatOptionsFor(stream: NodeJS.WriteStream): FormatOptions {
  return { colour: stream.isTTY && !process.env.NO_COLOR && stream.hasColors() };
}

/**
 * Prints a result no faster than it is read, and gives the status to exit with. A reader that has seen enough, such as
 * `head`, does not change the verdict. A result that is lost, on a full disk say, does.
 */
export async function print(pieces: Iterable<string>, verdict: ExitStatus): Promise<ExitStatus> {
  for (const chunk of chunksOf(pieces)) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
      process.stdout.write(chunk, done),
    );
    if (error) return error.code === "EPIPE" ? verdict : EXIT.couldNotRun;
  }
  return verdict;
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
