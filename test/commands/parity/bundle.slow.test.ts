import { join } from "node:path";
import {
  compareCel,
  formatParity,
  mismatchCount,
  parityOnFixtures,
  parityOnManifests,
  requireEngines,
} from "../../../src/commands/parity";
import { formatFuzz, fuzz } from "../../../src/commands/parity/fuzz";
import { readManifests } from "../../../src/manifests";
import { loadProject } from "../../../src/project/load";
import { folderWith } from "../../support/folders";

const pod = (name, container) =>
  JSON.stringify({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name },
    spec: { containers: [{ name: "app", ...container }] },
  });
const folder = folderWith({
  "gatewright.yaml": `
version: 2
policies:
  - { id: no-latest-image, enforcement: deny, targets: [gatekeeper] }
  - { id: pss-run-as-non-root, targets: [conftest] }
  - { id: pss-privileged }
`,
  "pods.yaml": [
    pod("both", { image: "app", securityContext: { privileged: true } }),
    pod("ill-typed", { image: "app:1", securityContext: { privileged: "yes" } }),
  ].join("\n---\n"),
});
const project = loadProject({ config: join(folder, "gatewright.yaml") }, "evaluate");
const { instances, gatekeeper } = project;
const nothing = readManifests([]);

/** The real engines, except that the bundle loses one of its policies. */
async function withFaultyBundle() {
  const engines = await requireEngines(console.error);
  async function bundleEvaluators(installed, settings) {
    const [reference] = await engines.bundleEvaluators(installed, settings);
    const [, faulty] = await engines.bundleEvaluators(installed.slice(1), settings);
    return [reference, faulty];
  }
  return { ...engines, bundleEvaluators };
}

test("each engine runs the policies of its target, and Gatekeeper gets no ill-typed object", async () => {
  const input = readManifests([join(folder, "pods.yaml")]);
  const result = await parityOnManifests(await requireEngines(console.error), instances, input, nothing, project);
  const policiesIn = (name) =>
    result.comparisons[0].evaluations
      .find(({ engine }) => engine === name)
      .evaluation.findings.map(({ policy }) => policy);
  expect(policiesIn("opa")).toEqual(["pss-privileged", "pss-run-as-non-root"]);
  expect(policiesIn("gatekeeper")).toEqual(["no-latest-image", "pss-privileged"]);
  expect(mismatchCount(result)).toBe(0);
  expect(formatParity(result)).toContain("Policies:    check 1, conftest 2, gatekeeper 2, vap 1\n");
  expect(formatParity(result)).toMatch(/by gatekeeper, as the type guard is off.*\(documents: 1\)/);
});

test("fixtures show a fault that only the linked bundle has", async () => {
  const result = await parityOnFixtures(await withFaultyBundle(), instances, project);
  const policies = result.comparisons.flatMap(({ mismatches }) => mismatches.map(({ policy }) => policy));
  expect(new Set(policies)).toEqual(new Set(["no-latest-image"]));
  expect(formatParity(result)).toMatch(/^ +gatekeeper \(as built\) +no finding$/m);
});

test("and so do generated inputs", async () => {
  const options = { count: 20, seed: 1, input: nothing, cluster: nothing, gatekeeper };
  const report = formatFuzz(await fuzz(await withFaultyBundle(), instances.slice(0, 2), options));
  expect(report).toMatch(/^ +gatekeeper \(as built\) +no finding$/m);
});

test("the CEL of a field rule is compared on workloads, but not on the Pods that the server refuses itself", async () => {
  const spec = { containers: [{ name: "a", image: "a:1", resources: { limits: { disk: 1 } } }] };
  const documents = [
    { apiVersion: "v1", kind: "Pod", metadata: { name: "bare" }, spec },
    { apiVersion: "batch/v1", kind: "Job", metadata: { name: "job" }, spec: { template: { spec } } },
  ];
  const { manifests } = readManifests([
    folderWith({ "a.yaml": documents.map((one) => JSON.stringify(one)).join("\n---\n") }),
  ]);
  const rules = loadProject({ only: ["valid-resources"] }, "evaluate").instances;
  const [result] = await compareCel({}, [{ instances: rules, manifests, inventory: {} }]);
  expect(result.mismatches).toEqual([]);
  expect(result.findings.map(({ manifest }) => manifest.document.kind)).toEqual(["Job"]);
});
