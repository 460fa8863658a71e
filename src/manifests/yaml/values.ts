import { isDeepStrictEqual } from "node:util";
import { type Event, EVENT_ID, SCALAR_STYLE, type ScalarEvent } from "js-yaml";
import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  type JsonPath,
  setOwn,
  MAX_NESTING,
} from "../../support/json";
import { type ParseBudget, CHARACTERS_PER_VALUE, TOO_DEEP, TOO_MANY_ALIASES } from "../limits";
import { scalarText } from "./scalar-text";
import { jsonKeyOf, resolvePlain, resolveTagged, type Scalar } from "./scalars";
import { Unreadable } from "../unreadable";

/** For each mapping and sequence, the offset at which each of its entries is written. */
export type Offsets = Map<object, Map<string | number, number>>;

export interface KeyAtOffset {
  readonly path: JsonPath;
  readonly offset: number;
}

export interface BuiltDocument {
  readonly value: Json;
  readonly offset: number;
  readonly duplicates: readonly KeyAtOffset[];
  readonly overwrittenByMerge: readonly KeyAtOffset[];
}

export interface BuildOptions {
  readonly format: "json" | "yaml";
  readonly budget: ParseBudget;
  /** If given, this receives the offset of every entry. */
  readonly offsets?: Offsets;
}

/** Without a bound, locating the items of a long list of empty items would take quadratic time. */
const MAX_LOOK_BACK = 1000;

/** Turns events into the JSON that kubectl would send. An alias becomes a copy, so each value has one path. */
export function buildDocuments(text: string, events: readonly Event[], options: BuildOptions): BuiltDocument[] {
  return new ValueBuilder(text, events, options).documents();
}

class ValueBuilder {
  private next = 0;
  private depth = 0;
  private readonly path: (string | number)[] = [];
  private duplicates: KeyAtOffset[] = [];
  private overwrittenByMerge: KeyAtOffset[] = [];
  /** Map an anchor's name, and an alias's event index, to the event index of the anchored node. */
  private readonly anchors = new Map<string, number>();
  private readonly aliases = new Map<number, number>();
  /** The event indexes of the aliases being expanded, outermost first. */
  private readonly expanding: number[] = [];

  constructor(
    private readonly text: string,
    private readonly events: readonly Event[],
    private readonly options: BuildOptions,
  ) {}

  documents(): BuiltDocument[] {
    const documents: BuiltDocument[] = [];
    while (this.next < this.events.length) {
      this.next++;
      if (this.consumeEnd()) continue;
      this.duplicates = [];
      this.overwrittenByMerge = [];
      const { duplicates, overwrittenByMerge } = this;
      documents.push({ offset: this.offsetOf(this.next), value: this.value(), duplicates, overwrittenByMerge });
      this.next++;
    }
    return documents;
  }

  private value(): Json {
    const eventIndex = this.next;
    const event = this.take();
    if (event.type === EVENT_ID.ALIAS) return this.expand(eventIndex, () => this.value());
    if (event.type === EVENT_ID.SCALAR) return this.jsonOf(this.scalar(event, eventIndex), eventIndex);
    if (++this.depth > MAX_NESTING) this.refuse(TOO_DEEP, eventIndex);
    const collection = event.type === EVENT_ID.MAPPING ? this.mapping() : this.sequence();
    this.depth--;
    return collection;
  }

  private sequence(): Json[] {
    const items: Json[] = [];
    while (!this.consumeEnd()) {
      if (this.options.offsets) this.record(items, items.length, this.offsetOf(this.next));
      this.path.push(items.length);
      items.push(this.value());
      this.path.pop();
    }
    return items;
  }

  private mapping(): JsonObject {
    const mapping: Record<string, Json> = {};
    let onlyMerged: Set<string> | undefined;
    while (!this.consumeEnd()) {
      const eventIndex = this.next;
      const key = this.key();
      if (key === "<<" && this.isMergeKey(eventIndex)) {
        this.merge(mapping, (onlyMerged ??= new Set()), eventIndex);
        continue;
      }
      this.path.push(key);
      if (Object.hasOwn(mapping, key) && onlyMerged?.delete(key) !== true && this.expanding.length === 0) {
        this.duplicates.push({ path: [...this.path], offset: this.offsetOf(eventIndex) });
      }
      if (this.options.offsets) this.record(mapping, key, this.offsetOf(eventIndex));
      setOwn(mapping, key, this.value());
      this.path.pop();
    }
    return mapping;
  }

  private key(): string {
    const eventIndex = this.next;
    const event = this.take();
    if (event.type === EVENT_ID.ALIAS) return this.expand(eventIndex, () => this.key());
    if (event.type !== EVENT_ID.SCALAR) this.refuse("a key cannot be a mapping or a list", eventIndex);
    return (
      jsonKeyOf(this.scalar(event, eventIndex)) ?? this.refuse("this key must be quoted to be a string", eventIndex)
    );
  }

  private isMergeKey(eventIndex: number): boolean {
    const event = this.events[eventIndex];
    if (event?.type !== EVENT_ID.SCALAR) return false;
    if (event.tagStart === -1) return event.style === SCALAR_STYLE.PLAIN;
    return ["!", "!!merge", "!<tag:yaml.org,2002:merge>"].includes(this.text.slice(event.tagStart, event.tagEnd));
  }

  /** In kubectl, unlike in the YAML specification, a merge overwrites the keys that were written before it. */
  private merge(mapping: Record<string, Json>, onlyMerged: Set<string>, eventIndex: number): void {
    const isList = this.events[this.next]?.type === EVENT_ID.SEQUENCE;
    const written = new Map<string, Json | undefined>();
    const [duplicatesBefore, overwrittenBefore] = [this.duplicates.length, this.overwrittenByMerge.length];
    const value = this.value();
    if (isList) {
      this.dropListIndex(this.duplicates, duplicatesBefore);
      this.dropListIndex(this.overwrittenByMerge, overwrittenBefore);
    }
    for (const source of isList && isJsonArray(value) ? value.toReversed() : [value]) {
      if (!isJsonObject(source)) this.refuse('"<<" takes a mapping, or a list of mappings', eventIndex);
      for (const [key, entry] of Object.entries(source)) {
        if (!Object.hasOwn(mapping, key)) onlyMerged.add(key);
        if (!onlyMerged.has(key) && !written.has(key)) written.set(key, mapping[key]);
        setOwn(mapping, key, entry);
        this.record(mapping, key, this.options.offsets?.get(source)?.get(key) ?? 0);
      }
    }
    if (this.expanding.length > 0) return;
    for (const [key, before] of written) {
      if (isDeepStrictEqual(before, mapping[key])) continue;
      this.overwrittenByMerge.push({ path: [...this.path, key], offset: this.offsetOf(eventIndex) });
    }
  }

  /** The list after "<<" is not in the result, so it is not in the paths of the keys noted inside it. */
  private dropListIndex(noted: KeyAtOffset[], first: number): void {
    for (const { path, offset } of noted.splice(first)) {
      noted.push({ path: path.toSpliced(this.path.length, 1), offset });
    }
  }

  private scalar(event: ScalarEvent, eventIndex: number): Scalar {
    const text = scalarText(this.text, event);
    if (this.expanding.length > 0) this.spend(text.length / CHARACTERS_PER_VALUE);
    if (event.tagStart !== -1) {
      const tagged = resolveTagged(this.text.slice(event.tagStart, event.tagEnd), text);
      return tagged === undefined
        ? this.refuse("this value is not of the type that its tag names", eventIndex)
        : tagged;
    }
    if (event.style !== SCALAR_STYLE.PLAIN) return text;
    const plain = resolvePlain(text);
    if (this.options.format === "json" && typeof plain === "string")
      this.refuse("this number is too large", eventIndex);
    return plain;
  }

  private jsonOf(scalar: Scalar, eventIndex: number): Json {
    if (typeof scalar === "bigint") return Number(scalar);
    if (typeof scalar !== "number") return scalar;
    if (!Number.isFinite(scalar))
      this.refuse("JSON has no infinity and no NaN; quote this value to make it a string", eventIndex);
    return scalar === 0 ? 0 : scalar;
  }

  /** Reads the anchored node again. */
  private expand<T>(eventIndex: number, read: () => T): T {
    const anchored = this.aliases.get(eventIndex);
    if (anchored === undefined) {
      this.refuse(
        'no anchor of this name comes earlier in the document; quote a string that begins with "*"',
        eventIndex,
      );
    }
    if (this.expanding.includes(eventIndex))
      this.refuse("this alias is inside the value that it stands for", eventIndex);
    this.expanding.push(eventIndex);
    this.next = anchored;
    const result = read();
    this.expanding.pop();
    this.next = eventIndex + 1;
    return result;
  }

  private take(): Extract<Event, { anchorStart: number }> {
    const eventIndex = this.next++;
    const event = this.events[eventIndex];
    if (event === undefined || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) {
      this.refuse("a value is missing", eventIndex);
    }
    if (this.expanding.length > 0) this.spend(1);
    else if (event.anchorStart !== -1) {
      const name = this.text.slice(event.anchorStart, event.anchorEnd);
      const anchored = this.anchors.get(name);
      if (event.type !== EVENT_ID.ALIAS) this.anchors.set(name, eventIndex);
      else if (anchored !== undefined) this.aliases.set(eventIndex, anchored);
    }
    return event;
  }

  private consumeEnd(): boolean {
    if (this.events[this.next]?.type !== EVENT_ID.POP) return false;
    this.next++;
    return true;
  }

  private spend(values: number): void {
    this.options.budget.values -= values;
    if (this.options.budget.values < 0) this.refuse(TOO_MANY_ALIASES, this.expanding[0] ?? 0);
  }

  private record(collection: object, key: string | number, offset: number): void {
    const { offsets } = this.options;
    offsets?.set(collection, (offsets.get(collection) ?? new Map<string | number, number>()).set(key, offset));
  }

  /** The offset at which a node begins. An empty node has none, and takes that of the last node before it. */
  private offsetOf(eventIndex: number): number {
    for (let at = eventIndex; at >= Math.max(0, eventIndex - MAX_LOOK_BACK); at--) {
      const event = this.events[at];
      if (event?.type === EVENT_ID.MAPPING || event?.type === EVENT_ID.SEQUENCE) return event.start;
      if (event?.type === EVENT_ID.ALIAS) return event.anchorStart - 1;
      if (event?.type !== EVENT_ID.SCALAR || event.valueStart === -1) continue;
      if (event.style === SCALAR_STYLE.PLAIN) return event.valueStart;
      // Back to the opening quotation mark, or to the line that holds a block's "|" or ">".
      return event.valueStart - 1;
    }
    return 0;
  }

  private refuse(reason: string, eventIndex: number): never {
    throw new Unreadable(reason, this.offsetOf(eventIndex));
  }
}
