import { closeSync, openSync, readSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { maxFileMebibytes } from "./limits";
import type { SourceFile } from "./manifest";

const chunk = Buffer.allocUnsafe(1 << 18);

export function readFileText(path: string): string {
  const descriptor = openSync(path, "r");
  try {
    return readText(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** A file that is read only to point into it, or undefined if it cannot be. */
export function sourceAt(name: string): SourceFile | undefined {
  try {
    return statSync(name).isFile() ? { name, text: readFileText(name).replace(/^\uFEFF/, "") } : undefined;
  } catch {
    return undefined;
  }
}

/** Reads to the end in pieces, because a pipe has no size to hold against the limit beforehand. */
export function readText(descriptor: number): string {
  const pieces: Buffer[] = [];
  let size = 0;
  for (let count = readChunk(descriptor); count > 0; count = readChunk(descriptor)) {
    size += count;
    if (size > maxFileMebibytes * 2 ** 20) throw new Error(`it is larger than ${maxFileMebibytes} MiB`);
    pieces.push(Buffer.from(chunk.subarray(0, count)));
  }
  return decode(Buffer.concat(pieces));
}

function readChunk(descriptor: number): number {
  for (;;) {
    try {
      return readSync(descriptor, chunk);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows reports the end of a pipe as an error.
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      // A pipe that does not block, whose writer is slower than we are.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/** As in kubectl, bytes that are not valid become U+FFFD. */
export function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString("utf16le");
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  return bytes.toString();
}

export function whyUnreadable(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return `cannot be read: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}`;
}
