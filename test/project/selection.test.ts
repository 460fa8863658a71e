import { PRESETS } from "../../policies-src/presets";
import { choose, instanceOf, refuseUnknownOnly, unknownNames } from "../../src/project/selection";
import { libraryFiles } from "../../src/project/sources";
import { describedPolicy } from "../support/policy-samples";

const ids = { library: [...libraryFiles().keys()], own: ["mine"] };
const idsIn = (entries) => new Set(entries.map(({ id }) => id));

test("with no configuration: recommended and the user's own", () => {
  expect(idsIn(choose(undefined, undefined, ids))).toEqual(idsIn([...PRESETS.recommended, { id: "mine" }]));
});

test("with a configuration: only what it names", () => {
  const config = { presets: ["api-server"], policies: [{ id: "gpu-team-namespace" }] };
  expect(idsIn(choose(undefined, config, ids))).toEqual(idsIn([...PRESETS["api-server"], ...config.policies]));
});

test("--only replaces the configuration's choice, and takes presets and policies", () => {
  const chosen = choose(["api-server", "mine"], { presets: ["gpu"] }, ids);
  expect(idsIn(chosen)).toEqual(idsIn([...PRESETS["api-server"], { id: "mine" }]));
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
  expect(instanceOf(policy, choose(undefined, config, ids), config).enforcement).toBe(enforcement);
});

test("an unknown name gets the nearest right one", () => {
  const config = { presets: ["gpus", "mine"], policies: [{ id: "gpu-podlevel" }, { id: "gpu" }, { id: "mine" }] };
  expect(unknownNames(config, ids)).toEqual([
    { path: ["presets", 0], message: 'unknown preset "gpus"; did you mean "gpu"?' },
    { path: ["presets", 1], message: 'unknown preset "mine"; it is a policy, so list it under policies' },
    { path: ["policies", 0, "id"], message: 'unknown policy "gpu-podlevel"; did you mean "gpu-pod-level"?' },
    { path: ["policies", 1, "id"], message: 'unknown policy "gpu"; it is a preset, so list it under presets' },
  ]);
  expect(() => refuseUnknownOnly(["gpu", "recomended"], ids)).toThrow('did you mean "recommended"?');
  expect(() => refuseUnknownOnly(["constructor"], ids)).toThrow('no policy or preset is called "constructor"');
});
