import type { JsonObject, JsonPath } from "../support/json";
import { type Document, type DocumentError, NO_KEYS, readDocuments } from "./yaml/documents";
import { whyNotText } from "./files";
import { MAX_ERRORS } from "./limits";
import { lineAt } from "./lines";
import type { DuplicateKey, InputNote, Manifest, ManifestSet, SourceFile } from "./manifest";
import { objectsIn } from "./objects";

/** Reads one file's text as kubectl does. A document that cannot be read does not stop the others. */
export function parseManifests(given: SourceFile): ManifestSet {
  const text = given.text.replace(/^\uFEFF/, "").toWellFormed();
  const source = text === given.text ? given : { ...given, text };
  const file = source.name;
  const notText = whyNotText(text);
  if (notText !== undefined) return { manifests: [], skipped: [], errors: [{ file, reason: notText }] };

  const manifests: Manifest[] = [];
  const notes: Record<"skipped" | "error", InputNote[]> = { skipped: [], error: [] };
  for (const document of readDocuments(source)) {
    if (notes.error.length >= MAX_ERRORS) {
      notes.error.push({ file, reason: `after ${MAX_ERRORS} errors, the rest of this file was not read` });
      break;
    }
    if ("reason" in document) {
      notes.error.push({ file, ...(jsonCommentIn(source) ?? withHint(source, document)) });
      continue;
    }
    const manifestAt = manifestFactory(source, document);
    for (const item of objectsIn(document.value)) {
      if (item.is === "object") manifests.push(manifestAt(item.path, item.object));
      else {
        const isMeantAsManifest = item.is === "error" || (text.includes('"apiVersion"') && text.includes('"kind"'));
        const comment = isMeantAsManifest ? jsonCommentIn(source) : undefined;
        if (comment) notes.error.push({ file, ...comment });
        else notes[item.is].push({ file, position: document.locate(item.path), reason: item.reason });
      }
    }
  }
  return { manifests, skipped: notes.skipped, errors: notes.error };
}

function manifestFactory(source: SourceFile, parsed: Document): (root: JsonPath, document: JsonObject) => Manifest {
  const [duplicatesBelow, overwrittenBelow] = [byItem(parsed.duplicates), byItem(parsed.overwrittenByMerge)];
  return (root, document) => ({
    source,
    document,
    duplicates: duplicatesBelow(root),
    overwrittenByMerge: overwrittenBelow(root),
    locate: (path) => parsed.locate(root.length === 0 ? path : [...root, ...path]),
  });
}

const noKeys = (): readonly DuplicateKey[] => NO_KEYS;

/** Returns a lookup of the keys below a document's root or a List's item, whose path is like ["items", 3]. */
function byItem(keys: readonly DuplicateKey[]): (root: JsonPath) => readonly DuplicateKey[] {
  if (keys.length === 0) return noKeys;
  const byRoot = new Map<string, DuplicateKey[]>();
  for (const { path, position } of keys) {
    for (let depth = 0; depth < path.length; depth += 2) {
      const root = path.slice(0, depth).join();
      const below = byRoot.get(root) ?? [];
      below.push({ path: path.slice(depth), position });
      byRoot.set(root, below);
      if (path[depth] !== "items") break;
    }
  }
  return (root) => byRoot.get(root.join()) ?? NO_KEYS;
}

const HINTS = [
  ["{{", "if this is a template, render it first"],
  ["```", "remove the Markdown fence"],
  ["\u00a0", "there is a no-break space here or on the line above"],
] as const;

function withHint(source: SourceFile, { position, reason }: DocumentError): DocumentError {
  const nearby = [position.line - 1, position.line].map((line) => lineAt(source, line) ?? "").join("\n");
  const hint = HINTS.find(([sign]) => nearby.includes(sign))?.[1];
  return { position, reason: hint === undefined ? reason : `${reason} (${hint})` };
}

/** YAML reads such a comment as a part of the next key, so the error that it causes says nothing about it. */
function jsonCommentIn({ text }: SourceFile): DocumentError | undefined {
  if (!/^\s*(?:[{[]|\/[/*])/.test(text)) return undefined;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\\n]|\\.)*"|(?<![^\s,{}[\]"])\/[/*]/g)) {
    if (token.startsWith('"')) continue;
    const lines = text.slice(0, index).split("\n");
    const position = { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
    return { position, reason: `JSON has no comments; remove the one that starts here with "${token}"` };
  }
  return undefined;
}
