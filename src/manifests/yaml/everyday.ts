// Nearly every manifest is written in a small part of YAML, which this file reads in one pass, several times faster than
// js-yaml can. It never reports a fault: at anything else, be it an anchor, a repeated key or a mistake, it gives up and
// leaves the document to the general reader. A property test holds the two to the same values and positions.
import { CHOMPING_MODE, EVENT_ID, SCALAR_STYLE, type ScalarEvent } from "js-yaml";
import type { Json, JsonObject } from "../../support/json";
import { maxNesting } from "../limits";
import { ITEM, type OffsetTable } from "./offset-table";
import { scalarText } from "./scalar-text";
import { keyOf, resolvePlain } from "./scalars";
import type { Part } from "./split";

export interface EverydayDocument {
  readonly value: JsonObject;
  /** The document's row in the table. */
  readonly row: number;
}

/** Null if the part holds nothing, and undefined if it holds anything but one mapping in everyday spelling. */
export function readEveryday(text: string, part: Part, table: OffsetTable): EverydayDocument | null | undefined {
  const written = text.slice(part.start, part.end);
  if (RARE_CHARACTER.test(written)) return undefined;
  try {
    return new Reader(written, part, table).document();
  } catch (error) {
    // A pattern that has to remember millions of repetitions throws a RangeError.
    if (error === GIVEN_UP || error instanceof RangeError) return undefined;
    throw error;
  }
}

const GIVEN_UP = new Error("not everyday YAML");

function giveUp(): never {
  throw GIVEN_UP;
}

const RARE_CHARACTER = /[^\t\n\r -~\u00a0-\u2027\u202a-\ufefe\uff00-\ufffd]|\r(?!\n)/;
const PLAIN = /(?!---|\.\.\.)(?:[^\s!"#%&'*,:>?@[\]`{|}-]|-(?=\S))[^\s:]*(?:(?::(?=\S)| +(?=[^\s#:]|:\S))[^\s:]*)*/y;
const PLAIN_IN_FLOW = /(?!---|\.\.\.)-*[\w$./+~](?:[\w$./+~=@*()-]|:(?=[\w/])| +(?=\w))*/y;
/** The lines after the first must be indented, or one could be a document's end. */
const SINGLE_QUOTED = /'[^'\t\n]*(?:(?:''|\n(?=[ \r\n]))[^'\t\n]*)*'(?!')/y;
const DOUBLE_QUOTED = /"[^"\\\t\n]*(?:(?:\\["\\/ bfnrt]|\\u[\da-fA-F]{4}|(?:\\\r?)?\n(?=[ \r\n]))[^"\\\t\n]*)*"/y;
const BLOCK_HEADER = /[|>][-+]?(?: +(?:#.*)?)?\r?\n/y;
const NEEDS_DECODING = /[\n\\']/;

const [TAB, LINE_FEED, RETURN, SPACE, QUOTE, HASH, APOSTROPHE] = [9, 10, 13, 32, 34, 35, 39];
const [PLUS, COMMA, DASH, COLON, GREATER, BAR] = [43, 44, 45, 58, 62, 124];
const [BRACKET, CLOSING_BRACKET, BRACE, CLOSING_BRACE] = [91, 93, 123, 125];
/** In place of a character, and of a column, at the end of the text. */
const END = -1;

/** Outside brackets, each method that reads a value stops at the first token of the next line that has one. */
class Reader {
  private at = 0;
  private lineStart = 0;
  private depth = 0;

  constructor(
    private readonly text: string,
    private readonly part: Part,
    private readonly table: OffsetTable,
  ) {}

  document(): EverydayDocument | null {
    this.skipEmptyLines();
    if (this.column() === END) return null;
    const row = this.open(this.at, ITEM);
    const isFlow = this.code(this.at) === BRACE;
    const value = isFlow ? this.flowMapping() : this.mapping(this.column());
    if (isFlow) this.nextLine();
    this.table.close(row);
    return this.column() === END ? { value, row } : giveUp();
  }

  private mapping(indent: number): JsonObject {
    this.descend();
    const mapping: Record<string, Json> = {};
    while (this.column() === indent) {
      const start = this.at;
      const key = this.key(mapping, PLAIN);
      if (!this.isBlank(this.at)) giveUp();
      const row = this.open(start, key.length);
      if (!this.endLine()) mapping[key] = this.scalarOrFlow(indent);
      else if (this.column() > indent) mapping[key] = this.node(indent);
      else mapping[key] = this.column() === indent && this.isAtItem() ? this.sequence(indent) : null;
      this.table.close(row);
    }
    this.depth--;
    return this.column() < indent ? mapping : giveUp();
  }

  private sequence(indent: number): Json[] {
    this.descend();
    const items: Json[] = [];
    while (this.column() === indent && this.isAtItem()) {
      this.at++;
      if (this.endLine() && this.column() <= indent) giveUp();
      // The general reader places a block scalar at the end of its header.
      const row = this.open(this.isAtBlockScalar() ? this.text.indexOf("\n", this.at) : this.at, ITEM);
      items.push(this.node(indent));
      this.table.close(row);
    }
    this.depth--;
    // A list that has been pushed to keeps room for many more items than most have.
    return this.column() <= indent ? items.slice() : giveUp();
  }

  /** A value that begins a line, or follows a dash. */
  private node(outerIndent: number): Json {
    if (this.isAtItem()) return this.sequence(this.column());
    const end = this.endOfScalar(PLAIN);
    const isKey = end !== END && this.code(end) === COLON;
    return isKey ? this.mapping(this.column()) : this.scalarOrFlow(outerIndent);
  }

  private scalarOrFlow(outerIndent: number): Json {
    if (this.isAtBlockScalar()) return this.blockScalar(outerIndent);
    const first = this.code(this.at);
    if (first !== QUOTE && first !== APOSTROPHE && first !== BRACKET && first !== BRACE) return this.plain(outerIndent);
    const value = this.flowNode();
    this.nextLine();
    return value;
  }

  /** Reads through the colon. The key is new to the mapping, and reads as it is written. */
  private key(mapping: JsonObject, plain: RegExp): string {
    const end = this.endOfScalar(plain);
    if (end === END || this.code(end) !== COLON) giveUp();
    const isQuoted = this.isAtQuote();
    const key = isQuoted ? this.text.slice(this.at + 1, end - 1) : this.text.slice(this.at, end);
    if (isQuoted ? NEEDS_DECODING.test(key) : key === "<<" || keyOf(resolvePlain(key)) !== key) giveUp();
    this.at = end + 1;
    // This is also true of "__proto__".
    return key in mapping ? giveUp() : key;
  }

  private plain(outerIndent: number): Json {
    const start = this.at;
    let end = this.pass(PLAIN);
    this.nextLine();
    if (this.column() <= outerIndent) return this.resolved(this.text.slice(start, end));
    while (this.column() > outerIndent) {
      if (this.text.slice(end, this.at).includes("#")) giveUp();
      end = this.pass(PLAIN);
      this.nextLine();
    }
    return this.resolved(this.decoded(SCALAR_STYLE.PLAIN, start, end));
  }

  private resolved(written: string): Json {
    const scalar = resolvePlain(written);
    if (typeof scalar === "bigint") return Number(scalar);
    if (typeof scalar === "number") return Number.isFinite(scalar) ? scalar + 0 : giveUp();
    return typeof scalar === "string" && this.part.format === "json" ? giveUp() : scalar;
  }

  private quoted(): string {
    const isDouble = this.code(this.at) === QUOTE;
    const start = this.at + 1;
    const end = this.pass(isDouble ? DOUBLE_QUOTED : SINGLE_QUOTED) - 1;
    const written = this.text.slice(start, end);
    if (!NEEDS_DECODING.test(written)) return written;
    return this.decoded(isDouble ? SCALAR_STYLE.DOUBLE_QUOTED : SCALAR_STYLE.SINGLE_QUOTED, start, end);
  }

  private blockScalar(outerIndent: number): string {
    const style = this.code(this.at) === BAR ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
    const sign = this.code(this.at + 1);
    const chomping = sign === DASH ? CHOMPING_MODE.STRIP : sign === PLUS ? CHOMPING_MODE.KEEP : CHOMPING_MODE.CLIP;
    const start = this.pass(BLOCK_HEADER);
    const indent = this.afterSpaces(start) - start;
    if (indent <= outerIndent || this.isBlank(start + indent) || this.code(start + indent) === TAB) giveUp();
    while (this.at < this.text.length) {
      const first = this.afterSpaces(this.at);
      if (first - this.at < indent && !this.isBlank(first)) break;
      const lineEnd = this.text.indexOf("\n", first);
      if (lineEnd === -1) giveUp();
      this.at = lineEnd + 1;
    }
    const value = this.decoded(style, start, this.at, { indent, chomping });
    this.skipEmptyLines();
    return value;
  }

  private decoded(style: ScalarEvent["style"], start: number, end: number, block?: Partial<ScalarEvent>): string {
    return scalarText(this.text, { ...BARE_SCALAR, ...block, style, valueStart: start, valueEnd: end });
  }

  private flowNode(): Json {
    const start = this.at;
    if (this.code(start) === BRACE) return this.flowMapping();
    if (this.code(start) === BRACKET) return this.flowSequence();
    return this.isAtQuote() ? this.quoted() : this.resolved(this.text.slice(start, this.pass(PLAIN_IN_FLOW)));
  }

  private flowMapping(): JsonObject {
    const mapping: Record<string, Json> = {};
    this.enterFlow();
    while (!this.leavesFlow(CLOSING_BRACE)) {
      const start = this.at;
      const isQuoted = this.isAtQuote();
      const key = this.key(mapping, PLAIN_IN_FLOW);
      if (!isQuoted && !this.isBlank(this.at)) giveUp();
      this.skipFlowSpace();
      const row = this.open(start, key.length);
      mapping[key] = this.flowNode();
      this.endFlowEntry(row, CLOSING_BRACE);
    }
    return mapping;
  }

  private flowSequence(): Json[] {
    const items: Json[] = [];
    this.enterFlow();
    while (!this.leavesFlow(CLOSING_BRACKET)) {
      const row = this.open(this.at, ITEM);
      items.push(this.flowNode());
      this.endFlowEntry(row, CLOSING_BRACKET);
    }
    return items.slice();
  }

  private enterFlow(): void {
    this.descend();
    this.at++;
  }

  private leavesFlow(closing: number): boolean {
    this.skipFlowSpace();
    if (this.code(this.at) !== closing) return false;
    this.at++;
    this.depth--;
    return true;
  }

  private endFlowEntry(row: number, closing: number): void {
    this.table.close(row);
    this.skipFlowSpace();
    if (this.code(this.at) === COMMA) this.at++;
    else if (this.code(this.at) !== closing) giveUp();
  }

  private skipFlowSpace(): void {
    for (let code = this.code(this.at); code !== END && code <= SPACE; code = this.code(++this.at)) {
      if (code === TAB && this.part.format !== "json") giveUp();
    }
  }

  private nextLine(): void {
    if (!this.endLine()) giveUp();
  }

  /** Goes to the next token, and says whether the line ended before it. */
  private endLine(): boolean {
    const from = this.at;
    this.at = this.afterSpaces(from);
    const isComment = this.at > from && this.code(this.at) === HASH;
    if (!isComment && !this.isBlank(this.at)) return false;
    this.skipLine();
    this.skipEmptyLines();
    return true;
  }

  /** From the start of a line. */
  private skipEmptyLines(): void {
    while (this.at < this.text.length) {
      this.lineStart = this.at;
      this.at = this.afterSpaces(this.at);
      if (this.code(this.at) !== HASH && !this.isBlank(this.at)) return;
      this.skipLine();
    }
  }

  private skipLine(): void {
    const end = this.code(this.at) === LINE_FEED ? this.at : this.text.indexOf("\n", this.at);
    this.at = end === -1 ? this.text.length : end + 1;
  }

  private afterSpaces(from: number): number {
    let at = from;
    while (this.code(at) === SPACE) at++;
    return at;
  }

  private endOfScalar(plain: RegExp): number {
    const first = this.code(this.at);
    return this.endOf(first === QUOTE ? DOUBLE_QUOTED : first === APOSTROPHE ? SINGLE_QUOTED : plain);
  }

  private endOf(token: RegExp): number {
    token.lastIndex = this.at;
    return token.test(this.text) ? token.lastIndex : END;
  }

  private pass(token: RegExp): number {
    this.at = this.endOf(token);
    return this.at === END ? giveUp() : this.at;
  }

  private isAtItem(): boolean {
    return this.code(this.at) === DASH && this.isBlank(this.at + 1);
  }

  private isAtQuote(): boolean {
    const code = this.code(this.at);
    return code === QUOTE || code === APOSTROPHE;
  }

  private isAtBlockScalar(): boolean {
    const code = this.code(this.at);
    return code === BAR || code === GREATER;
  }

  private isBlank(at: number): boolean {
    const code = this.code(at);
    return code === SPACE || code === LINE_FEED || code === RETURN || code === END;
  }

  private code(at: number): number {
    return at < this.text.length ? this.text.charCodeAt(at) : END;
  }

  private column(): number {
    return this.at < this.text.length ? this.at - this.lineStart : END;
  }

  private descend(): void {
    if (++this.depth > maxNesting) giveUp();
  }

  private open(offset: number, keyLength: number): number {
    return this.table.open(this.part.start + offset, keyLength);
  }
}

const BARE_SCALAR = {
  type: EVENT_ID.SCALAR,
  anchorStart: -1,
  anchorEnd: -1,
  tagStart: -1,
  tagEnd: -1,
  chomping: CHOMPING_MODE.CLIP,
  indent: -1,
  fast: false,
};
