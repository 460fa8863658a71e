import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script, createContext } from "node:vm";
import { expect } from "@jest/globals";
import ts from "typescript";
import { PatternSampler } from "../../../src/commands/parity/fuzz/patterns";
import { Random } from "../../../src/commands/parity/fuzz/random";
import { packageRoot } from "../../../src/support/package-root";
import { printFigures } from "../../support/figures";

const FOLDERS = ["policies-src", "src/sdk"];
/** At this length a linear search takes a millisecond, and a quadratic one many times the cap. */
const LENGTH = 300_000;
const CPU_CAP_IN_SECONDS = 3;
const SAMPLES = 3;
const MAX_OFFSETS = 12;
/** This pattern only gets strings that are known to be durations, so it never backtracks. */
const GUARDED = String.raw`/(\d*)\.?(\d*)([a-zµμ]+)/g`;

const context = createContext();
const search = new Script("text.search(pattern)");

/** Each literal pattern of the library and the SDK searches long strings that are built from its own matches. */
export function expectNoSlowPatterns(): void {
  const literals = new Set(FOLDERS.flatMap(literalsIn).filter((literal) => literal !== GUARDED));
  const sampler = new PatternSampler(new Random(1, "pump"));
  const slow = [...literals].filter((literal) => {
    const end = literal.lastIndexOf("/");
    const pattern = new RegExp(literal.slice(1, end), literal.slice(end + 1));
    const samples = Array.from({ length: SAMPLES }, () => sampler.matching(pattern.source) ?? "");
    return isTooSlow(pattern, longStringsFrom(samples));
  });
  printFigures(`${literals.size - slow.length} of ${literals.size}`);
  expect(literals.size).toBeGreaterThan(0);
  expect(slow).toEqual([]);
}

function isTooSlow(pattern: RegExp, texts: Iterable<string>): boolean {
  const started = process.cpuUsage();
  for (const text of texts) {
    for (let isDone = false; !isDone;) {
      if (process.cpuUsage(started).user > CPU_CAP_IN_SECONDS * 1e6) return true;
      try {
        search.runInContext(Object.assign(context, { pattern, text }), { timeout: 1000 });
        isDone = true;
      } catch {
        // The timeout measures wall time, which other processes may have used. Only CPU time counts.
      }
    }
  }
  return false;
}

/** Each string is a prefix of a sample, then a part of it repeated many times, then characters that fail the match. */
function* longStringsFrom(samples: readonly string[]): Generator<string> {
  const parts = new Map<string, readonly [string, string]>();
  for (const sample of samples) {
    parts.set(sample, ["", sample]);
    for (let at = 0; at < Math.min(sample.length, MAX_OFFSETS); at++) {
      for (const end of [at + 1, at + 2])
        parts.set(`${at} ${sample.slice(0, end)}`, [sample.slice(0, at), sample.slice(at, end)]);
    }
  }
  for (const [start, part] of parts.values()) yield `${start.padEnd(LENGTH, part)}\0 \n`;
}

function literalsIn(folder: string): string[] {
  const literals: string[] = [];
  const collect = (node: ts.Node): void => {
    if (ts.isRegularExpressionLiteral(node)) literals.push(node.text);
    ts.forEachChild(node, collect);
  };
  for (const name of readdirSync(join(packageRoot, folder), { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".ts")) continue;
    collect(ts.createSourceFile(name, readFileSync(join(packageRoot, folder, name), "utf8"), ts.ScriptTarget.Latest));
  }
  return literals;
}
