import type { Reads } from "../../compiler/ir/program";
import { compareCodePoints, isJsonArray, type Json, type JsonObject, type JsonPath } from "../../json";
import type { Realm } from "./realm";
import type { Tracer } from "./trace";

/**
 * Makes JSON into what a policy sees: no nulls, zero values filled in, keys sorted. No policy can change it, so all
 * that judge one request share a decoder, and with it the parts that the compiler saw no reads of.
 */
export class Decoder {
  /** Where each array and object came from, so that a finding can point at it. */
  private readonly paths = new Map<object, JsonPath>();
  private readonly unread = new Map<Json, object>();

  constructor(
    private readonly realm: Realm,
    private readonly tracer?: Tracer,
  ) {}

  pathOf(decoded: object): JsonPath | undefined {
    return this.paths.get(decoded);
  }

  /** The value is at the path `above`, followed by `step` if there is one. */
  decode(value: Json | undefined, reads: Reads | undefined, above?: JsonPath, step?: string | number): unknown {
    const filled = value ?? (reads?.absence === "zero" ? reads.zero : undefined);
    if (typeof filled === "string") return filled.toWellFormed();
    if (typeof filled !== "object" || filled === null) return filled;

    const path = above && step !== undefined ? [...above, step] : above;
    const shared = reads ? undefined : this.unread.get(filled);
    // YAML's aliases put one value in several places.
    if (shared && isSamePath(this.paths.get(shared), path)) return shared;
    const decoded = isJsonArray(filled) ? this.array(filled, reads, path) : this.object(filled, reads, path);
    if (path) this.paths.set(decoded, path);
    if (!reads) this.unread.set(filled, decoded);
    return decoded;
  }

  private array(items: readonly Json[], reads: Reads | undefined, path?: JsonPath): object {
    return this.realm.arrayOf(items.map((item, index) => this.decode(item, reads?.element, path, index)));
  }

  private object(written: JsonObject, reads: Reads | undefined, path?: JsonPath): object {
    const decoded = this.realm.newObject();
    for (const key of keysOf(written, reads)) {
      const value = Object.hasOwn(written, key) ? (written[key] ?? reads?.nullValue) : undefined;
      const field = this.decode(value, reads?.fields.get(key) ?? reads?.rest, path, key);
      if (field !== undefined) decoded[key] = field;
    }
    return this.tracer && reads ? this.tracer.watched(decoded, reads) : decoded;
  }
}

function keysOf(written: JsonObject, reads: Reads | undefined): Iterable<string> {
  const keys = Object.keys(written);
  for (const [key, { absence }] of reads?.fields ?? []) {
    if (absence === "zero" && !Object.hasOwn(written, key)) keys.push(key);
  }
  keys.sort(compareCodePoints);
  return reads?.leadingKeys.length ? new Set([...reads.leadingKeys, ...keys]) : keys;
}

function isSamePath(a: JsonPath | undefined, b: JsonPath | undefined): boolean {
  return a?.length === b?.length && (a ?? []).every((step, depth) => step === b?.[depth]);
}
