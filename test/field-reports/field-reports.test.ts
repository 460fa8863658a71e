// Bugs that other tools have had, each reproduced from the public report that its test names.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findGator } from "../../src/engines/gatekeeper";
import { requireEngines, mismatchCount, parityOnManifests } from "../../src/commands/parity";
import { pathText } from "../../src/kubernetes/paths";
import { readManifests } from "../../src/manifests";
import { loadProject } from "../../src/project/load";
import { checkPaths } from "../support/check";

const fixtures = join(__dirname, "fixtures");
const policies = join(fixtures, "policies");

/**
 * Checks a report's input with the api-server preset and these further policies. If the report is about an admission
 * policy, that is among the cluster's objects, and `ofReported` has what it denies.
 */
async function check(report, rules = [], options = {}) {
  const cluster = [join(fixtures, report, "cluster.yaml")].filter(existsSync);
  const result = await checkPaths([join(fixtures, report, "input.yaml")], {
    policies,
    only: ["api-server", ...rules],
    cluster,
    ...options,
  });
  const isOurs = ({ policy }) => policy !== "server-admission-policies";
  const ofReported = result.denials.filter((finding) => !isOurs(finding));
  return { ...result, findings: result.findings.filter(isOurs), denials: result.denials.filter(isOurs), ofReported };
}

const names = (findings) => findings.map(({ name }) => name);
const messages = (findings) => findings.map(({ message }) => message);
const shown = ({ findings }) => messages(findings.filter(({ policy }) => policy === "shows"));

test("a comment after --- hides no object (kubernetes/kubernetes#103185)", async () => {
  const { objects, denials } = await check("separator-comment", ["pss-privileged"]);
  expect([objects, names(denials)]).toEqual([2, ["press-worker"]]);
});

test("blank documents are neither errors nor counted (kyverno/kyverno#1845)", async () => {
  expect(await check("empty-documents")).toMatchObject({ objects: 1, findings: [], skipped: [] });
});

test("null is absent (yannh/kubeconform#124)", async () => {
  expect((await check("null-fields", ["pss-privileged"])).findings).toEqual([]);
  expect(names((await check("null-fields", ["container-limits"])).denials)).toContain("bare-barrel");
});

test("yes, off and on are booleans (open-policy-agent/opa#5754)", async () => {
  expect((await check("yaml11-booleans", ["pss-privileged"])).denials).toMatchObject([
    { name: "yes-means-true", policy: "pss-privileged" },
    {
      name: "off-is-no-string",
      stage: "validation",
      message: "malformed: spec.containers[0].env[0].value must be string",
    },
  ]);
  expect(shown(await check("yaml11-booleans", ["shows"]))).toContain("keys true");
});

test("merge keys act as in kubectl (kubernetes-sigs/kustomize#4144)", async () => {
  const { denials, warnings } = await check("merge-keys", ["pss-privileged"]);
  expect(denials.map(({ name, message }) => `${name} ${/washer|sorter|packer/.exec(message)}`).sort()).toEqual([
    "merge-first sorter",
    "merge-first washer",
    "merge-last packer",
    "merge-last washer",
  ]);
  expect(names(warnings)).toEqual(["merge-last"]);
});

test("a duplicate key is denied, and its last value is checked (neuvector/neuvector-helm#398)", async () => {
  expect((await check("duplicate-key", ["pss-privileged"])).denials).toMatchObject([
    { policy: "server-duplicate-key", stage: "validation", line: 13 },
    { policy: "pss-privileged", line: 14 },
  ]);
});

test.each([true, false])(
  "quantities in any form, defaults %s (open-policy-agent/gatekeeper-library#154)",
  async (defaults) => {
    expect(names((await check("quantity-forms", ["ceiling"], { defaults })).denials)).toEqual([
      "just-over",
      "just-over",
    ]);
  },
);

test("a registry's port is no tag, and a digest pins (open-policy-agent/gatekeeper-library#665)", async () => {
  expect(names((await check("image-port-digest", ["no-latest-image"])).denials)).toEqual([
    "port-no-tag",
    "port-latest",
  ]);
});

test("a GPU request equals its limit, which alone is enough (NVIDIA/k8s-device-plugin#154)", async () => {
  const result = await check("gpu-request-limit", ["shows"]);
  expect(result.denials).toMatchObject(
    ["gpu-unequal", "gpu-request-only", "gpu-fraction"].map((name) => ({ name, stage: "validation" })),
  );
  expect(shown(result).at(-1)).toBe("main requests nvidia.com/gpu=2, args undefined");
});

test("a debug container needs no limits, but other rules see it (kyverno/policies#1335)", async () => {
  expect((await check("ephemeral-container", ["container-limits"])).findings).toEqual([]);
  expect(shown(await check("ephemeral-container", ["shows"]))).toContainEqual(expect.stringMatching(/^peek /));
});

test("Pod rules reach a CronJob's template (kyverno/kyverno#1480)", async () => {
  const { denials } = await check("cronjob-template");
  expect(denials).toMatchObject([{ kind: "CronJob", stage: "pod-security", aboutPods: true, line: 17 }]);
  expect(pathText(denials[0].path)).toBe(
    "spec.jobTemplate.spec.template.spec.initContainers[0].securityContext.privileged",
  );
});

test("a finalizer can always be removed (open-policy-agent/gatekeeper-library#346)", async () => {
  const { denials, ofReported } = await check("update-finalizer", ["pss-host-path", "container-limits"]);
  expect([denials.length, ofReported.length]).toEqual([0, 1]);
});

test("a DELETE has only an old object (open-policy-agent/gatekeeper#144)", async () => {
  expect((await check("delete-null-object", ["keeper", "frozen"])).findings).toEqual([]);
  expect(messages((await check("delete-null-object", ["keep-ledgers"])).denials)).toEqual(["ask ines first"]);
});

test("an absent key is no error (open-policy-agent/gatekeeper#3917)", async () => {
  const { denials, ofReported } = await check("cel-missing-key", ["frozen"]);
  expect(names(denials)).toEqual(["frozen"]);
  expect(names(ofReported)).toEqual(["no-annotations", "other-annotation", "frozen"]);
});

test("policies see the server's defaults (kyverno/kyverno#5476)", async () => {
  const result = await check("server-defaults", ["night-shift", "shows"]);
  expect(messages(result.denials)).toEqual([
    "tolerates node.kubernetes.io/not-ready",
    "tolerates node.kubernetes.io/unreachable",
  ]);
  expect(shown(result)).toEqual(["main requests cpu=250m, args undefined"]);
  expect(messages(result.ofReported)).toEqual([expect.stringContaining('"gate"')]);
  expect((await check("server-defaults", ["night-shift", "shows"], { defaults: false })).denials).toEqual([]);
});

test("a webhook's selector decides whether it is called (open-policy-agent/gatekeeper#697)", async () => {
  const { denials, warnings, unchecked } = await check("webhook-selector");
  const webhook = expect.stringContaining("scarecrow.orchard.example");
  expect(denials).toEqual([]);
  expect(unchecked).toMatchObject([{ namespace: "field-east", message: webhook }]);
  expect(warnings).toMatchObject([{ namespace: "field-west", message: expect.stringContaining("tier-core") }]);
});

test("a message is the same on every engine (open-policy-agent/npm-opa-wasm#60)", async () => {
  const { instances } = loadProject({ policies, only: ["shows"] }, "evaluate");
  const input = readManifests([join(fixtures, "wasm-sprintf", "input.yaml")]);
  const result = await parityOnManifests(await requireEngines(console.error), instances, input, readManifests([]));
  expect(mismatchCount(result)).toBe(0);
  expect(result.comparisons[0].evaluations.map(({ evaluation }) => messages(evaluation.findings))).toEqual(
    Array(findGator() ? 6 : 5).fill(["main requests , args --fast,--wet"]),
  );
});
