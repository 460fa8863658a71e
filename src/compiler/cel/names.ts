// Names for variables. A value that the author did not name is named after the fields and variables that it comes from.
import { analysis, isConstant, type Local, partsOf, stringIn, type Term } from "./terms";

/** A given name, or a function that proposes names from the value's subjects. The best name comes first. */
export type Name = string | ((subjects: readonly string[]) => readonly string[]);

const KEYWORDS: ReadonlySet<string> = new Set(
  "as break const continue else false for function if import in let loop namespace null package return true var void while".split(
    " ",
  ),
);

/** A macro variable must not hide the API server's variables, or the name of a type or a library. */
const GLOBALS: ReadonlySet<string> = new Set(
  (
    "authorizer namespaceObject object oldObject params request variables " +
    "bool bytes double dyn int list map null_type string type uint cel cidr format ip lists math net optional sets strings"
  ).split(" "),
);

const MAX_SUBJECTS = 8;

const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Turns a name or a key such as "example.com/gpu-count" into an identifier such as `gpuCount`. */
function identifierFrom(text: string): string {
  if (/^[A-Z][A-Z\d_]+$/.test(text)) return text;
  const words = text.replace(/^.*\/(?=[a-z])/is, "").match(/[a-z][a-z\d]*/gi) ?? [];
  return words
    .map(capitalized)
    .join("")
    .replace(/^[A-Z](?![A-Z])/, (initial) => initial.toLowerCase());
}

/** CONSTANT_CASE becomes camelCase, so that the name can be part of another. */
const asWord = (name: string): string => (/[a-z]/.test(name) ? name : identifierFrom(name.toLowerCase()));

function compound(first: string, second: string): string {
  return asWord(first) + capitalized(asWord(second));
}

function singular(name: string): string {
  const word = asWord(name).replace(/^all([A-Z])/, (_, initial: string) => initial.toLowerCase());
  if (/(ss|sh|ch|x|tus|lias)es$/.test(word)) return word.slice(0, -"es".length);
  return /..[^su]s$/.test(word) ? word.replace(/ies$/, "y").replace(/s$/, "") : word;
}

/** The parts of a term, with the one that says most about its value first. */
function byRelevance(term: Term): readonly Term[] {
  if (term.kind === "logical") return term.parts.toReversed();
  if (term.kind === "macro" && term.name !== "filter" && term.type !== "list<dyn>")
    return [...term.parts.slice(1), term.parts[0]];
  if (term.kind !== "conditional" || isConstant(term.parts[2], "")) return partsOf(term);
  return [...term.parts.slice(1), term.parts[0]];
}

/** The names of the fields and variables that a term is computed from, the most telling first. */
const subjectsOf: (term: Term) => readonly string[] = analysis((term) => {
  if (term.kind === "local") return term.local.subjects;
  if (term.kind === "variable") return term.variable.subjects;
  if (term.kind === "global") return term.name === "oldObject" ? ["old"] : [];
  const key = term.kind === "select" ? identifierFrom(stringIn(term.parts[1]) ?? "") : "";
  return [...new Set([key, ...byRelevance(term).flatMap(subjectsOf)])].filter(Boolean).slice(0, MAX_SUBJECTS);
});

/** A name, and for when that is taken, the name qualified by each subject. */
function qualified(name: string, subjects: readonly string[]): string[] {
  const isNew = (subject: string): boolean => !name.toLowerCase().includes(singular(subject).toLowerCase());
  return [name, ...subjects.filter(isNew).map((subject) => compound(subject, name))];
}

export const UNUSED = "_";

/** Names a value after its subject, as in `memory`, or where that is taken, as in `memoryEstimate`. */
export function derived(role: string): Name {
  return ([subject, ...others]) =>
    subject === undefined
      ? [role]
      : [...qualified(subject, others.slice(0, 1)), compound(subject, role), ...qualified(subject, others)];
}

/** Names a value by its subject and its role, as in `imageDenials`. */
export function described(role: string): Name {
  return (subjects) => {
    const stems = subjects.map(singular);
    const pairs = qualified(stems[0] ?? role, stems).slice(1);
    return [...[...stems, ...pairs].map((stem) => compound(stem, role)), role];
  };
}

/** Names a list in the plural, which leaves the singular for its items. */
export const ITEMS: Name = ([subject = "item", ...others]) =>
  qualified(singular(subject) === asWord(subject) && !subject.endsWith("s") ? `${subject}s` : subject, others);

/** Names an item after its list, as in `container`. */
export const ITEM: Name = ([subject = "items", ...others]) => {
  const item = singular(subject);
  return [...qualified(item, others), compound("other", item)];
};

export const INDEX: Name = ([subject, ...others]) => {
  const index = subject === undefined ? "index" : compound(singular(subject), "index");
  return [index, ...others.map((other) => compound(singular(other), "index")), compound("other", index)];
};

/** Names a key after its map, as in `labelKey`. */
export const KEY: Name = described("key");

/** The names to try for something that holds `value`, or that ranges over it. */
export function namingFor(name: Name, value: Term): Local {
  const subjects = subjectsOf(value);
  if (typeof name !== "string") return { names: name(subjects), subjects };
  const given = identifierFrom(name);
  if (given === "") return namingFor(derived("value"), value);
  return {
    names: [...qualified(given, subjects), compound("other", given)],
    subjects: [given, ...subjects].slice(0, MAX_SUBJECTS),
  };
}

/** The first of the names that is allowed and free. A number is the last resort. */
export function firstFree(names: readonly string[], scope: "policy" | "macro", taken: ReadonlySet<string>): string {
  const isReserved = (name: string): boolean => KEYWORDS.has(name) || (scope === "macro" && GLOBALS.has(name));
  const allowed = [
    ...names.filter((name) => !isReserved(name)),
    ...names.filter(isReserved).map((name) => compound("the", name)),
  ];
  const [stem = "value"] = allowed;
  let name = allowed.find((one) => !taken.has(one)) ?? stem;
  for (let suffix = 2; taken.has(name); suffix++) name = `${stem}${suffix}`;
  return name;
}
