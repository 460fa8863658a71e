import type { ScriptedOutline } from "../../engines/reference/bundle";
import { packageRoot } from "../../support/package-root";
import { CacheEntry } from "../../toolchain/cache";
import type { OwnSources } from "../sources";
import { compilerDigest } from "./compiler-digest";
import { isCurrent } from "./dependencies";
import { decode, encode, type CachedPolicies } from "./format";

export async function ownOutlines(own: OwnSources): Promise<ScriptedOutline[]> {
  const { outlines, script } = await cachedOwn(own);
  return outlines.map((outline) => ({ ...outline, script }));
}

async function cachedOwn(own: OwnSources): Promise<CachedPolicies> {
  const compiler = compilerDigest();
  const entry = new CacheEntry("policies", [packageRoot, own.root]);
  const cached = decode(entry.read(), compiler);
  if (cached && isCurrent(cached, own.files)) return cached;

  const { compiled, isCacheable } = await (await import("./compile")).compileOwnForCache(own);
  if (isCacheable) entry.write(encode(compiled, compiler));
  return compiled;
}
