// The library comes prepared in the package. Whatever has been edited since is prepared again, and cached.
import { join, normalize } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { ScriptedOutline } from "../../engines/reference/bundle";
import { fromPortablePath, packageRoot, portablePath } from "../../support/package-root";
import { CacheEntry, readSealed, sealed } from "../../toolchain/cache";
import { librarySources } from "../sources";
import { compilerDigest } from "./compiler-digest";
import { holds } from "./dependencies";
import { decoded, encoded, type Prepared, relocated } from "./format";

export const SHIPPED_LIBRARY: string = join(packageRoot, "dist", "library.bin");

let library: Promise<Prepared> | undefined;

/** The policies that these files define. */
export async function libraryOutlines(files: readonly string[]): Promise<ScriptedOutline[]> {
  if (files.length === 0) return [];
  const { outlines, script } = await (library ??= currentLibrary());
  const wanted = new Set(files);
  return outlines.filter(({ span }) => wanted.has(normalize(span.file))).map((outline) => ({ ...outline, script }));
}

/** What `SHIPPED_LIBRARY` should hold. */
export async function packedLibrary(): Promise<Buffer> {
  return sealed(encoded(relocated(await currentLibrary(), portablePath), await compilerDigest()));
}

async function currentLibrary(): Promise<Prepared> {
  const compiler = await compilerDigest();
  const entry = new CacheEntry("library", [compiler]);
  const unpacked = (bytes: Buffer | undefined): Prepared | undefined => {
    const portable = decoded(bytes, compiler);
    return portable && relocated(portable, fromPortablePath);
  };

  const shipped = unpacked(readSealed(SHIPPED_LIBRARY));
  if (shipped && isCurrent(shipped)) return shipped;
  const cached = unpacked(entry.read());
  if (cached && isCurrent(cached)) return cached;

  const prepared = await (await import("./compile")).prepareLibrary(cached ?? shipped);
  entry.write(encoded(relocated(prepared, portablePath), compiler));
  return prepared;
}

function isCurrent({ files, facts }: Prepared): boolean {
  return isDeepStrictEqual(files, librarySources()) && facts.every(holds);
}
