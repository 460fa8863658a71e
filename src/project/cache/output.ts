// Stores each result of a build's steps under a digest of its inputs and of gatewright, so a stale one is never found.
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { OutputCache, OutputKey } from "../../model/output-cache";
import type { CompiledPolicy } from "../../model/policy";
import { once } from "../../support/memo";
import { packageRoot } from "../../support/package-root";
import {
  type Archive,
  CacheEntry,
  decodeArchive,
  digestOf,
  encodeArchive,
  readChecksummed,
} from "../../toolchain/cache";
import { policyDigest } from "./policy-digest";

export const SHIPPED_OUTPUT: string = join(packageRoot, "dist", "library-output.bin");
export const OUTPUT_FOLDER = "output";

export class OutputStore implements OutputCache {
  private readonly entry: CacheEntry;
  private readonly policies: ReadonlySet<unknown>;
  private readonly earlier = once(() => decodeArchive(this.entry.read()));
  private readonly shipped = once(() => decodeArchive(readChecksummed(SHIPPED_OUTPUT)));
  private readonly used: Archive = new Map();
  private hasChanged = false;

  /** `version` stands for the code that builds. Each `name` keeps the results of its latest build. */
  constructor(
    private readonly version: string,
    name: string,
    policies: readonly CompiledPolicy[],
  ) {
    this.entry = new CacheEntry(OUTPUT_FOLDER, [process.version, name]);
    this.policies = new Set(policies);
  }

  get(key: OutputKey): unknown {
    const digest = this.digestOfKey(key);
    const bytes = this.used.get(digest) ?? this.earlier().get(digest) ?? this.shipped().get(digest);
    if (bytes) this.used.set(digest, bytes);
    return bytes && deserialize(bytes);
  }

  set(key: OutputKey, result: object | string): void {
    this.used.set(this.digestOfKey(key), serialize(result));
    this.hasChanged = true;
  }

  save(): void {
    if (this.hasChanged) this.entry.write(encodeArchive(this.used));
  }

  private digestOfKey(key: OutputKey): string {
    return digestOf(JSON.stringify([this.version, key], (_, part: unknown) => this.asJson(part)));
  }

  /** Tags what JSON would drop or confuse. Strings get a tag too, so that none can pass for another value. */
  private asJson(part: unknown): unknown {
    if (part === this) return "cache";
    if (this.policies.has(part)) return `policy ${policyDigest(part as CompiledPolicy)}`;
    if (part instanceof Map || part instanceof Set) return [...(part as Iterable<unknown>)];
    if (typeof part === "function") throw new Error("a function cannot be part of a cache key");
    if (typeof part === "number") return `number ${Object.is(part, -0) ? "-0" : part}`;
    return typeof part === "string" ? `string ${part}` : part === undefined ? "undefined" : part;
  }
}
