import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script, createContext } from "node:vm";
import ts from "typescript";
import { PatternSampler } from "../../../src/commands/parity/fuzz/patterns";
import { Random } from "../../../src/commands/parity/fuzz/random";
import { packageRoot } from "../../../src/support/package-root";
import { type Outcome, unless } from "../suite";

const FOLDERS = ["policies-src", "src/sdk"];
/** At this length a linear search takes a millisecond, and a quadratic one many times the cap. */
const LENGTH = 300_000;
const CPU_CAP_IN_SECONDS = 3;
const SAMPLES = 3;
const MAX_PLACES = 12;
/** It only ever sees a text that is already known to be a duration, where each try succeeds. */
const GUARDED = String.raw`/(\d*)\.?(\d*)([a-zµμ]+)/g`;

const context = createContext();
const search = new Script("text.search(pattern)");

/** Each literal pattern of the library and the SDK searches long texts that are made of its own matches. */
export function pumpPatterns(): Outcome {
  const literals = new Set(FOLDERS.flatMap(literalsIn).filter((literal) => literal !== GUARDED));
  const sampler = new PatternSampler(new Random(1, "pump"));
  const runaways = [...literals].filter((literal) => {
    const end = literal.lastIndexOf("/");
    const pattern = new RegExp(literal.slice(1, end), literal.slice(end + 1));
    const samples = Array.from({ length: SAMPLES }, () => sampler.matching(pattern.source) ?? "");
    return runsAway(pattern, pumped(samples));
  });
  return {
    report: [`Patterns that stay quick on long hostile texts: ${literals.size - runaways.length} of ${literals.size}`],
    failures: [...unless(literals.size > 0, "no pattern was found"), ...runaways.map((one) => `${one} runs away`)],
  };
}

function runsAway(pattern: RegExp, texts: Iterable<string>): boolean {
  const started = process.cpuUsage();
  for (const text of texts) {
    for (let isDone = false; !isDone;) {
      if (process.cpuUsage(started).user > CPU_CAP_IN_SECONDS * 1e6) return true;
      try {
        search.runInContext(Object.assign(context, { pattern, text }), { timeout: 1000 });
        isDone = true;
      } catch {
        // Time on the clock may have gone to other processes.
      }
    }
  }
  return false;
}

/** A sample's start, then one or two of its characters, or all of it, over and over, and then what spoils the match. */
function* pumped(samples: readonly string[]): Generator<string> {
  const parts = new Map<string, readonly [string, string]>();
  for (const sample of samples) {
    parts.set(sample, ["", sample]);
    for (let at = 0; at < Math.min(sample.length, MAX_PLACES); at++) {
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
