import { isDeepStrictEqual } from "node:util";
import type { ScriptedOutline } from "../../engines/reference/bundle";
import { packageRoot } from "../../support/package-root";
import { CacheEntry } from "../../toolchain/cache";
import type { OwnSources } from "../sources";
import { compilerDigest } from "./compiler-digest";
import { isUnchanged } from "./dependencies";
import { decode, encode, type CachedPolicies } from "./format";

/** The user's policies share one cache entry, because any of their files may declare a kind that another uses. */
export async function ownOutlines(own: OwnSources): Promise<ScriptedOutline[]> {
  const { outlines, script } = await cachedOwn(own);
  return outlines.map((outline) => ({ ...outline, script }));
}

async function cachedOwn(own: OwnSources): Promise<CachedPolicies> {
  const compiler = await compilerDigest();
  const entry = new CacheEntry("policies", [packageRoot, own.root]);
  const cached = decode(entry.read(), compiler);
  if (cached && isDeepStrictEqual(cached.files, own.files) && cached.dependencies.every(isUnchanged)) return cached;

  const { compiled, isCacheable } = await (await import("./compile")).compileOwnForCache(own);
  if (isCacheable) entry.write(encode(compiled, compiler));
  return compiled;
}
