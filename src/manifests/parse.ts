import type { JsonObject, JsonPath } from "../json";
import { type Document, type Fault, readDocuments } from "./documents";
import { lineAt } from "./lines";
import type { DuplicateKey, InputNote, Manifest, ManifestSet, SourceFile } from "./manifest";
import { objectsIn } from "./objects";

/** Reads one file's text as kubectl does. A document that cannot be read does not stop the others. */
export function parseManifests(given: SourceFile): ManifestSet {
  const text = given.text.replace(/^\uFEFF/, "").toWellFormed();
  const source = text === given.text ? given : { ...given, text };
  const file = source.name;
  if (text.includes("\0")) {
    const reason = "this is a binary file, or text in neither UTF-8 nor UTF-16 with a byte order mark";
    return { manifests: [], skipped: [], errors: [{ file, reason }] };
  }

  const manifests: Manifest[] = [];
  const notes: Record<"skipped" | "error", InputNote[]> = { skipped: [], error: [] };
  for (const document of readDocuments(source)) {
    if ("reason" in document) {
      notes.error.push({ file, position: document.position, reason: withHint(source, document) });
      continue;
    }
    for (const outcome of objectsIn(document.value)) {
      if (outcome.is === "object") manifests.push(manifestAt(source, document, outcome.path, outcome.object));
      else notes[outcome.is].push({ file, position: document.locate(outcome.path), reason: outcome.reason });
    }
  }
  return { manifests, skipped: notes.skipped, errors: notes.error };
}

function manifestAt(source: SourceFile, whole: Document, root: JsonPath, document: JsonObject): Manifest {
  return {
    source,
    document,
    duplicates: keysBelow(root, whole.duplicates),
    overwrittenByMerge: keysBelow(root, whole.overwrittenByMerge),
    locate: (path) => whole.locate(root.length === 0 ? path : [...root, ...path]),
  };
}

function keysBelow(root: JsonPath, keys: readonly DuplicateKey[]): readonly DuplicateKey[] {
  if (root.length === 0) return keys;
  return keys
    .filter(({ path }) => path.length > root.length && root.every((step, at) => path[at] === step))
    .map(({ path, position }) => ({ path: path.slice(root.length), position }));
}

const hints = [
  ["{{", "if this is a template, render it first"],
  ["```", "remove the Markdown fence"],
  ["\u00a0", "there is a no-break space here or on the line above"],
] as const;

function withHint(source: SourceFile, { position, reason }: Fault): string {
  const nearby = [position.line - 1, position.line].map((line) => lineAt(source, line) ?? "").join("\n");
  const hint = hints.find(([sign]) => nearby.includes(sign))?.[1];
  return hint === undefined ? reason : `${reason} (${hint})`;
}
