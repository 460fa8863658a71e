import { gatewright } from "../../../scripts/command-line";
import { commandLine } from "../../../src/cli/commands";
import { formatFuzz, fuzz, fuzzMismatchCount } from "../../../src/commands/parity/fuzz";
import { withoutKnownDifferences } from "../../../src/commands/parity/fuzz/known-differences";
import { Random } from "../../../src/commands/parity/fuzz/random";
import { searchInputs } from "../../../src/commands/parity/fuzz/search";
import { seedsFor } from "../../../src/commands/parity/fuzz/seeds";
import { requireEngines } from "../../../src/commands/parity";
import { parseManifests } from "../../../src/manifests";
import { loadProject } from "../../../src/project/load";
import { conftestModules } from "../../../src/targets/conftest";
import { folderWith } from "../../support/folders";
import { deployment, replicaLimitSource } from "../../support/policy-samples";

const DEEP = `import { definePolicy } from "gatewright";
export default definePolicy({
  id: "deep",
  description: "Has denials that are hard to reach.",
  match: "Pod",
  check(pod, context) {
    const { request, workload, cluster, deny } = context;
    for (const { image, name } of pod.spec?.containers ?? []) {
      if (/^registry-[0-9]{3}[.]example[.]com$/.test(image ?? "")) deny("pattern");
      if (name.length > 5 && name.length < 3) deny("unreachable");
    }
    if (workload.kind === "CronJob" && workload.replicas === 731) deny("workload");
    if (request.oldObject?.spec?.nodeName === "old" && request.userInfo?.username === "eve") deny("request");
    if (cluster.get("Node", pod.spec?.nodeName ?? "")?.metadata.labels?.pool === "spot") context.deny("cluster");
    if (pod.spec?.hostPID) deny(pod.spec.securityContext!.runAsUser === 0 ? "root" : "other");
  },
});
`;
const VALID = `import { definePolicy } from "gatewright";
export default definePolicy({
  id: "opaque",
  description: "A Secret is opaque.",
  match: "Secret",
  valid: (secret) => secret.type === "Opaque",
  message: "not opaque",
});
`;
const NONE = { manifests: [], skipped: [], errors: [] };
const options = { count: 100, seed: 7, input: NONE, cluster: NONE };
let limit, deep, opaque;

beforeAll(() => {
  const policies = folderWith({ "limit.ts": replicaLimitSource(), "deep.ts": DEEP, "opaque.ts": VALID });
  const { instances } = loadProject({ policies, only: ["replica-limit", "deep", "opaque"] }, "evaluate");
  [limit, deep, opaque] = ["replica-limit", "deep", "opaque"].map((id) =>
    instances.find(({ policy }) => policy.id === id),
  );
});

test("an altered Rego rule is caught with no fixture, and shrunk to a minimal input", async () => {
  const altered = (instances) =>
    new Map([...conftestModules(instances)].map(([path, text]) => [path, text.replaceAll('"large"', '"huge"')]));
  const result = await fuzz(await requireEngines(console.error, altered), [limit], options);
  expect(fuzzMismatchCount(result)).toBeGreaterThan(0);

  const [{ sample }] = result.policies[0].counterexamples;
  expect(Object.keys(sample.document.spec)).toEqual(["replicas"]);
  expect(sample.document.spec.replicas).toBeLessThan(8);
  expect(sample.cluster).toEqual([
    { apiVersion: "v1", kind: "Namespace", metadata: { name: expect.any(String), labels: { size: "large" } } },
  ]);
  const report = formatFuzz(result);
  expect(report).toMatch(/^mismatch\[replica-limit\]: with --seed 7\n {2}document:\n.*size: large\n/s);
  expect(report).toContain(`
  typescript  no finding
  wasm        deny: too many replicas
  opa         deny: too many replicas
  conftest    deny: too many replicas
`);
});

test("sites behind a pattern, a workload, a request and a lookup fire, and an unreachable one is named", async () => {
  const report = formatFuzz(await fuzz(await requireEngines(console.error), [deep], options));
  expect(report).toMatch(/^deep: 5 of 6 deny sites fired; .* [1-8] malformed, [1-9]\d? failed\n/);
  expect(report).toMatch(/\n {2}never fired: .*deep\.ts:10\n\n/);
  expect(report).toMatch(/Inputs: +100\nDeny sites: +5 of 6 fired\nMismatches: +0\n$/);
});

test("the same seed gives the same report, and the site of a `valid` policy counts", async () => {
  const engineSet = await requireEngines(console.error);
  const [first, second] = await Promise.all(
    [1, 2].map(async () => formatFuzz(await fuzz(engineSet, [opaque], options))),
  );
  expect(first).toContain("opaque: 1 of 1 deny sites fired");
  expect(second).toBe(first);
});

test("the seed decides the inputs", async () => {
  const [first, again, other] = await Promise.all(
    [1, 1, 2].map((seed) => searchInputs(opaque, [], 50, new Random(seed, "opaque"))),
  );
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test("given manifests are mutated, without the values of Secrets", async () => {
  const text = "{ apiVersion: v1, kind: Secret, metadata: { name: given }, stringData: { password: hunter2 } }";
  const random = new Random(1, "opaque");
  const seeds = seedsFor(opaque.policy, parseManifests({ name: "secret.yaml", text }).manifests, {}, random);
  const inputs = await searchInputs(opaque, seeds, 50, random);
  expect(inputs.filter(({ sample }) => sample.document.metadata?.name === "given").length).toBeGreaterThan(1);
  expect(JSON.stringify(inputs)).not.toContain("hunter2");
});

test("inputs keep away from the known differences from JavaScript", () => {
  expect(withoutKnownDifferences({ Straße: ["İ\ud800\uffff😀", "9Ei", "1e30", "2Gi", 2 ** 60] })).toEqual({
    Straée: ["ééé😀", "1", "1", "2Gi", 2 ** 42],
  });
});

test.each(["--fuzz 0", "--fuzz many", "--fuzz 1.5", "--fuzz 100001", "--seed -1", "--seed 4294967296"])(
  "parity %s is refused",
  async (line) => {
    const program = commandLine();
    program.commands.forEach((command) => command.configureOutput({ writeErr: () => undefined }));
    await expect(program.parseAsync(["parity", ...line.split(" ")], { from: "user" })).rejects.toThrow(
      /is invalid\. It must be a whole number from [01] to \d+\./,
    );
  },
);

test.each([
  ["--fuzz 0", "from 1 to 100000"],
  ["--seed 1", "--seed needs --fuzz N"],
])("parity %s exits with 2", async (line, message) => {
  const { status, stderr } = await gatewright(["parity", ...line.split(" ")], folderWith());
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});

test("a policy that does nothing by default is also tried with its fixtures' parameters", async () => {
  const policies = folderWith({
    "idle/policy.ts": replicaLimitSource("idle")
      .replace("most: 3,", "most: 3, on: false,")
      .replace("if ((spec", "if (params.on && (spec"),
    "idle/fixtures/allowed.yaml": deployment("few", 1),
    "idle/fixtures/params.yaml": "on: true",
  });
  const { instances } = loadProject({ policies, only: ["idle"] }, "evaluate");
  const report = formatFuzz(await fuzz(await requireEngines(console.error), instances, { ...options, count: 10 }));
  expect(report).toMatch(/Inputs: +20\nDeny sites: +1 of 1 fired/);
});
