// Stores each library policy under a digest of everything that it was compiled from, so a stale one is never found.
import { basename, join, sep } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import type { Diagnostic } from "../../model/diagnostic";
import { operand } from "../../model/ir/expr";
import type { Program } from "../../model/ir/program";
import { deserialize, serialize } from "../../model/ir/serialize";
import type { CompiledPolicy } from "../../model/policy";
import { once } from "../../support/memo";
import { packageRoot, portablePath } from "../../support/package-root";
import { CacheEntry, digestOf, readChecksummed } from "../../toolchain/cache";
import { libraryRoot } from "../sources";
import { compilerDigest } from "./compiler-digest";
import { setPolicyDigest } from "./policy-digest";

export const SHIPPED_IR: string = join(packageRoot, "dist", "library-ir.bin");

/** File contents by path. */
export type Texts = ReadonlyMap<string, string>;

export interface PolicyIr {
  readonly policy: CompiledPolicy;
  readonly warnings: readonly Diagnostic[];
}

/** Compressed policies by key. They are unpacked one by one, because most commands need only some. */
type Archive = Record<string, string | undefined>;

/** Follows a policy's key in the key of its programs' effects. */
const EFFECTS = ".effects";

const IMPORT_OF_POLICY = /\/policy(\.[jt]s)?["']/;
const AMBIENT_DECLARATION = /\bdeclare (module|global)\b/;

function archiveIn(bytes: Buffer | undefined): Archive {
  return bytes ? (JSON.parse(bytes.toString()) as Archive) : {};
}

/** The files that can affect another file's policy: the SDK, the helpers, and policies that declare or are imported. */
function sharedFiles(texts: Texts): string[] {
  const importsPolicy = [...texts].some(([file, text]) => file.startsWith(libraryRoot) && IMPORT_OF_POLICY.test(text));
  return [...texts].flatMap(([file, text]) => {
    const isPolicy = file.startsWith(libraryRoot) && basename(file) === "policy.ts";
    return isPolicy && !importsPolicy && !AMBIENT_DECLARATION.test(text) ? [] : [file];
  });
}

export class LibraryStore {
  private readonly shared: readonly string[];
  private readonly sharedDigest: string;
  private readonly entry: CacheEntry;
  private readonly shipped = once(() => archiveIn(readChecksummed(SHIPPED_IR)));
  private readonly cached = once(() => archiveIn(this.entry.read()));

  /** `texts` holds every source file of the library and the SDK. */
  constructor(readonly texts: Texts) {
    this.shared = sharedFiles(texts);
    this.sharedDigest = this.digestOfFiles(compilerDigest(), this.shared);
    this.entry = new CacheEntry("library-ir", [this.sharedDigest]);
  }

  has(file: string): boolean {
    return this.packed(this.keyOf(file)) !== undefined;
  }

  /** The effects are most of a policy, and are unpacked on first use, which a cached build may never come to. */
  read(file: string): PolicyIr | undefined {
    const key = this.keyOf(file);
    const unpack = (packed: string): unknown =>
      deserialize(inflateSync(Buffer.from(packed, "base64")).toString(), this.pathsIn(file));
    const [head, tail] = [this.packed(key), this.packed(key + EFFECTS)];
    if (head === undefined || tail === undefined) return undefined;
    const { policy: stored, warnings } = unpack(head) as PolicyIr;
    const effects = once(() => unpack(tail) as Program["effects"][]);
    const programs = stored.programs.map((program, at) => ({
      ...program,
      get effects(): Program["effects"] {
        return operand(effects(), at);
      },
    }));
    const policy = { ...stored, programs };
    setPolicyDigest(policy, key);
    return { policy, warnings };
  }

  write(policies: ReadonlyMap<string, PolicyIr>): void {
    for (const [file, { policy, warnings }] of policies) {
      const pack = (data: object): string => deflateSync(serialize(data, this.pathsIn(file))).toString("base64");
      const programs = policy.programs.map((program) => ({ ...program, effects: [] }));
      this.cached()[this.keyOf(file)] = pack({ policy: { ...policy, programs }, warnings });
      this.cached()[this.keyOf(file) + EFFECTS] = pack(policy.programs.map(({ effects }) => effects));
    }
    this.entry.write(this.archive());
  }

  /** Every stored policy that is current, in the format of `SHIPPED_IR`. */
  archive(): Buffer {
    const keys = [...this.texts.keys()].map((file) => this.keyOf(file)).flatMap((key) => [key, key + EFFECTS]);
    return Buffer.from(JSON.stringify(Object.fromEntries(keys.map((key) => [key, this.packed(key)]))));
  }

  private packed(key: string): string | undefined {
    return this.shipped()[key] ?? this.cached()[key];
  }

  private keyOf(file: string): string {
    return this.digestOfFiles(this.sharedDigest, [file]);
  }

  private digestOfFiles(seed: string, files: readonly string[]): string {
    return digestOf(JSON.stringify([seed, files.map((file) => [portablePath(file), this.texts.get(file)])]));
  }

  /** The paths that a policy can hold, which depend on where the package is. TypeScript writes them with slashes. */
  private pathsIn(file: string): string[] {
    const paths = [file, ...this.shared];
    return [...paths.map((path) => path.replaceAll(sep, "/")), ...paths];
  }
}
