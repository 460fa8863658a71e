import { closeSync, openSync, readSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { MAX_FILE_MEBIBYTES } from "./limits";
import type { SourceFile } from "./manifest";

const chunk = Buffer.allocUnsafe(1 << 18);

export function readFileText(path: string, mebibytes?: number): string {
  return decode(readFileBytes(path, mebibytes));
}

export function readFileBytes(path: string, mebibytes?: number): Buffer {
  const descriptor = openSync(path, "r");
  try {
    return readBytes(descriptor, mebibytes);
  } finally {
    closeSync(descriptor);
  }
}

/** Reads a file that is needed only for positions. Returns undefined if it cannot be read. */
export function sourceAt(name: string): SourceFile | undefined {
  try {
    return statSync(name).isFile() ? { name, text: readFileText(name).replace(/^\uFEFF/, "") } : undefined;
  } catch {
    return undefined;
  }
}

export function readText(descriptor: number): string {
  return decode(readBytes(descriptor));
}

/** Reads in chunks, because the size of a pipe cannot be checked against the limit beforehand. */
function readBytes(descriptor: number, mebibytes: number = MAX_FILE_MEBIBYTES): Buffer {
  const pieces: Buffer[] = [];
  let size = 0;
  for (let count = readChunk(descriptor); count > 0; count = readChunk(descriptor)) {
    size += count;
    if (size > mebibytes * 2 ** 20) throw new Error(`it is larger than ${mebibytes} MiB`);
    pieces.push(Buffer.from(chunk.subarray(0, count)));
  }
  return Buffer.concat(pieces);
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
      // The pipe is non-blocking and has no data yet, so wait 10 ms.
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

/** The reason to refuse the contents as binary, if they are. */
export function whyNotText(text: string): string | undefined {
  return text.includes("\0")
    ? "this is a binary file, or text in neither UTF-8 nor UTF-16 with a byte order mark"
    : undefined;
}

export function whyUnreadable(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return `cannot be read: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}`;
}
