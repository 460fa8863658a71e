// Relates a finding about a merged object to the manifest, and to the fields that the apply keeps from the cluster.
import { differencesOf, earlierPath } from "../../kubernetes/differences";
import { pathText, startsWithPath } from "../../kubernetes/paths";
import { type Json, type JsonPath, stringAt, valueAt } from "../../support/json";
import { listText } from "../../support/wording";
import type { Request } from "../context/requests";
import type { Origin } from "./mutated";

/** `path` leads from the root of the merged object. */
export function originInManifest({ written, merged, applier }: Request, path: JsonPath, message: string): Origin {
  if (!merged || !applier) return { path, notes: [] };
  const own = earlierPath(written.subject, merged.object, path);
  const rest = path.slice(own.length);
  const isConcerned = (kept: JsonPath): boolean =>
    startsWithPath(path, kept) ||
    (startsWithPath(kept, listOrParentOf(path, kept)) && mentions(message, kept, valueAt(merged.object, ...kept)));
  const kept = differencesOf(written.subject, merged.object).filter(
    (one) => one.verb === "added" && isConcerned(one.path),
  );
  const notes =
    kept.length === 0
      ? []
      : [
          keptNote(
            kept.map((one) => one.path),
            applier,
          ),
        ];
  return { path: rest.some((step) => typeof step === "number") ? own : [...own, ...rest], notes };
}

/** A field can clash with its neighbours, and an item with any other of its list. */
function listOrParentOf(path: JsonPath, kept: JsonPath): JsonPath {
  const list = kept.slice(0, -1);
  return typeof kept.at(-1) === "number" && startsWithPath(path, list)
    ? list
    : path.slice(0, Math.max(1, path.length - 1));
}

function mentions(message: string, path: JsonPath, value: Json | undefined): boolean {
  const [key, name] = [path.at(-1), stringAt(value, "name")];
  return typeof key === "string"
    ? message.split(/[^\w-]+/).includes(key)
    : name !== undefined && message.includes(`"${name}"`);
}

function keptNote(paths: readonly JsonPath[], { tool, mode }: NonNullable<Request["applier"]>): string {
  const [fields, key] = [listText(paths.map(pathText)), paths[0]?.at(-1)];
  const fact = `The manifest does not set ${fields}, but a ${mode} apply keeps what ${tool} did not set from the object in the cluster.`;
  const byPatch = "remove it from that object first, with kubectl edit or kubectl patch";
  if (typeof key !== "string") return `${fact} To be rid of it, ${byPatch}.`;
  if (mode === "client-side") return `${fact} To remove it, add "${key}: null".`;
  return `${fact} To be rid of it, ${byPatch}, or add "${key}: null" and apply client-side once.`;
}
