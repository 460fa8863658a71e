import { join } from "node:path";
import { loadProject } from "../../src/project/load";
import { libraryRoot, ownSources } from "../../src/project/sources";
import { folderWith } from "../support/folders";
import { replicaLimitSource } from "../support/policy-samples";

function load(config, policies) {
  const configFile = join(folderWith({ "g.yaml": `version: 1\n${config}` }), "g.yaml");
  return loadProject({ config: configFile, policies: folderWith(policies) }, "evaluate");
}

test("a policy of the user's shadows the library's, takes its parameters, and is off unless named", () => {
  const project = load("policies:\n  - { id: gpu-pod-level, params: { most: 9 } }\n  - id: gpu-team-namespace", {
    "deep/shadow.ts": replicaLimitSource("gpu-pod-level"),
    "other.ts": replicaLimitSource("other"),
    "helper.ts": "export const one = 1;",
    "node_modules/x/policy.ts": replicaLimitSource("hidden"),
  });
  expect(project.instances).toMatchObject([
    { policy: { id: "gpu-pod-level", match: ["apps/Deployment"] }, params: { most: 9 } },
    { policy: { id: "gpu-team-namespace" }, params: {} },
  ]);
  expect(project.unnamedIds).toEqual(["other"]);
});

test("wrong ids and parameters are reported with their lines", () => {
  const config = "policies:\n  - id: replica-limt\n  - id: replica-limit\n    params:\n      most: many";
  expect(() => load(config, { "a.ts": replicaLimitSource() })).toThrow(
    /g\.yaml:3:5: unknown policy .*did you mean "replica-limit"\?\n.*g\.yaml:6:7: most must be a number, not "many"$/,
  );
});

test("two policies of the user's cannot share an id", () => {
  const twins = { "a.ts": replicaLimitSource(), "b.ts": replicaLimitSource() };
  expect(() => load("presets: [all]", twins)).toThrow(/b\.ts:\d+: .*"replica-limit"/);
});

test("a folder with no policy, and a selection of none, are refused", () => {
  expect(() => load("", {})).toThrow("holds no policy");
  const config = join(folderWith({ "g.yaml": "version: 1" }), "g.yaml");
  expect(() => loadProject({ config, policies: libraryRoot }, "evaluate")).toThrow("g.yaml switches on no policy");
});

test("the library's folder is not the user's own, and a missing folder is refused", () => {
  expect(ownSources(libraryRoot)).toBeUndefined();
  expect(() => ownSources(join(folderWith(), "none"))).toThrow("is not a folder");
});
