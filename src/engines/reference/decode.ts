import type { Reads } from "../../model/ir/program";
import { compareCodePoints, isJsonArray, type Json, type JsonObject, type JsonPath } from "../../support/json";
import type { Realm } from "./realm";
import type { Tracer } from "./trace";

/** Converts JSON to the values that a policy sees: nulls removed, zero values filled in and keys sorted. */
export class Decoder {
  constructor(
    private readonly realm: Realm,
    private readonly tracer?: Tracer,
  ) {}

  /** Zero values are filled in only if `reads` is given. */
  decode(value: Json | undefined, reads?: Reads): unknown {
    const filled = value ?? (reads?.absence === "zero" ? reads.zero : undefined);
    if (typeof filled === "string") return filled.toWellFormed();
    if (typeof filled !== "object" || filled === null) return filled;
    return isJsonArray(filled) ? this.array(filled, reads) : this.object(filled, reads);
  }

  private array(items: readonly Json[], reads: Reads | undefined): object {
    const decoded = this.realm.newArray();
    for (const item of items) decoded.push(this.decode(item, reads?.element));
    return decoded;
  }

  private object(written: JsonObject, reads: Reads | undefined): object {
    const decoded = this.realm.newObject();
    for (const key of reads ? keysRead(written, reads) : sorted(Object.keys(written))) {
      const value = reads && !Object.hasOwn(written, key) ? undefined : (written[key] ?? reads?.nullValue);
      const field = this.decode(value, reads && (reads.fields.get(key) ?? reads.rest));
      if (field !== undefined) decoded[key] = field;
    }
    return this.tracer && reads ? this.tracer.watched(decoded, reads) : decoded;
  }
}

function keysRead(written: JsonObject, { fields, leadingKeys }: Reads): string[] {
  const keys = Object.keys(written);
  for (const [key, { absence }] of fields) {
    if (absence === "zero" && !Object.hasOwn(written, key)) keys.push(key);
  }
  return leadingKeys.length > 0 ? [...new Set([...leadingKeys, ...sorted(keys)])] : sorted(keys);
}

/** Up to this many keys, which covers nearly every object, insertion sort is faster than `Array.prototype.sort`. */
const FEW_KEYS = 16;

function sorted(keys: string[]): string[] {
  if (keys.length > FEW_KEYS) return keys.sort(compareCodePoints);
  for (let next = 1; next < keys.length; next++) {
    const key = keys[next] ?? "";
    let at = next;
    for (; at > 0 && compareCodePoints(keys[at - 1] ?? "", key) > 0; at--) keys[at] = keys[at - 1] ?? "";
    keys[at] = key;
  }
  return keys;
}

/** Maps each decoded array and object to its path in the document. Paths are computed only when a finding needs one. */
export class Origins {
  private readonly unwalked: [unknown, JsonPath][] = [];
  private paths?: Map<unknown, JsonPath>;

  add<Decoded>(decoded: Decoded, path: JsonPath): Decoded {
    this.unwalked.push([decoded, path]);
    return decoded;
  }

  pathOf(part: object): JsonPath | undefined {
    const paths = (this.paths ??= new Map<unknown, JsonPath>());
    for (let next; !paths.has(part) && (next = this.unwalked.pop());) {
      const [holder, path] = next as [Record<string, unknown>, JsonPath];
      paths.set(holder, path);
      const isList = Array.isArray(holder);
      for (const key of Object.keys(holder)) {
        if (typeof holder[key] === "object") this.unwalked.push([holder[key], [...path, isList ? Number(key) : key]]);
      }
    }
    return paths.get(part);
  }
}
