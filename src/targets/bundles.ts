import { createHash } from "node:crypto";
import { constants, gunzipSync, gzipSync } from "node:zlib";
import { Header, PackSync, ReadEntry } from "tar";
import { compareCodePoints } from "../support/json";

type File = readonly [path: string, content: string | Uint8Array];

/** The offset of the operating-system byte in a gzip header, and the value that means "unknown". */
const GZIP_SYSTEM_OFFSET = 9;
const GZIP_ANY_SYSTEM = 255;

/**
 * An OPA bundle, as an uncompressed tar. `opa build -t wasm` is not used, because its bundle omits the entrypoints'
 * Rego, so conftest would pass everything, and its manifest's `wasm` key stops an opa built without Wasm.
 */
export function opaArchive(modules: ReadonlyMap<string, string>, wasm: Uint8Array | undefined): Buffer {
  const sorted = byPath([...modules]);
  const packages = sorted.flatMap(([, text]) => /^package (\w+)/m.exec(text)?.[1] ?? []);
  // The roots do not claim data.inventory, so that whoever loads the bundle can supply it.
  const manifest = { revision: sha256(JSON.stringify(sorted)), roots: [...new Set(packages)].sort(), rego_version: 1 };
  const wasmFiles: File[] = wasm === undefined ? [] : [["policy.wasm", wasm]];
  return tarOf([[".manifest", `${JSON.stringify(manifest)}\n`], ...sorted, ...wasmFiles]);
}

/** Gatekeeper loads no OPA bundle, so its archive is the YAML that is applied to the cluster. */
export function gatekeeperArchive(files: ReadonlyMap<string, string>): Buffer {
  return tarOf([...files]);
}

/** zlib versions compress differently, so an `earlier` archive is reused if it contains exactly this tar. */
export function compress(tar: Buffer, earlier: Buffer | undefined): Buffer {
  if (earlier !== undefined && holds(earlier, tar)) return earlier;
  const compressed = gzipSync(tar, { level: constants.Z_BEST_COMPRESSION });
  compressed[GZIP_SYSTEM_OFFSET] = GZIP_ANY_SYSTEM;
  return compressed;
}

/** In the format of `sha256sum --check`. */
export function checksums(files: readonly File[]): string {
  return files.map(([path, content]) => `${sha256(content)}  ${path}\n`).join("");
}

function holds(compressed: Buffer, tar: Buffer): boolean {
  try {
    return gunzipSync(compressed, { maxOutputLength: tar.length }).equals(tar);
  } catch {
    return false;
  }
}

function tarOf(files: readonly File[]): Buffer {
  const chunks: Buffer[] = [];
  const pack = new PackSync({ portable: true, strict: true }).on("data", (chunk) => chunks.push(chunk));
  for (const [path, content] of byPath(files)) {
    const bytes = Buffer.from(content);
    const entry = new ReadEntry(
      new Header({ path, type: "File", mode: 0o644, size: bytes.length, mtime: new Date(0) }),
    );
    pack.add(entry);
    entry.end(bytes);
  }
  pack.end();
  return Buffer.concat(chunks);
}

function byPath<T extends File>(files: readonly T[]): T[] {
  return files.toSorted(([a], [b]) => compareCodePoints(a, b));
}

function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}
