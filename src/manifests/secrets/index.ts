// Keeps Secrets' values out of messages and code frames.
import { groupBy } from "../../support/grouping";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, stringAt } from "../../support/json";
import type { Manifest, SourceFile } from "../manifest";
import { memoized, once } from "../../support/memo";
import { VALUE_IN_KEY, type Quotation, secretsIn, quotableFormsOf, stringsIn, ValueIndex } from "./values";

const HIDDEN = "[hidden]";

/** Outside a Secret, a shorter match is treated as a coincidence, such as "true" or a port number. */
const MIN_COPY_LENGTH = 6;

/** Matches a word that may be part of a value, as when a policy truncates one in its message. */
const LONG_WORD = /[^\s"'`,;:()[\]{}…]{7,}[^\s"'`,;:()[\]{}….]/g;

const NAMING_KEY = /name$|^(namespace|image|kind|apiVersion|labels)$/i;
const DECLARES_SECRET = /\bkind["']?\s*:\s*["']?secret(s|list)?\b|\bsecretGenerator\b/i;
const ALIAS = /(?:[:,[-]\s*|^\s*)\*[\w-]+\s*(?:$|[,\]}#])/m;

interface MessageContext {
  readonly manifest: Pick<Manifest, "document" | "rendering">;
  readonly policy?: string;
}

/** The Secrets of one run. */
export class Secrets {
  private readonly all: () => ValueIndex;
  private readonly copies: ValueIndex;
  private readonly copiesIn = memoized((text: string) => this.copies.quotationsIn(text));
  private readonly byName: () => ReadonlyMap<string, readonly JsonObject[]>;
  private readonly ownValues = memoized((document: JsonObject) => valuesIn([document]));
  private readonly valuesInVersions = memoized(valuesIn);
  private readonly lookedUpValues = memoized(
    (objects: readonly JsonObject[]) => new ValueIndex(objects.flatMap(secretsIn).flatMap(quotableFormsOf)),
  );
  private readonly namesOf = memoized((document: JsonObject) => namesIn(document).join("\n"));
  private readonly textsOf = memoized((versions: readonly JsonObject[]) => stringsIn(versions).join("\n"));
  private readonly fileTraits = memoized(({ text }: SourceFile) => {
    const holdsSecret = DECLARES_SECRET.test(text);
    return { holdsSecret, mayShareValues: holdsSecret && ALIAS.test(text) };
  });

  /**
   * `readers` are the policies that look up Secrets, and so may quote any of them. `quotesValues` tells the policies
   * whose messages about a Secret are known to put each value in double quotes.
   */
  constructor(
    documents: readonly JsonObject[],
    private readonly readers: ReadonlySet<string> = new Set(),
    private readonly quotesValues: (policy: string) => boolean = () => false,
  ) {
    const values = documents.flatMap((document) => this.ownValues(document)?.values ?? []);
    this.byName = once(() => groupBy(documents, kindAndName));
    this.all = once(() => new ValueIndex(values));
    this.copies = new ValueIndex(values.filter(({ length }) => length >= MIN_COPY_LENGTH));
  }

  /** Replaces each Secret value in a message about an object with "[hidden]". */
  hide(text: string, { manifest, policy = "" }: MessageContext): string {
    const { document } = manifest;
    const versions = this.versionsOf(document);
    const own = this.valuesInVersions(versions);
    const ofOwn = own ? [...own.quotationsIn(text), ...this.partialValuesIn(own, text, document)] : [];
    const isWording = (one: Quotation): boolean => this.quotesValues(policy) && isUnquotedWording(text, one);
    const quotations = [
      ...ofOwn,
      ...(this.readers.has(policy) ? this.all().quotationsIn(text) : []),
      // If the object does not hold the value, the match is only the policy's own wording.
      ...[...this.revealingCopies(text, document), ...this.lookedUpIn(text, manifest)].filter((copy) =>
        this.textsOf(versions).includes(copy.text),
      ),
    ];
    return withHidden(text, own ? quotations.filter((one) => !isWording(one)) : quotations);
  }

  /** Hides a value that a typing mistake has made part of a key in the path. */
  hideInPath({ path, manifest: { document } }: MessageContext & { readonly path: JsonPath }): JsonPath {
    const values = this.ownValues(document)?.values;
    if (values === undefined) return path;
    const hide = (rest: string): string => (values.includes(rest.trim()) ? HIDDEN : rest);
    return path.map((step) => (typeof step === "string" ? step.replace(VALUE_IN_KEY, hide) : step));
  }

  /** The leading lines of an excerpt, up to the first that could show a Secret's value. */
  safeLines(
    lines: readonly string[],
    { manifest: { document }, source }: MessageContext & { readonly source: SourceFile },
  ): readonly string[] {
    const { holdsSecret, mayShareValues } = this.fileTraits(source);
    // No line of a Secret is safe, since annotations repeat its values. With aliases, any line may be part of a Secret.
    if (this.ownValues(document) || mayShareValues) return [];
    const unsafe = lines.findIndex(
      (line, index) =>
        this.revealingCopies(line, document).length > 0 || (holdsSecret && mayLeaveObject(line, lines[index - 1])),
    );
    return unsafe === -1 ? lines : lines.slice(0, unsafe);
  }

  /**
   * A message about an update may quote the stored object, or what the merge has kept of it. Namespaces are not compared,
   * as a manifest need not name its own.
   */
  private readonly versionsOf = memoized((document: JsonObject): readonly JsonObject[] => {
    const named = this.byName().get(kindAndName(document)) ?? [];
    return named.includes(document) ? named : [document, ...named];
  });

  /** Finds copies of values, but not those that the object uses as a name: "postgres" may be a user and a container. */
  private revealingCopies(text: string, document: JsonObject): Quotation[] {
    if (this.copies.values.length === 0) return [];
    return this.copiesIn(text).filter((copy) => !this.namesOf(document).includes(copy.text));
  }

  /** A chart may copy a value that it has looked up anywhere, even into a name. A short one counts if it is quoted. */
  private lookedUpIn(text: string, { rendering }: MessageContext["manifest"]): Quotation[] {
    const objects = rendering?.helm?.lookedUp;
    const quotations = objects ? this.lookedUpValues(objects).quotationsIn(text) : [];
    return quotations.filter((one) => one.text.length >= MIN_COPY_LENGTH || text.charAt(one.start - 1) === '"');
  }

  private partialValuesIn({ values }: ValueIndex, text: string, document: JsonObject): Quotation[] {
    const words = [...text.matchAll(LONG_WORD)].map(({ 0: word, index }) => ({ start: index, text: word }));
    const labels = [...keysIn(document), ...namesIn(document)];
    return words.filter(
      ({ text: word }) => !labels.includes(word) && values.some((value) => !isManifest(value) && value.includes(word)),
    );
  }
}

/** Hides the object's own Secret values in a message, since a policy may quote the value that it denies. */
export function messageWithoutSecrets({ message, manifest }: MessageContext & { readonly message: string }): string {
  return new Secrets([]).hide(message, { manifest });
}

/** Hides values in the message of another program, which may quote them in any form. */
export function withoutValues(text: string, values: readonly string[]): string {
  const onOneLine = values.map((value) => value.replace(/\s+/g, " "));
  const forms = quotableFormsOf({ data: [...values, ...onOneLine] }).filter(({ length }) => length >= MIN_COPY_LENGTH);
  return withHidden(text, new ValueIndex(forms).quotationsIn(text));
}

function valuesIn(documents: readonly JsonObject[]): ValueIndex | undefined {
  const secrets = documents.flatMap(secretsIn);
  return secrets.length > 0 ? new ValueIndex(secrets.flatMap(quotableFormsOf)) : undefined;
}

function kindAndName(document: JsonObject): string {
  return JSON.stringify([document.kind, stringAt(document, "metadata", "name")]);
}

const QUOTED = /"(?:[^"\\]|\\.)*"/g;
const PLAIN_WORDS = /^[a-z][\w -]*$/i;
const ENDS_IN_VALUE_OF_KEY = /[:=][^\s:=]*$/;

/** A value may happen to equal words of a message, such as "base64". To hide them would give the value away. */
function isUnquotedWording(text: string, { start, text: quoted }: Quotation): boolean {
  const before = text.slice(0, start).replace(QUOTED, "");
  const isInQuotes = before.includes('"');
  return PLAIN_WORDS.test(quoted) && !isInQuotes && !ENDS_IN_VALUE_OF_KEY.test(before);
}

/** In JSON and flow style, a brace can end one object, and another may follow at any indentation. */
function mayLeaveObject(line: string, previous = ""): boolean {
  return previous.includes("}") || (line.includes("}") && line.indexOf("}") < line.lastIndexOf("{"));
}

/** Recognizes the last-applied annotation, most of whose words are not secret. */
function isManifest(value: string): boolean {
  return value.startsWith("{") && value.includes("apiVersion");
}

function namesIn(value: Json): string[] {
  if (isJsonArray(value)) return value.flatMap(namesIn);
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([key, part]) => {
    if (key === "data" || key === "stringData") return [];
    return NAMING_KEY.test(key) ? stringsIn(part) : namesIn(part);
  });
}

function keysIn(value: Json): string[] {
  return isJsonObject(value) ? [...Object.keys(value), ...Object.values(value).flatMap(keysIn)] : [];
}

/** Quotations that overlap are hidden as one. */
function withHidden(text: string, quotations: Quotation[]): string {
  let [result, end] = ["", 0];
  for (const { start, text: quoted } of quotations.sort((a, b) => a.start - b.start)) {
    if (start >= end) result += text.slice(end, start) + HIDDEN;
    end = Math.max(end, start + quoted.length);
  }
  return result + text.slice(end);
}
