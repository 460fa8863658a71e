// Usage: npm run conformance -- FOLDER [--except] [SUITE]...
// Holds the product to a real API server, and to public data that the repository does not contain.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { reasonOf } from "../../src/support/errors";
import { authorPolicies } from "./author-policies";
import { authorizationSuite } from "./authorization";
import { badInput } from "./bad-input";
import { cel } from "./cel";
import { corpusCheck } from "./corpus-check";
import { corpusDefaults } from "./corpus-defaults";
import { corpusParity } from "./corpus-parity";
import { corpusVerdicts } from "./corpus-verdicts";
import { customResources } from "./custom-resources";
import { differential } from "./differential";
import { gatekeeperLibrary } from "./gatekeeper-library";
import { install } from "./install";
import { operations } from "./operations";
import { podSecurity } from "./pod-security";
import { quotaSuite } from "./quota";
import type { Outcome, Suite } from "./suite";
import { tutorial } from "./tutorial";
import { validationFixtures } from "./validation-fixtures";
import { watch } from "./watch";

const SUITES: Readonly<Record<string, Suite>> = {
  "corpus-parity": corpusParity,
  "corpus-check": corpusCheck,
  "corpus-verdicts": corpusVerdicts,
  "corpus-defaults": corpusDefaults,
  "author-policies": authorPolicies,
  "custom-resources": customResources,
  "gatekeeper-library": gatekeeperLibrary,
  "pod-security": podSecurity,
  authorization: authorizationSuite,
  quota: quotaSuite,
  "validation-fixtures": validationFixtures,
  "bad-input": badInput,
  differential,
  operations,
  tutorial,
  watch,
  cel,
  install,
};

async function runSuites(folder: string, names: readonly string[]): Promise<number> {
  let failed = 0;
  for (const [name, suite] of Object.entries(SUITES)) {
    if (!names.includes(name)) continue;
    console.log(`== ${name}`);
    const started = Date.now();
    const { report, failures } = await suite(folder).catch((error: unknown): Outcome => ({
      report: [],
      failures: [reasonOf(error)],
    }));
    console.log(
      [
        ...report,
        ...failures.map((failure) => `FAILED: ${failure}`),
        `(${Math.round((Date.now() - started) / 1000)} s)`,
        "",
      ].join("\n"),
    );
    if (failures.length > 0) failed++;
  }
  console.log(failed === 0 ? "Every suite passed." : `Suites that failed: ${failed}`);
  return failed === 0 ? 0 : 1;
}

const [folder, ...rest] = process.argv.slice(2);
const leavesOut = rest.length === 0 || rest[0] === "--except";
const names = rest.slice(leavesOut ? 1 : 0);
if (folder === undefined || !existsSync(folder) || !names.every((name) => Object.hasOwn(SUITES, name))) {
  console.error(`Usage: npm run conformance -- FOLDER [--except] [${Object.keys(SUITES).join(" | ")}]...`);
  process.exitCode = 2;
} else {
  const chosen = Object.keys(SUITES).filter((name) => names.includes(name) !== leavesOut);
  void runSuites(resolve(folder), chosen).then((status) => (process.exitCode = status));
}
