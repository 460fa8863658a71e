import { readFile } from "node:fs/promises";
import { types } from "node:util";
import { Parser } from "tar";

const WASM_MAGIC = Buffer.from("\0asm");

/** An archive that was repacked, for example to sign it, may start its paths with "./" or "/". */
const WASM_PATH = /^(\.?\/)?policy\.wasm$/;

/** Returns the Wasm module, given either the module itself or an archive that contains it. */
export async function wasmIn(source: string | Uint8Array): Promise<Uint8Array> {
  const bytes = types.isUint8Array(source) ? Buffer.from(source) : await readFile(source);
  if (bytes.subarray(0, WASM_MAGIC.length).equals(WASM_MAGIC)) return bytes;

  const name = types.isUint8Array(source) ? "the bundle" : source;
  const wasm = await unpack(bytes).catch((cause: unknown) => {
    throw new Error(`${name} is damaged or is no archive; give the opa.tar.gz of "gatewright build"`, { cause });
  });
  if (wasm.length > 0) return wasm;
  throw new Error(`${name} holds no policy.wasm; give the opa.tar.gz of "gatewright build", built without --no-wasm`);
}

function unpack(archive: Buffer): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    new Parser({
      strict: true,
      filter: (path): boolean => WASM_PATH.test(path),
      onReadEntry: (entry): unknown => entry.on("data", (chunk) => chunks.push(chunk)),
    })
      .on("error", reject)
      .on("end", () => {
        resolve(Buffer.concat(chunks));
      })
      .end(archive);
  });
}
