// Usage: npm run conformance -- [FOLDER] [--except] [SUITE]...
// Runs Jest's conformance and differential projects, and names what they skipped. FOLDER holds the public data.
import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { runCLI } from "jest";
import { packageRoot } from "../src/support/package-root";

const EXTENSION = ".test.ts";

/** Each suite's file, by its name. */
const SUITES = new Map(
  [
    ...readdirSync(join(packageRoot, "test", "conformance")).map((file) => join("conformance", file)),
    join("differential", `differential${EXTENSION}`),
  ]
    .filter((file) => file.endsWith(EXTENSION))
    .map((file) => [basename(file, EXTENSION), join(packageRoot, "test", file)]),
);

async function runSuites(files: string[]): Promise<void> {
  const { results } = await runCLI({ $0: "jest", _: files, runTestsByPath: true }, [packageRoot]);
  const skipped = results.testResults.flatMap(({ testFilePath, testResults }) =>
    testResults
      .filter(({ status }) => status === "pending")
      .map(({ fullName }) => `  ${basename(testFilePath, EXTENSION)}: ${fullName}`),
  );
  if (skipped.length > 0)
    console.log(["Skipped, for lack of the public data or of gator:", ...skipped.sort()].join("\n"));
  process.exitCode = results.success ? 0 : 1;
}

const args = process.argv.slice(2);
const [first = "--except"] = args;
const folder = first === "--except" || SUITES.has(first) ? undefined : args.shift();
const isExcept = args.length === 0 || args[0] === "--except";
const names = args.slice(isExcept ? 1 : 0);
const files = [...SUITES].filter(([name]) => names.includes(name) !== isExcept).map(([, file]) => file);

if ((folder !== undefined && !existsSync(folder)) || !names.every((name) => SUITES.has(name)) || files.length === 0) {
  console.error(`Usage: npm run conformance -- [FOLDER] [--except] [${[...SUITES.keys()].join(" | ")}]...`);
  process.exitCode = 2;
} else {
  if (folder !== undefined) process.env.PUBLIC_DATA = resolve(folder);
  void runSuites(files);
}
