import { gatewright } from "../../scripts/command-line";
import { folderWith } from "../support/folders";
import { deployment, namespace, replicaLimitSource } from "../support/policy-samples";

const project = folderWith({
  "policies-src/limit.ts": replicaLimitSource(),
  "rules/advice/policy.ts": replicaLimitSource("advice", "warn"),
  "rules/advice/fixtures/allowed.yaml": deployment("many", 4),
  "many.yaml": deployment("many", 4),
  "shop.yaml": namespace("shop", "large"),
  "unreadable.yaml": "kind: [",
  "empty/notes.txt": "",
  "wrong.yaml": "version: 1\npreset: [gpu]",
});
const run = (line) => gatewright(line.split(" ").filter(Boolean), project);

test("with no configuration, check runs the user's policies beside the recommended ones", async () => {
  const { status, stdout, stderr } = await run("check many.yaml --format json");
  expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
  const { findings, summary } = JSON.parse(stdout);
  expect(findings).toContainEqual(expect.objectContaining({ policy: "replica-limit", file: "many.yaml", line: 6 }));
  expect(summary.policies).toBeGreaterThan(1);
});

test("--engine wasm prints the same report as the TypeScript", async () => {
  const line = "check many.yaml --only replica-limit,pss-run-as-non-root --format json --no-defaults";
  const [own, wasm] = [await run(line), await run(`${line} --engine wasm`)];
  expect(own).toMatchObject({ status: 1, stderr: "", stdout: expect.stringContaining("too many replicas") });
  expect(wasm).toEqual(own);
});

test("--cluster and --namespace reach the policies", async () => {
  const { status } = await run("check many.yaml --only replica-limit --cluster shop.yaml --namespace shop");
  expect(status).toBe(0);
});

test("a warning does not fail a check, but input that cannot be read does", async () => {
  const warned = expect.stringContaining("warn[advice]: too many replicas");
  const selection = "--policies rules --only advice";
  expect(await run(`check many.yaml ${selection}`)).toMatchObject({ status: 0, stdout: warned });
  expect(await run(`check many.yaml unreadable.yaml ${selection}`)).toMatchObject({ status: 2, stdout: warned });
});

test("parity passes on manifests, and fails on a fixture that is not met", async () => {
  expect(await run("parity many.yaml empty --only replica-limit")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /^skipped: empty.notes\.txt.*\nEngines: +typescript, wasm, opa, conftest, gatekeeper(, gator)?, cel\n/,
    ),
  });
  expect(await run("parity --policies rules --only advice")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("mismatch[advice]: Deployment many"),
  });
});

test.each([
  ["", "Usage: gatewright"],
  ["chek many.yaml", "Did you mean check?"],
  ["check many.yaml --format xml", "Allowed choices are text, json"],
  ["check many.yaml --namespace Shop", "lower-case"],
  ["check many.yaml --policies a --policies b", "only once"],
  ["check missing.yaml", "missing.yaml: cannot be read"],
  ["check empty", "no manifest found in empty"],
  ["check many.yaml --cluster unreadable.yaml", "unreadable.yaml:1:"],
  ["build --config wrong.yaml", 'wrong.yaml:2:1: unknown key "preset"'],
  ["parity --cluster shop.yaml", "--cluster needs a PATH"],
  ["inventory unreadable.yaml", "unreadable.yaml:1:"],
])('"gatewright %s" exits with 2 and says why', async (line, message) => {
  const { status, stdout, stderr } = await run(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at |internal error/m);
});

test("help and the version are not failures", async () => {
  expect(await run("check --help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--cluster") });
  expect(await run("--version")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+/) });
});

test("a configuration named gatewright.yml is not silently ignored", async () => {
  const { status, stderr } = await gatewright(["build"], folderWith({ "gatewright.yml": "version: 1" }));
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("rename it to gatewright.yaml") });
});
