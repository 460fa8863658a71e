import { isDeepStrictEqual } from "node:util";
import type { ScriptedOutline } from "../../engines/reference/bundle";
import { packageRoot } from "../../support/package-root";
import { CacheEntry } from "../../toolchain/cache";
import type { OwnSources } from "../sources";
import { compilerDigest } from "./compiler-digest";
import { holds } from "./dependencies";
import { decoded, encoded, type Prepared } from "./format";

/** They are kept as one, since any of the user's files may declare a kind that another uses. */
export async function ownOutlines(own: OwnSources): Promise<ScriptedOutline[]> {
  const { outlines, script } = await preparedOwn(own);
  return outlines.map((outline) => ({ ...outline, script }));
}

async function preparedOwn(own: OwnSources): Promise<Prepared> {
  const compiler = await compilerDigest();
  const entry = new CacheEntry("policies", [packageRoot, own.root]);
  const kept = decoded(entry.read(), compiler);
  if (kept && isDeepStrictEqual(kept.files, own.files) && kept.facts.every(holds)) return kept;

  const { prepared, isAccountedFor } = await (await import("./compile")).prepareOwn(own);
  if (isAccountedFor) entry.write(encoded(prepared, compiler));
  return prepared;
}
