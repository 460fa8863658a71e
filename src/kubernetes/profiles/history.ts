// The format of the files in data/, which `npm run script server-profiles` derives from real servers.
import { isJsonObject, type Json, type JsonObject } from "../../support/json";
import { memoized } from "../../support/memo";
import { NEWEST_MINOR, type ServerProfile } from ".";

/** By version: the newest one's value, and for each older one a JSON merge patch (RFC 7386) of its successor's. */
export type History = Readonly<Record<string, unknown>>;

export function lookupIn(history: History): (profile: ServerProfile) => unknown {
  const valueAt: (minor: number) => Json = memoized((minor: number) => {
    const entry = history[`1.${minor}`] as Json;
    return minor === NEWEST_MINOR ? entry : patched(valueAt(minor + 1), entry);
  });
  return ({ modelledMinor }) => valueAt(modelledMinor);
}

function patched(target: Json | undefined, patch: Json): Json {
  if (!isJsonObject(patch)) return patch;
  const base: JsonObject = isJsonObject(target) ? target : {};
  const changed = Object.entries(patch).map(([key, part]) => [key, patched(base[key], part)] as const);
  return Object.fromEntries(
    Object.entries({ ...base, ...Object.fromEntries(changed) }).filter(([, one]) => one !== null),
  );
}
