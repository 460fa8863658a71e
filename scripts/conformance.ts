// Usage: npm run conformance -- FOLDER [--except] [SUITE]...
// Holds the product to a real API server, and to public data that the repository does not contain.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { reasonOf } from "../src/toolchain/failure";
import { authorPolicies } from "./conformance/author-policies";
import { authorizationSuite } from "./conformance/authorization";
import { badInput } from "./conformance/bad-input";
import { cel } from "./conformance/cel";
import { corpusCheck } from "./conformance/corpus-check";
import { corpusDefaults } from "./conformance/corpus-defaults";
import { corpusParity } from "./conformance/corpus-parity";
import { corpusVerdicts } from "./conformance/corpus-verdicts";
import { customResources } from "./conformance/custom-resources";
import { differential } from "./conformance/differential";
import { gatekeeperLibrary } from "./conformance/gatekeeper-library";
import { install } from "./conformance/install";
import { operations } from "./conformance/operations";
import { podSecurity } from "./conformance/pod-security";
import { quotaSuite } from "./conformance/quota";
import type { Outcome, Suite } from "./conformance/suite";
import { tutorial } from "./conformance/tutorial";
import { validationFixtures } from "./conformance/validation-fixtures";
import { watch } from "./conformance/watch";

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
