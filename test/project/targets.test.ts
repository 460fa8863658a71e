import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gatewright } from "../../scripts/command-line";
import { readConfig } from "../../src/project/config";
import { configDiagnostics } from "../../src/project/config/validation";
import { clusterSettingsOf } from "../../src/project/config/versions";
import { choose } from "../../src/project/selection/choices";
import { checksOf, instancesOf } from "../../src/project/selection/instances";
import { libraryFiles } from "../../src/project/sources";
import { folderWith } from "../support/folders";

const ids = { library: [...libraryFiles().keys(), "server-schema"], own: [] };
const read = (text) => readConfig(join(folderWith({ "g.yaml": text }), "g.yaml"));

function settingsOf(text, only) {
  const config = read(text);
  return { choices: choose(only, config, ids), config, exemptions: [] };
}

/** Each instance of a policy, as its name, enforcement and targets. */
function placed(id, text, only) {
  return instancesOf({ id, enforcement: "deny", match: ["Pod"] }, settingsOf(text, only), false).map(
    ({ name = id, enforcement, targets = ["everywhere"] }) => `${name} ${enforcement} ${targets.join()}`,
  );
}

const v2 = (presets, policies = "") => `version: 2\npresets: [${presets}]\npolicies: [${policies}]`;
const byLabels = (targets) => [`pss-privileged-enforced deny ${targets}`, `pss-privileged-warned warn ${targets}`];

test.each([
  ["version 1 has no targets", "version: 1\npresets: [recommended]", ["valid-env deny everywhere"]],
  ["api-server stays out of the cluster", v2("api-server"), ["valid-env deny check,conftest"]],
  ["inside recommended too", v2("recommended"), ["valid-env deny check,conftest"]],
  ["unless it names its targets", v2("{ name: api-server, targets: [vap] }"), ["valid-env deny vap"]],
  ["which recommended's only narrow", v2("{ name: recommended, targets: [check, vap] }"), ["valid-env deny check"]],
  ["to nothing, if need be", v2("{ name: recommended, targets: [vap] }"), []],
  ["presets add up", v2("recommended, { name: api-server, targets: [vap] }"), ["valid-env deny check,conftest,vap"]],
  [
    "a setting moves nothing",
    v2("api-server", "{ id: valid-env, enforcement: warn }"),
    ["valid-env warn check,conftest"],
  ],
  ["a bare id switches it on everywhere", v2("api-server", "{ id: valid-env }"), ["valid-env deny everywhere"]],
  ["an entry's targets win", v2("api-server", "{ id: valid-env, targets: [vap] }"), ["valid-env deny vap"]],
  [
    "a further instance has its own",
    v2("api-server", "{ id: valid-env, name: more }"),
    ["valid-env deny check,conftest", "more deny everywhere"],
  ],
])("%s", (_, text, expected) => {
  expect(placed("valid-env", text)).toEqual(expected);
});

test.each([
  [v2("api-server"), byLabels("check,conftest")],
  [v2("api-server, pod-security-restricted"), ["pss-privileged deny everywhere"]],
  [
    v2("api-server, { name: pod-security-restricted, targets: [gatekeeper] }"),
    ["pss-privileged deny gatekeeper", ...byLabels("check,conftest")],
  ],
  [
    v2("api-server, { name: pod-security-restricted, targets: [check] }"),
    ["pss-privileged deny check", ...byLabels("conftest")],
  ],
  [
    v2("api-server", "{ id: pss-privileged, enforcement: warn }"),
    ["pss-privileged warn everywhere", ...byLabels("check,conftest")],
  ],
])("Pod Security follows the labels wherever it does not deny everywhere: %j", (text, expected) => {
  expect(placed("pss-privileged", text)).toEqual(expected);
});

test("a preset for check alone makes nothing stricter in a cluster", () => {
  expect(placed("gpu-resource-typo", v2("recommended, { name: gpu, targets: [check] }"))).toEqual([
    "gpu-resource-typo deny check",
    "gpu-resource-typo warn conftest,gatekeeper,vap",
  ]);
});

test("--only keeps the targets that the configuration gives, or else the preset's", () => {
  const text = v2("{ name: gpu, targets: [vap] }");
  expect(placed("gpu-resource-typo", text, ["gpu"])).toEqual(["gpu-resource-typo deny vap"]);
  expect(placed("gpu-resource-typo", text, ["gpu-resource-typo"])).toEqual(["gpu-resource-typo deny vap"]);
  expect(placed("valid-env", text, ["api-server"])).toEqual(["valid-env deny check,conftest"]);
  expect(placed("valid-env", text, ["valid-env"])).toEqual(["valid-env deny everywhere"]);
});

test("--only runs the instance that a preset gives, beside the named ones", () => {
  const extra = "{ id: pss-privileged, name: extra, scope: { namespaces: [a] } }";
  const only = (presets) => placed("pss-privileged", v2(presets, extra), ["pss-privileged"]);
  expect(only("pod-security-baseline")).toEqual(["pss-privileged deny everywhere", "extra deny everywhere"]);
  expect(only("")).toEqual(["extra deny everywhere"]);
});

test("--only with an id keeps the instances that a preset narrows, unless the policy denies everywhere", () => {
  const only = (policies) => placed("pss-privileged", v2("api-server", policies), ["pss-privileged"]);
  const warns = only("{ id: pss-privileged, enforcement: warn }");
  expect(warns).toEqual(["pss-privileged warn everywhere", ...byLabels("check,conftest")]);
  expect(only("")).toEqual(["pss-privileged deny everywhere"]);
});

test("--only with an id does not take on the enforcement of a configured preset", () => {
  expect(placed("gpu-resource-typo", v2("recommended"), ["gpu-resource-typo"])).toEqual([
    "gpu-resource-typo deny everywhere",
  ]);
});

test("the built-in checks need the target check", () => {
  expect(checksOf(settingsOf(v2("api-server")))).not.toEqual([]);
  expect(checksOf(settingsOf(v2("{ name: api-server, targets: [conftest] }")))).toEqual([]);
});

test("the version decides the defaults of the cluster targets", () => {
  const separate = { gatekeeper: { link: false, typeGuard: true, library: false }, vap: { link: false } };
  expect(clusterSettingsOf(undefined)).toEqual(separate);
  expect(clusterSettingsOf(read("version: 1"))).toEqual(separate);
  expect(clusterSettingsOf(read("version: 2"))).toEqual({
    gatekeeper: { link: true, typeGuard: false, library: true },
    vap: { link: true },
  });
  expect(
    clusterSettingsOf(read("version: 2\ngatekeeper: { link: false, typeGuard: true }\nvap: { link: false }")),
  ).toEqual({ ...separate, gatekeeper: { ...separate.gatekeeper, library: true } });
});

test.each([
  ["version: 1\ngatekeeper: { link: false }", '2:15: the key "link" needs "version: 2"'],
  ["version: 1\ngatekeeper: { engine: cel }", 'the key "engine" needs "version: 2"'],
  ["version: 1\ngatekeeper: { typeGuard: true }", 'the key "typeGuard" needs "version: 2"'],
  ["version: 1\nvap: { link: true }", 'the key "link" needs "version: 2"'],
  ["version: 1\npolicies: [{ id: a, targets: [vap] }]", 'the key "targets" needs "version: 2"'],
  ["version: 1\npresets: [a, { name: gpu }]", '2:14: a preset that is a mapping needs "version: 2"'],
  ["version: 0", "version must be 1 or 2, not 0"],
  [v2("{ name: gpu, target: [vap] }"), 'unknown key "target" in presets[0]; did you mean "targets"?'],
  [
    v2("{ name: gpu, targets: [cel] }"),
    'presets[0].targets[0] must be "check" or "conftest" or "gatekeeper" or "vap", not "cel"',
  ],
  [v2("{ name: gpu, targets: vap }"), 'presets[0].targets must be a list, not "vap"'],
  [v2("{ name: gpu, targets: [] }"), "presets[0].targets must NOT have fewer than 1 items"],
  [v2("{ targets: [vap] }"), 'presets[0] needs the key "name"'],
])("%j is refused", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test.each([
  ["version: 2\ngatekeeper: { engine: cel }", "a linked template always holds Rego"],
  ["version: 2\ngatekeeper: { engine: cel, link: false, typeGuard: true }", "only Rego has the type guard"],
])("%j is refused, since no template could hold CEL", (text, message) => {
  expect(configDiagnostics(read(text), ids, new Map())).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test("a target without a policy is not built, and check does not pass without one", async () => {
  const folder = folderWith({
    "gatewright.yaml": v2("", "{ id: no-node-port-services, targets: [vap] }"),
    "service.yaml": "{ apiVersion: v1, kind: Service, metadata: { name: a }, spec: { type: NodePort } }",
  });
  const build = await gatewright(["build", "--no-wasm"], folder);
  expect(build).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(join(folder, "generated")).sort()).toEqual([
    ".gatewright-files",
    "docs",
    "operations",
    "schemas",
    "vap",
  ]);
  expect(readdirSync(join(folder, "bundles"))).toEqual(["SHA256SUMS"]);
  expect(await gatewright(["check", "service.yaml"], folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no policy with the target "check"'),
  });
  expect((await gatewright(["list"], folder)).stdout).toMatch(/^no-node-port-services .* \[vap\]$/m);
});
