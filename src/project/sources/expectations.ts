// Reads and writes the "# expect:" lines of a fixture file, and reads its "# kubernetes:" lines.
import { isDeepStrictEqual } from "node:util";
import { parseManifests } from "../../manifests";
import { type Manifest, placeOfManifest } from "../../manifests/manifest";
import type { FixtureCase } from "../../model/fixture";
import { UserError } from "../../support/errors";

const EXPECTATION = /^\s*# expect: (.*)(?:\r?\n)?$/;

const VERSION_BOUND = /^\s*# kubernetes: (>=|<) ?1\.(\d+)\s*$/;

/** A comment ends with its line, and YAML allows no other control character than a tab. */
const NOT_IN_A_COMMENT = /[^\P{Cc}\t]|[\p{Zl}\p{Zp}\ufeff\ufffe\uffff]/u;

const messageIn = (line: string): string | undefined => EXPECTATION.exec(line)?.[1];
const messagesIn = (lines: readonly string[]): string[] => lines.flatMap((line) => messageIn(line) ?? []);

/** For each manifest, the lines that lie above its first key and belong to no earlier manifest. Then the rest. */
function sectionsOf(text: string, manifests: readonly Manifest[]): string[][] {
  const lines = text.split(/(?<=\n)/);
  const starts = [0, ...manifests.map((manifest) => manifest.locate([]).line - 1)];
  return starts.map((start, at) => lines.slice(start, starts[at + 1]));
}

/** An "# expect:" comment belongs to the first manifest of the file that starts after it. */
export function casesOf(manifests: readonly Manifest[]): FixtureCase[] {
  const last = manifests.at(-1);
  if (last === undefined) return [];
  const sections = sectionsOf(last.source.text, manifests);
  const expectations = sections.map(messagesIn);
  if (expectations.at(-1)?.length !== 0) {
    throw new UserError(`${placeOfManifest(last)}: an "# expect:" line must come above the first key of its document`);
  }
  return manifests.map((manifest, at) => ({
    manifest,
    expected: expectations[at] ?? [],
    ...boundsIn(sections[at] ?? []),
  }));
}

function boundsIn(lines: readonly string[]): Pick<FixtureCase, "since" | "before"> {
  const bounds = lines.map((line) => VERSION_BOUND.exec(line)).filter((match) => match !== null);
  return Object.fromEntries(
    bounds.map(([, operator, minor]) => [operator === "<" ? "before" : "since", Number(minor)]),
  );
}

export function canBeExpected(message: string): boolean {
  return !NOT_IN_A_COMMENT.test(message);
}

/**
 * Changes only "# expect:" lines, so that `text` has these cases, which are all those of its file. Returns undefined if
 * that cannot be done, as when two documents start on one line.
 */
export function withExpectations(text: string, cases: readonly FixtureCase[]): string | undefined {
  const sections = sectionsOf(
    text,
    cases.map(({ manifest }) => manifest),
  );
  const lineEnd = /\r?\n/.exec(text)?.[0] ?? "\n";
  const lines = sections.flatMap((section, at) => {
    const indent = /^ */.exec(sections[at + 1]?.[0] ?? "")?.[0] ?? "";
    return updatedSection(section, cases[at]?.expected ?? [], (message) => `${indent}# expect: ${message}${lineEnd}`);
  });
  const updated = lines.join("");
  const meaningOf = (all: readonly FixtureCase[]): unknown =>
    all.map(({ manifest, expected }) => [JSON.stringify(manifest.document), [...new Set(expected)].sort()]);
  const reread = casesOf(parseManifests({ name: "", text: updated }).manifests);
  return isDeepStrictEqual(meaningOf(reread), meaningOf(cases)) ? updated : undefined;
}

/** Lines that still hold stay where they are. New ones follow the last old one, or else end the section. */
function updatedSection(
  lines: readonly string[],
  messages: readonly string[],
  lineFor: (message: string) => string,
): string[] {
  const written = messagesIn(lines);
  const added = messages.filter((message) => !written.includes(message)).map(lineFor);
  const end = written.length > 0 ? lines.findLastIndex((line) => messageIn(line) !== undefined) + 1 : lines.length;
  const kept = lines.slice(0, end).filter((line) => messagesIn([line]).every((message) => messages.includes(message)));
  return [...kept, ...added, ...lines.slice(end)];
}
