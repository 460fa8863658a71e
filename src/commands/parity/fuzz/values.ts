// JSON values of the types that a policy reads.
import type { JsonType, Reads } from "../../../model/ir/program";
import type { Json, JsonObject } from "../../../support/json";
import type { Access } from "../../../engines/reference/trace";
import type { Random } from "./random";
import type { ScalarGenerator } from "./scalars";

const ANY_VALUES = [0, 1.5, "", "1", "é", true, false, [], ["a"], [null], {}, { a: 1 }] as const;
const UNTYPED: readonly [JsonType, ...JsonType[]] = ["string", "string", "number", "boolean", "array", "object"];
const MAX_MISSED_KEYS = 40;

export class ValueGenerator {
  /** Keys that the policy computed and looked for in a map. */
  private readonly missedKeys = new Map<Reads, string[]>();

  constructor(
    private readonly random: Random,
    private readonly scalars: ScalarGenerator,
  ) {}

  learnFrom(accesses: readonly Access[]): void {
    for (const { holder, key, value } of accesses) {
      if (value !== undefined || holder.restKeys !== "all") continue;
      const keys = this.missedKeys.get(holder) ?? [];
      if (keys.length < MAX_MISSED_KEYS && !keys.includes(key)) this.missedKeys.set(holder, [...keys, key]);
    }
  }

  /** A value of the type that the policy expects. `field` is the name of the field that holds it. */
  wellTyped(reads: Reads | undefined, field: string): Json {
    const { random, scalars } = this;
    if (!reads) return random.percent(50) ? scalars.string(field) : random.pick(ANY_VALUES);
    if (reads.absence !== "malformed" && random.percent(2)) return null;
    const used = reads.element ? "array" : reads.fields.size > 0 || reads.rest ? "object" : undefined;
    switch (random.pick(reads.types) ?? (random.percent(80) ? used : undefined) ?? random.pick(UNTYPED)) {
      case "string":
        return scalars.string(field);
      case "number":
        return scalars.number(field, reads.whole);
      case "boolean":
        return random.percent(50);
      case "array":
        return Array.from({ length: random.pick([0, 1, 1, 1, 1, 2, 2, 3]) }, () =>
          this.wellTyped(reads.element, field),
        );
      case "object":
        return this.object(reads, field);
    }
  }

  /** A value of a random type, which is most likely the wrong one. */
  anything(): Json {
    return this.random.pick(ANY_VALUES);
  }

  object(reads: Reads, field: string): JsonObject {
    const { random } = this;
    const { fields, rest, restKeys } = reads;
    const share = random.pick([0, 50, 50, 80, 80, 80, 80, 100, 100, 100, 100, 100]);
    const declared = [...fields].filter(([, { absence }]) => absence === "malformed" || random.percent(share));
    const named = restKeys === "all" ? [] : restKeys.filter(() => random.percent(share));
    // Where nothing inside is read, the policy may still count the keys.
    const isOpen = restKeys === "all" || (fields.size === 0 && !rest);
    return Object.fromEntries([
      ...(isOpen ? random.several(0, 3, () => this.entry(reads, field)) : []),
      ...named.map((key) => [key, this.wellTyped(rest, key)] as const),
      ...declared.map(([key, member]) => [key, this.wellTyped(member, key)] as const),
    ]);
  }

  /** A key and a value for the map called `field`. */
  entry(reads: Reads, field: string): readonly [string, Json] {
    const { random } = this;
    const missed = random.percent(60) ? random.pick(this.missedKeys.get(reads) ?? []) : undefined;
    const key = missed ?? this.scalars.string(field);
    return [key, this.wellTyped(reads.fields.get(key) ?? reads.rest, random.percent(50) ? key : field)];
  }
}
