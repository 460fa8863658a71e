// The package ships the library's outlines and script. If a source has been edited since, they are made again.
import { join, normalize } from "node:path";
import type { ScriptedOutline } from "../../engines/reference/bundle";
import type { PolicyInstance, PolicyOutline } from "../../model/policy";
import { fromPortablePath, packageRoot, portablePath } from "../../support/package-root";
import { CacheEntry, readChecksummed, withChecksum } from "../../toolchain/cache";
import { librarySources } from "../sources";
import { compilerDigest } from "./compiler-digest";
import { isCurrent } from "./dependencies";
import { decode, encode, type CachedPolicies, mapPaths } from "./format";

export const SHIPPED_LIBRARY: string = join(packageRoot, "dist", "library.bin");

type Instance = PolicyInstance<PolicyOutline>;

let library: Promise<CachedPolicies> | undefined;

/** The policies that these files define. */
export async function libraryOutlines(files: readonly string[]): Promise<ScriptedOutline[]> {
  if (files.length === 0) return [];
  const { outlines, script } = await (library ??= currentLibrary());
  const wanted = new Set(files);
  return outlines.filter(({ span }) => wanted.has(normalize(span.file))).map((outline) => ({ ...outline, script }));
}

/** The same instances, but those of the library's policies can be run without bundling them. */
export async function withLibraryScripts(instances: readonly Instance[]): Promise<Instance[]> {
  const files = instances.flatMap(({ policy }) => (policy.isFromLibrary ? normalize(policy.span.file) : []));
  const outlines = new Map((await libraryOutlines(files)).map((outline) => [outline.id, outline]));
  return instances.map((one) => {
    const outline = outlines.get(one.policy.id);
    return outline ? { ...one, policy: { ...outline, serverMinor: one.policy.serverMinor } } : one;
  });
}

/** What `SHIPPED_LIBRARY` should hold. */
export async function packedLibrary(): Promise<Buffer> {
  return withChecksum(encode(mapPaths(await currentLibrary(), portablePath), compilerDigest()));
}

async function currentLibrary(): Promise<CachedPolicies> {
  const compiler = compilerDigest();
  const entry = new CacheEntry("library", [compiler]);
  const unpack = (bytes: Buffer | undefined): CachedPolicies | undefined => {
    const portable = decode(bytes, compiler);
    return portable && mapPaths(portable, fromPortablePath);
  };

  const shipped = unpack(readChecksummed(SHIPPED_LIBRARY));
  if (shipped && isCurrent(shipped, librarySources())) return shipped;
  const cached = unpack(entry.read());
  if (cached && isCurrent(cached, librarySources())) return cached;

  const compiled = await (await import("./compile")).compileLibraryForCache();
  entry.write(encode(mapPaths(compiled, portablePath), compiler));
  return compiled;
}
