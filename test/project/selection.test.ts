import { UNSTORED_KINDS, VITAL_KINDS } from "../../src/kubernetes/vital-requests";
import { scopeDiagnostics } from "../../src/project/config/scope-validation";
import { configDiagnostics } from "../../src/project/config/validation";
import { instancesOf } from "../../src/project/selection/instances";
import { choose, refuseUnknownOnly } from "../../src/project/selection/choices";
import { libraryPresets, stageOf } from "../../src/project/selection/presets";
import { libraryFiles } from "../../src/project/sources";
import { describedPolicy } from "../support/policy-samples";

const ids = { library: [...libraryFiles().keys()], own: ["mine"] };
const idsIn = (entries) => new Set(entries.map(({ id }) => id));
const settingsOf = (config) => ({ choices: choose(undefined, config, ids), config, exemptions: [] });

test("with no configuration: recommended and the user's own", () => {
  expect(idsIn(choose(undefined, undefined, ids))).toEqual(
    idsIn([...libraryPresets().get("recommended"), { id: "mine" }]),
  );
});

test("with a configuration: only what it names", () => {
  const config = { presets: ["api-server"], policies: [{ id: "gpu-team-namespace" }] };
  expect(idsIn(choose(undefined, config, ids))).toEqual(
    idsIn([...libraryPresets().get("api-server"), ...config.policies]),
  );
});

test("--only replaces the configuration's choice, and takes presets and policies", () => {
  const chosen = choose(["api-server", "mine"], { presets: ["gpu"] }, ids);
  expect(idsIn(chosen)).toEqual(idsIn([...libraryPresets().get("api-server"), { id: "mine" }]));
  expect(idsIn(choose(undefined, { presets: ["own"] }, ids))).toEqual(new Set(["mine"]));
  expect(idsIn(choose(["all"], undefined, ids))).toEqual(new Set([...ids.library, "mine"]));
});

test.each([
  [{ presets: ["recommended"] }, "warn"],
  [{ presets: ["recommended", "gpu"] }, "deny"],
  [{ presets: ["gpu", "recommended"] }, "deny"],
  [{ presets: ["recommended"], policies: [{ id: "gpu-resource-typo" }] }, "warn"],
  [{ policies: [{ id: "gpu-resource-typo" }] }, "deny"],
  [{ presets: ["gpu"], policies: [{ id: "gpu-resource-typo", enforcement: "dryrun" }] }, "dryrun"],
])("under %j, a policy that recommended softens is %s", (config, enforcement) => {
  const policy = describedPolicy({ id: "gpu-resource-typo" });
  expect(instancesOf(policy, settingsOf(config), false)).toMatchObject([{ enforcement }]);
});

test("a preset does not soften a policy of the user's that has a library policy's id", () => {
  const policy = describedPolicy({ id: "gpu-resource-typo" });
  expect(instancesOf(policy, settingsOf(undefined), true)).toMatchObject([{ enforcement: "deny" }]);
});

const byNamespace = [
  { enforcement: "deny", params: { where: "enforced" }, name: "pss-privileged-enforced" },
  { enforcement: "warn", params: { where: "warned" }, name: "pss-privileged-warned" },
];
const everywhere = [{ enforcement: "deny", params: {} }];

test.each([
  [{ presets: ["api-server", "recommended"] }, byNamespace],
  [{ presets: ["pod-security-baseline"] }, everywhere],
  [{ presets: ["recommended", "pod-security-restricted"] }, everywhere],
  [{ presets: ["recommended"], policies: [{ id: "pss-privileged" }] }, everywhere],
  [
    { presets: ["recommended"], policies: [{ id: "pss-privileged", enforcement: "warn" }] },
    [{ enforcement: "warn", params: {} }, ...byNamespace],
  ],
  [{ presets: ["gpu"] }, []],
])("under %j, a Pod Security control has the right instances", (config, expected) => {
  const policy = describedPolicy({ id: "pss-privileged" });
  expect(instancesOf(policy, settingsOf(config), false)).toMatchObject(expected.map((one) => ({ policy, ...one })));
});

test("a library policy has the stage that it models", () => {
  const stages = ["valid-service", "gpu-resource-name", "pss-privileged", "gpu-mixed-containers"].map(stageOf);
  expect(stages).toEqual(["validation", "validation", "pod-security", "policy"]);
});

test("an unknown name gets the nearest right one", () => {
  const config = { presets: ["gpus", "mine"], policies: [{ id: "gpu-podlevel" }, { id: "gpu" }, { id: "mine" }] };
  expect(configDiagnostics(config, ids, new Map())).toEqual([
    { path: ["presets", 0], message: 'unknown preset "gpus"; did you mean "gpu"?' },
    { path: ["presets", 1], message: 'unknown preset "mine"; it is a policy, so list it under policies' },
    { path: ["policies", 0, "id"], message: 'unknown policy "gpu-podlevel"; did you mean "gpu-pod-level"?' },
    { path: ["policies", 1, "id"], message: 'unknown policy "gpu"; it is a preset, so list it under presets' },
  ]);
  expect(() => refuseUnknownOnly(["gpu", "recomended"], ids)).toThrow('did you mean "recommended"?');
  expect(() => refuseUnknownOnly(["constructor"], ids)).toThrow('no policy or preset is called "constructor"');
});

test("a scope can name the kinds that a policy for any kind skips", () => {
  expect(scopeDiagnostics({ kinds: [...UNSTORED_KINDS, ...VITAL_KINDS] }, undefined)).toEqual([]);
  expect(scopeDiagnostics({ kinds: ["TokenRequest"] }, undefined)).toMatchObject([
    { message: expect.stringContaining('as "authentication.k8s.io/TokenRequest"') },
  ]);
});
