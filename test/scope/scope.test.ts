import { join } from "node:path";
import { Cluster } from "../../src/kubernetes/cluster";
import { findGator, gatekeeperEvaluators } from "../../src/engines/gatekeeper";
import { requireEngines } from "../../src/commands/parity";
import { skippedIn, evaluateOnAll, mismatchesIn } from "../../src/engines/parity/harness";
import { loadProject } from "../../src/project/load";
import { reportOf } from "../../src/report/report";
import { textReport } from "../../src/report/text";
import { checkPaths } from "../support/check";
import { folderWith } from "../support/folders";
import { program } from "../support/programs";
import { anything, cases, configuration, namespaces, object, offlineCases, pod, tagged } from "./cases";

const list = (items) => JSON.stringify({ kind: "List", items }, null, 1);
const folder = folderWith({
  "rules/tagged.ts": tagged,
  "rules/anything.ts": anything,
  "gatewright.yaml": configuration,
  "cluster.json": list(namespaces),
  "all.json": list([...cases, ...offlineCases].map(([document]) => document)),
  "meshed.json": list([pod("meshed", "shop", ["istio-proxy", "main"])]),
  "sent.json": list([object("ConfigMap", "sent", "eu-prod")]),
});
const project = { config: join(folder, "gatewright.yaml"), policies: join(folder, "rules") };
const check = (file, options) =>
  checkPaths([join(folder, file)], { ...project, cluster: [join(folder, "cluster.json")], ...options });

test("one configuration gives the same findings on every engine, Gatekeeper's separate and linked templates among them", async () => {
  const { instances } = loadProject(project, "evaluate");
  const engines = await requireEngines(console.error);
  const inGatekeeper = (link) =>
    gatekeeperEvaluators(instances, program("opa"), findGator(), { link, typeGuard: !link });
  const evaluators = [...(await engines.mainEvaluators(instances)), ...inGatekeeper(false), ...inGatekeeper(true)];
  const { inventory } = new Cluster(namespaces);
  const all = [...cases, ...offlineCases];
  const byDocument = await evaluateOnAll(
    evaluators,
    all.map(([document]) => ({ document, inventory })),
  );
  expect(byDocument.flatMap(mismatchesIn)).toEqual([]);
  expect(byDocument.map(([{ evaluation }]) => evaluation.findings.map(({ message }) => message).sort())).toEqual(
    all.map(([, expected]) => expected),
  );

  const skippedBy = (name) =>
    all
      .filter((_, at) => skippedIn(byDocument[at].find(({ engine }) => engine === name).evaluation).length > 0)
      .map(([{ metadata }]) => metadata.name);
  expect(skippedBy("gatekeeper")).toEqual(["unknown-namespace"]);
  if (findGator()) expect(skippedBy("gator")).toEqual(["unknown-namespace"]);
});

test("check gives the same findings for that configuration", async () => {
  const { findings } = await check("all.json", { defaults: false });
  expect(findings.map(({ message }) => message)).toEqual(
    [...cases, ...offlineCases].flatMap(([, expected]) => expected),
  );
});

test("a finding points at the right container, even if an earlier one is exempt", async () => {
  expect((await check("meshed.json")).findings).toMatchObject([{ path: ["spec", "containers", 1] }]);
});

test("the report shows what is exempt and why, and the exemptions that are expired or unused", async () => {
  const result = await check("meshed.json");
  expect(result.exempt).toMatchObject([{ message: "plain istio-proxy", exemptions: [{ reason: "the mesh" }] }]);
  expect(result.idleExemptions.map(({ why, exemption }) => `${why}: ${exemption.reason}`).sort()).toEqual([
    "expired: was needed once",
    ...["break glass", "never needed", "our tools", "soon gone"].map((reason) => `unused: ${reason}`),
  ]);
  const text = [...textReport(reportOf(result), { colour: false })].join("");
  expect(text).toMatch(/^exempt\[tagged\]: plain istio-proxy\n.*\n {2}because: the mesh \(.*gatewright\.yaml:16:5\)$/m);
  expect(text).toMatch(/^expired: .*gatewright\.yaml:20:5: this exemption expired after 2020-01-31/m);
});

test("--as sets the user that an exemption is matched against", async () => {
  const policyDenials = async (as) =>
    (await check("sent.json", { as })).denials.filter(({ stage }) => stage === "policy");
  expect(await policyDenials("admin@example.com")).toEqual([]);
  expect(await policyDenials("ines")).toMatchObject([{ message: "any", path: [] }]);
});
