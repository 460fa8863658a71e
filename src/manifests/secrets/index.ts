// Keeps Secrets' values out of messages and code frames.
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath } from "../../support/json";
import type { SourceFile } from "../manifest";
import { memoized } from "../../support/memo";
import { AFTER_SIGN, type Quotation, secretsIn, spellingsOf, textsIn, ValueIndex } from "./values";

const HIDDEN = "[hidden]";

/** In an object that is no Secret, a shorter text is taken for a coincidence, such as "true" or a port. */
const SHORTEST_COPY = 6;

/** A word of a message that may be a piece of a value, as when a policy cuts one short. */
const LONG_WORD = /[^\s"'`,;:()[\]{}…]{7,}[^\s"'`,;:()[\]{}….]/g;

const NAMING_KEY = /name$|^(namespace|image|kind|apiVersion|labels)$/i;
const DECLARES_SECRET = /\bkind["']?\s*:\s*["']?secret(s|list)?\b|\bsecretGenerator\b/i;
const ALIAS = /(?:[:,[-]\s*|^\s*)\*[\w-]+\s*(?:$|[,\]}#])/m;

interface Subject {
  readonly manifest: { readonly document: JsonObject };
  readonly policy?: string;
}

/** The Secrets of one run. */
export class Secrets {
  private readonly all: ValueIndex;
  private readonly copies: ValueIndex;
  private readonly copiesIn = memoized((text: string) => this.copies.quotationsIn(text));
  private readonly ownValues = memoized((document: JsonObject) => {
    const secrets = secretsIn(document);
    return secrets.length > 0 ? new ValueIndex(secrets.flatMap(spellingsOf)) : undefined;
  });
  private readonly contents = memoized((document: JsonObject) => ({
    names: namesIn(document).join("\n"),
    texts: textsIn(document).join("\n"),
  }));
  private readonly traits = memoized(({ text }: SourceFile) => {
    const holdsSecret = DECLARES_SECRET.test(text);
    return { holdsSecret, mayShareValues: holdsSecret && ALIAS.test(text) };
  });

  /** `readers` are the policies that look Secrets up, and so may quote any of them. */
  constructor(
    documents: readonly JsonObject[],
    private readonly readers: ReadonlySet<string> = new Set(),
  ) {
    const values = documents.flatMap((document) => this.ownValues(document)?.values ?? []);
    this.all = new ValueIndex(readers.size > 0 ? values : []);
    this.copies = new ValueIndex(values.filter(({ length }) => length >= SHORTEST_COPY));
  }

  /** What is said of an object, with "[hidden]" in place of each value. */
  hide(text: string, { manifest: { document }, policy = "" }: Subject): string {
    const own = this.ownValues(document);
    return replaced(text, [
      ...(own ? [...own.quotationsIn(text), ...this.piecesOf(own, text, document)] : []),
      ...(this.readers.has(policy) ? this.all.quotationsIn(text) : []),
      // A value that the object does not hold is a word of the policy's own.
      ...this.unnamedCopies(text, document).filter((copy) => this.contents(document).texts.includes(copy.text)),
    ]);
  }

  /** The same path, unless a value has run into one of its keys. */
  hideInPath({ path, manifest: { document } }: Subject & { readonly path: JsonPath }): JsonPath {
    const values = this.ownValues(document)?.values;
    if (values === undefined) return path;
    const hide = (rest: string): string => (values.includes(rest.trim()) ? HIDDEN : rest);
    return path.map((step) => (typeof step === "string" ? step.replace(AFTER_SIGN, hide) : step));
  }

  /** Those of some lines of a file, from the first on, that cannot show a value. */
  safeLines(
    lines: readonly string[],
    { manifest: { document }, source }: Subject & { readonly source: SourceFile },
  ): readonly string[] {
    const { holdsSecret, mayShareValues } = this.traits(source);
    // No line of a Secret is safe, as its values also turn up in annotations. Through an alias, any line may be one of its.
    if (this.ownValues(document) || mayShareValues) return [];
    const unsafe = lines.findIndex(
      (line, index) =>
        this.unnamedCopies(line, document).length > 0 || (holdsSecret && mayLeaveObject(line, lines[index - 1])),
    );
    return unsafe === -1 ? lines : lines.slice(0, unsafe);
  }

  /** A user name such as "postgres" is also the name of a container, where it gives nothing away. */
  private unnamedCopies(text: string, document: JsonObject): Quotation[] {
    if (this.copies.values.length === 0) return [];
    return this.copiesIn(text).filter((copy) => !this.contents(document).names.includes(copy.text));
  }

  private piecesOf({ values }: ValueIndex, text: string, document: JsonObject): Quotation[] {
    const words = [...text.matchAll(LONG_WORD)].map(({ 0: word, index }) => ({ start: index, text: word }));
    const labels = [...keysIn(document), ...namesIn(document)];
    return words.filter(
      ({ text: word }) => !labels.includes(word) && values.some((value) => !isManifest(value) && value.includes(word)),
    );
  }
}

/** A policy may quote the value that it objects to. This knows only of the object's own values. */
export function messageWithoutSecrets({ message, manifest }: Subject & { readonly message: string }): string {
  return new Secrets([]).hide(message, { manifest });
}

/** In JSON and flow style, a brace can end one object, and another may follow at any indentation. */
function mayLeaveObject(line: string, previous = ""): boolean {
  return previous.includes("}") || (line.includes("}") && line.indexOf("}") < line.lastIndexOf("{"));
}

/** The last-applied annotation, whose other words are no secret. */
function isManifest(value: string): boolean {
  return value.startsWith("{") && value.includes("apiVersion");
}

function namesIn(value: Json): string[] {
  if (isJsonArray(value)) return value.flatMap(namesIn);
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([key, part]) => {
    if (key === "data" || key === "stringData") return [];
    return NAMING_KEY.test(key) ? textsIn(part) : namesIn(part);
  });
}

function keysIn(value: Json): string[] {
  return isJsonObject(value) ? [...Object.keys(value), ...Object.values(value).flatMap(keysIn)] : [];
}

/** Quotations that overlap are hidden as one. */
function replaced(text: string, quotations: Quotation[]): string {
  let [result, end] = ["", 0];
  for (const { start, text: quoted } of quotations.sort((a, b) => a.start - b.start)) {
    if (start >= end) result += text.slice(end, start) + HIDDEN;
    end = Math.max(end, start + quoted.length);
  }
  return result + text.slice(end);
}
