import { join } from "node:path";
import { scaffold } from "../../../src/commands/init";
import { environmentOf } from "../../../src/commands/init/environment";
import { formatTestResult, hasPassed } from "../../../src/commands/test/report";
import { runFixtures } from "../../../src/commands/test";
import { policiesToTest } from "../../../src/commands/test/selection";
import { requireEngines, installedEngines } from "../../../src/commands/parity";
import { conftestModules } from "../../../src/targets/conftest";
import { testPolicies } from "../../../src/commands/test/api";
import { folderWith } from "../../support/folders";
import { deployment, replicaLimitSource } from "../../support/policy-samples";

const project = folderWith({
  "gatewright.yaml": "version: 1\npolicies: [{ id: bare }, { id: leak }, { id: wrong }]",
  "rules/bare.ts": replicaLimitSource("bare"),
  "rules/idle/policy.ts": replicaLimitSource("idle"),
  "rules/idle/fixtures/allowed.yaml": `${deployment("few", 1)}---\n${deployment("typo", 9).replace("apps/", "app/")}---
{ apiVersion: admission.k8s.io/v1, kind: AdmissionReview, request: { operation: DELETE, oldObject: { apiVersion: apps/v1, kind: Deployment } } }`,
  "rules/wrong/policy.ts": replicaLimitSource("wrong"),
  "rules/wrong/fixtures/denied.yaml": `# expect: too many\u001b[2J\n${deployment("many", 4)}`,
  "rules/leak/policy.ts": `import { definePolicy } from "gatewright";
export default definePolicy({ id: "leak", description: "", match: "Secret", check(secret, { deny }) {
  if (secret.stringData?.token) deny(\`change \${secret.stringData.token}\`);
} });`,
  "rules/leak/fixtures/allowed.yaml":
    "{ apiVersion: v1, kind: Secret, metadata: { name: s }, stringData: { token: hunter2 } }",
  "own.yaml": "version: 1\npresets: [recommended, own]",
  "no-rules/notes.txt": "",
});
const options = { config: join(project, "gatewright.yaml"), policies: join(project, "rules") };
const textOf = (result) => formatTestResult(result, { colour: false }).replace(/\S*gatewright test \w+\//g, "");

let selection;
let result;
beforeAll(async () => {
  selection = policiesToTest(options);
  const altered = (instances) =>
    new Map([...conftestModules(instances)].map(([path, text]) => [path, text.replace("many replicas", "much")]));
  const engineSet = await requireEngines(console.error, altered);
  result = await runFixtures(selection, { ...engineSet, gatekeeperEvaluators: () => [] });
});

test("a failure shows what was expected and each distinct result, with control characters escaped", () => {
  expect(textOf(result)).toContain(`failed[wrong]: Deployment many
  rules/wrong/fixtures/denied.yaml:2
  expected                      'too many\\u001b[2J'
  found by typescript           'too many replicas'
  found by wasm, opa, conftest  'too much'
  note: the engines disagree`);
});

test("a Secret's value is not shown", () => {
  expect(textOf(result)).toContain("  expected  no finding\n  found     'change [hidden]'\n");
  expect(JSON.stringify(result)).not.toContain("hunter2");
});

test("a policy that is off is tested, and both that and an unreached denial are reported", () => {
  expect(result.policies[1]).toMatchObject({ id: "idle", off: true, failures: [], unreached: [{ line: 14 }] });
  expect(textOf(result)).toMatch(
    /^unreached\[idle].*\n {2}rules\/idle\/policy.ts:14\n[^]*^off\[idle][^]*^FAIL {2}idle/m,
  );
  expect(textOf(result)).toMatch(/\n4 of 4 policies failed; 2 deny sites not reached; 1 switched off\.\n$/);
});

test("an allowed fixture that the policy does not match is named", () => {
  expect(textOf(result).match(/\S+(?= has a kind or an operation that)/g)).toEqual([
    "rules/idle/fixtures/allowed.yaml:11",
    "rules/idle/fixtures/allowed.yaml:21",
  ]);
});

test("a policy that denies no fixture fails, but not one with a further denial that is unreached", () => {
  const idle = result.policies[1];
  expect(textOf(result)).toMatch(
    /^untested\[idle]: no fixture shows that it denies.*\n.*\n.* rules\/idle\/fixtures\/denied.yaml$/m,
  );
  expect([hasPassed(idle), hasPassed({ ...idle, denySites: 2 })]).toEqual([false, true]);
});

test("a pass is qualified if an engine left out every fixture, and a refusal is quoted", async () => {
  const wrong = { ...selection, policies: selection.policies.filter(({ id }) => id === "wrong") };
  const skipping = {
    name: "gator",
    evaluate: async (requests) => requests.map(() => ({ findings: [], skipped: [{ policy: "wrong", reason: "no" }] })),
  };
  const engineSet = { missing: [], mainEvaluators: async () => [], gatekeeperEvaluators: () => [skipping] };
  const skipped = await runFixtures(wrong, engineSet);
  expect(textOf(skipped)).toMatch(/^pass {2}wrong .*, but not tested on gator$[^]*passed; 1 left out by an engine/m);
  expect(textOf(result)).not.toContain("not tested on");

  const refused = [{ file: "denied.yaml", line: 2, message: "spec.selector: Required value" }];
  const policies = [{ ...skipped.policies[0], refused }];
  expect(textOf({ ...skipped, policies })).toContain("denied.yaml:2: spec.selector: Required value\n");
});

test("a policy with no fixtures fails, though no engine ran", async () => {
  const bare = await runFixtures({ ...selection, policies: selection.policies.slice(0, 1) }, installedEngines());
  expect(bare).toMatchObject({ passed: false, engines: [] });
  expect(textOf(bare)).toContain("help: move it to rules/bare/policy.ts");
});

test.each([
  [{ policies: join(project, "no-rules") }, "holds no policy"],
  [{ config: join(project, "own.yaml"), only: ["own"] }, 'the preset "own" finds no policy'],
  [{ only: ["server-rbac"] }, "no policy to test"],
])("nothing to test is an error (%#)", (choice, complaint) => {
  expect(() => policiesToTest(choice)).toThrow(complaint);
});

describe("testPolicies", () => {
  const { env } = process;
  beforeAll(() => {
    process.env = { GATEWRIGHT_CACHE: join(project, "cache") };
  });
  afterAll(() => {
    process.env = env;
  });

  test("passes a new project with no program at hand, and says what did not run", () => {
    const cwd = folderWith();
    scaffold(cwd, environmentOf(cwd));
    expect(testPolicies({ cwd })).toMatchObject({
      passed: true,
      engines: ["typescript", "cel"],
      notRun: expect.arrayContaining([{ engine: "wasm", reason: expect.stringContaining("opa is not installed") }]),
      policies: [{ id: "memory-ceiling", off: false, fixtures: 2, unreached: [] }],
    });
  });

  test("throws the report of a failure", () => {
    expect(() => testPolicies({ cwd: project, policies: "rules", only: ["wrong"] })).toThrow(
      /^failed\[wrong]: Deployment many\n {2}rules\/wrong\/fixtures\/denied.yaml:2$/m,
    );
  });

  test("throws where there is no policy", () => {
    expect(() => testPolicies({ cwd: folderWith() })).toThrow(/could not run[^]*no policy in policies-src/);
  });
});
