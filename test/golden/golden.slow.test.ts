// After a change to the compiler, run `UPDATE_GOLDEN=1 npx jest test/golden` and review the difference in the output.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { regoComplaints } from "../../scripts/lint-rego/linters";
import { requireEngines } from "../../src/commands/parity";
import { batchOf, compareOnServer, LENIENT_SERVER } from "../../src/engines/apiserver";
import { compareOnFixtures } from "../../src/engines/parity/comparisons";
import { conftestModules } from "../../src/targets/conftest";
import { vapOutput } from "../../src/targets/vap";
import { withApiServer } from "../../src/toolchain/test-server";
import { scenarioOf } from "../support/author-scenario";
import { folderWith } from "../support/folders";
import { flagSetting } from "../support/settings";
import { compileGolden, folderOf, GOLDEN_IDS, regoOf } from "./programs";

const MAX_REGO_LINES_PER_SOURCE_LINE = 2.5;
const MAX_LINE_LENGTH = 120;

let scenarios;
const instanceOf = (id) => scenarios.find(({ instance }) => instance.policy.id === id).instance;
const linesIn = (text) => text.trimEnd().split("\n");

beforeAll(() => {
  scenarios = compileGolden().policies.map((policy) => scenarioOf(policy, folderOf(policy.id)));
});

/** Undefined stands for a file that must not exist. */
function expectGolden(file, text) {
  if (flagSetting("UPDATE_GOLDEN")) {
    if (text === undefined) rmSync(file, { force: true });
    else writeFileSync(file, text);
  }
  expect(text).toBe(existsSync(file) ? readFileSync(file, "utf8") : undefined);
}

describe.each(GOLDEN_IDS)("%s", (id) => {
  test("compiles to the Rego beside it", () => {
    expectGolden(join(folderOf(id), "policy.rego"), regoOf(instanceOf(id)));
  });

  test("compiles to the admission policy beside it, if CEL can express it", () => {
    expectGolden(join(folderOf(id), "admission-policy.yaml"), vapOutput([instanceOf(id)]).files.get(`${id}.yaml`));
  });

  test("stays within its budget of Rego lines", () => {
    const sources = readdirSync(folderOf(id)).filter((file) => file.endsWith(".ts"));
    const source = sources.flatMap((file) => linesIn(readFileSync(join(folderOf(id), file), "utf8")));
    const rego = linesIn(regoOf(instanceOf(id)));
    expect(rego.length).toBeLessThanOrEqual(MAX_REGO_LINES_PER_SOURCE_LINE * source.length);
    expect(rego.filter((line) => line.length > MAX_LINE_LENGTH)).toEqual([]);
  });
});

test("the Rego gives the expected findings on every engine", async () => {
  const comparisons = await compareOnFixtures(await requireEngines(console.error), scenarios);
  expect(comparisons).toHaveLength(scenarios.flatMap(({ cases }) => cases).length);
  expect(comparisons.flatMap(({ mismatches }) => mismatches)).toEqual([]);
});

test("the linters accept the Rego", async () => {
  const modules = conftestModules(GOLDEN_IDS.map(instanceOf));
  expect(await regoComplaints(folderWith(Object.fromEntries(modules)))).toEqual([]);
});

test("the CEL gives the findings of the TypeScript on an API server", async () => {
  const { mismatches, refused, findings, obstacles } = await withApiServer(
    (server) => compareOnServer(server, scenarios.map(batchOf)),
    LENIENT_SERVER,
  );
  expect([...mismatches, ...refused]).toEqual([]);
  const denying = new Set(findings.map(({ instance }) => instance.policy.id));
  expect(GOLDEN_IDS.filter((id) => !denying.has(id) && !obstacles.has(id))).toEqual([]);
});
