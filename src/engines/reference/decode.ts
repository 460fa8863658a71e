import type { Reads } from "../../compiler/ir/program";
import { compareCodePoints, isJsonArray, isJsonObject, type Json, type JsonPath, valueAt } from "../../json";
import type { Realm } from "./realm";
import type { Tracer } from "./trace";

/** Makes JSON into what a policy sees: no nulls, zero values filled in, keys sorted. */
export class Decoder {
  /** Where each array and object came from, so that a finding can point at it. */
  readonly paths = new WeakMap<object, JsonPath>();

  constructor(
    private readonly realm: Realm,
    private readonly tracer?: Tracer,
  ) {}

  decode(value: Json | undefined, reads: Reads | undefined, path?: JsonPath): unknown {
    const filled = value ?? (reads?.absence === "zero" ? reads.zero : undefined);
    if (typeof filled === "string") return filled.toWellFormed();
    if (typeof filled !== "object" || filled === null) return filled;
    const decoded = isJsonArray(filled) ? this.array(filled, reads, path) : this.object(filled, reads, path);
    if (path) this.paths.set(decoded, path);
    return decoded;
  }

  private array(items: readonly Json[], reads: Reads | undefined, path?: JsonPath): object {
    return this.realm.arrayOf(items.map((item, index) => this.decode(item, reads?.element, path && [...path, index])));
  }

  private object(fields: Json, reads: Reads | undefined, path?: JsonPath): object {
    const written = isJsonObject(fields) ? fields : {};
    const sorted = [...Object.keys(written), ...(reads?.fields.keys() ?? [])].sort(compareCodePoints);
    const decoded = this.realm.newObject();
    for (const key of new Set([...(reads?.leadingKeys ?? []), ...sorted])) {
      const value = valueAt(written, key) ?? (Object.hasOwn(written, key) ? reads?.nullValue : undefined);
      const field = this.decode(value, reads?.fields.get(key) ?? reads?.rest, path && [...path, key]);
      if (field !== undefined) decoded[key] = field;
    }
    return this.tracer && reads ? this.tracer.watched(decoded, reads) : decoded;
  }
}
