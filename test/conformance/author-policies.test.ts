import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "@jest/globals";
import { requireEngines } from "../../src/commands/parity";
import { compareOnFixtures } from "../../src/engines/parity/comparisons";
import { spanLocation } from "../../src/model/span";
import { compileFiles } from "../../src/project/sources/compile";
import { scenarioOf } from "../support/author-scenario";
import { publicData, testWithPublicData } from "../support/public-data";
import { expectParity } from "./support/parity";

const FOLDERS = ["author-policies", "author-policies-2"];
const POLICY_COUNT = 33;

// These policies were written with no knowledge of the compiler.
testWithPublicData("each policy compiles as written, and gives the findings of plain Node", async () => {
  // Diagnostics name a file by its real path.
  const roots = FOLDERS.map((folder) => realpathSync(join(publicData, folder)));
  const files = roots.flatMap((root) => readdirSync(root).map((id) => join(root, id, "policy.ts"))).filter(existsSync);
  const { policies, diagnostics } = compileFiles(files, roots);

  const errors = diagnostics.filter(({ severity }) => severity === "error");
  expect(errors.map(({ span, code, message }) => `${spanLocation(span)}: [${code}] ${message}`)).toEqual([]);
  expect(policies).toHaveLength(POLICY_COUNT);

  const engines = await requireEngines(console.error);
  const scenarios = policies.map((policy) => scenarioOf(policy, dirname(policy.span.file)));
  expectParity({
    comparisons: await compareOnFixtures(engines, scenarios),
    policies: policies.length,
    missingEngines: engines.missing,
    withoutFixtures: [],
    skipped: [],
  });
});
