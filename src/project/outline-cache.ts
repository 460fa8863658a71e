// Policies' outlines, kept between runs. An entry that is stale, damaged or cannot be written costs only time.
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { PolicyOutline } from "../compiler/policy";
import { packageRoot } from "../package-root";
import { cacheDirectory } from "../toolchain/places";

interface Entry {
  readonly compiler: string;
  /** The digest of each source, by path. */
  readonly sources: ReadonlyMap<string, string>;
  readonly outlines: readonly PolicyOutline[];
}

const DIGEST_LENGTH = 64;
const MOST_AGE_MS = 30 * 24 * 60 * 60 * 1000;

/** What an outline depends on, besides the policy's own sources. */
const COMPILER_FOLDERS = ["src/compiler", "src/sdk"];
const COMPILER_FILES = ["package.json", "src/kubernetes/kinds.ts", "src/project/compile.ts", "src/project/judge.ts"];
const COMPILER_PACKAGES = ["typescript", "kubernetes-models"];

let compilerDigest: string | undefined;

export function cachedOutlines(key: readonly string[]): readonly PolicyOutline[] | undefined {
  try {
    const bytes = readFileSync(pathOf(key));
    const payload = bytes.subarray(DIGEST_LENGTH);
    if (bytes.toString("latin1", 0, DIGEST_LENGTH) !== digestOf(payload)) return undefined;
    const { compiler, sources, outlines } = deserialize(payload) as Entry;
    const isCurrent = ([file, digest]: [string, string]): boolean => digestOf(sourceText(file)) === digest;
    return compiler === currentCompiler() && [...sources].every(isCurrent) ? outlines : undefined;
  } catch {
    return undefined;
  }
}

/** `texts` are the sources as the compiler read them, by path. */
export function keepOutlines(
  key: readonly string[],
  outlines: readonly PolicyOutline[],
  texts: ReadonlyMap<string, string>,
): void {
  const sources = new Map([...texts].map(([file, text]) => [file, digestOf(text)]));
  const draft = `${pathOf(key)}.${randomUUID()}`;
  try {
    const payload = serialize({ compiler: currentCompiler(), sources, outlines } satisfies Entry);
    mkdirSync(folder(), { recursive: true });
    writeFileSync(draft, Buffer.concat([Buffer.from(digestOf(payload)), payload]));
    renameSync(draft, pathOf(key));
    removeOldEntries();
  } catch {
    // A read-only home folder, say.
  }
}

function folder(): string {
  return join(cacheDirectory(), "outlines");
}

function pathOf(key: readonly string[]): string {
  return join(folder(), digestOf(JSON.stringify([packageRoot, ...key])));
}

function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** TypeScript drops a byte order mark. */
function sourceText(file: string): string {
  return readFileSync(file, "utf8").replace(/^\ufeff/, "");
}

function currentCompiler(): string {
  const inFolder = (name: string): string[] =>
    readdirSync(join(packageRoot, name), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts"))
      .sort()
      .map((file) => join(name, file));
  const files = (): string[] => [
    ...[...COMPILER_FOLDERS.flatMap(inFolder), ...COMPILER_FILES].map((file) => join(packageRoot, file)),
    ...COMPILER_PACKAGES.map((name) => require.resolve(`${name}/package.json`)),
  ];
  return (compilerDigest ??= digestOf(Buffer.concat(files().map((file) => readFileSync(file)))));
}

let hasRemovedOldEntries = false;

function removeOldEntries(): void {
  if (hasRemovedOldEntries) return;
  hasRemovedOldEntries = true;
  for (const path of readdirSync(folder()).map((name) => join(folder(), name))) {
    if (Date.now() - statSync(path).mtimeMs > MOST_AGE_MS) rmSync(path, { force: true });
  }
}
