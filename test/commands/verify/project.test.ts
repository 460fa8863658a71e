import { join } from "node:path";
import { gatewright } from "../../../scripts/command-line";
import { Cluster } from "../../../src/kubernetes/cluster";
import { scenariosOf } from "../../../src/project/sources/fixtures";
import { loadProject } from "../../../src/project/load";
import { operationsFiles } from "../../../src/targets/operations";
import { canaryObjects } from "../../../src/targets/operations/canary";
import { admissionOf } from "../../../src/targets/vap";
import { planCanary } from "../../../src/commands/verify/canary-plan";
import { installationOf } from "../../../src/commands/verify/installation";
import { ADMISSION_POLICY, BINDING } from "../../../src/commands/verify/cluster-state";
import { folderWith } from "../../support/folders";

const folder = folderWith({
  "gatewright.yaml": `
version: 1
policies: [{ id: gpu-accelerator-allowed }, { id: gpu-whole-number }, { id: no-token-automount }, { id: pss-privileged }]
canary: { namespace: watch, image: "registry.example/kubectl:1", labels: { team: ops } }
`,
});
const project = loadProject({ config: join(folder, "gatewright.yaml") }, "evaluate");
const instance = (id) => project.instances.find(({ policy }) => policy.id === id);

describe("the canary", () => {
  async function plan(instances, canary = project.canary) {
    const notes = [];
    return {
      notes,
      canary: await planCanary({ ...project, instances, canary }, scenariosOf, (line) => notes.push(line)),
    };
  }

  test("follows the configuration, and may create one kind in its own namespace", async () => {
    const { canary, notes } = await plan([instance("gpu-whole-number"), instance("pss-privileged")]);
    expect(notes).toEqual([]);
    const metadata = { namespace: "watch", labels: { team: "ops" } };
    expect(canary).toMatchObject({ instance: "pss-privileged", denied: { metadata }, allowed: { metadata } });
    const objects = Object.fromEntries(canaryObjects(canary).map((object) => [object.kind, object]));
    expect(objects.Role.rules).toEqual([{ apiGroups: ["apps"], resources: ["deployments"], verbs: ["create"] }]);
    expect(objects.CronJob.spec.jobTemplate.spec.template.spec.containers[0].image).toBe("registry.example/kubectl:1");
  });

  test.each([
    ["the server's own rule", () => [instance("gpu-whole-number")]],
    ["a policy that needs cluster state", () => [instance("gpu-accelerator-allowed")]],
    ["a warning", () => [{ ...instance("pss-privileged"), enforcement: "warn" }]],
    ["a policy of other namespaces", () => [{ ...instance("pss-privileged"), scope: { namespaces: ["shop"] } }]],
  ])("is left out, with its alert, if there is only %s", async (_, instances) => {
    const { canary, notes } = await plan(instances());
    expect(notes).toEqual([expect.stringContaining("there is no canary")]);
    const files = operationsFiles(canary);
    expect([...files.keys()]).toEqual(["alerts.yaml", "audit-policy.yaml"]);
    expect(files.get("alerts.yaml")).not.toContain("Canary");
  });

  test("says so if a policy would deny it", async () => {
    const { notes } = await plan([instance("no-token-automount"), instance("pss-privileged")]);
    expect(notes).toEqual([expect.stringContaining("no-token-automount denies the canary's CronJob")]);
  });

  test("does not restrict a namespace of the cluster's own", async () => {
    await expect(plan(project.instances, { namespace: "kube-system" })).rejects.toThrow("give it one of its own");
  });
});

describe("what is installed", () => {
  const apiVersion = "admissionregistration.k8s.io/v1";
  const metadata = { name: "gatewright-pss-privileged" };
  const policy = { apiVersion, kind: "ValidatingAdmissionPolicy", metadata };
  const binding = (action) => ({
    apiVersion,
    kind: "ValidatingAdmissionPolicyBinding",
    metadata,
    spec: { policyName: metadata.name, validationActions: [action] },
  });
  const constraint = (enforcementAction) => ({
    apiVersion: "constraints.gatekeeper.sh/v1beta1",
    kind: "PssPrivileged",
    metadata: { name: "pss-privileged" },
    spec: { enforcementAction },
  });
  const key = "constraints.gatekeeper.sh/PssPrivileged";
  const gatekeeper = { hasGatekeeper: true, templates: new Set([key]) };

  test.each([
    ["pss-privileged", [policy, binding("Deny")], {}, "installed"],
    ["pss-privileged", [policy, binding("Deny")], gatekeeper, "installed"],
    ["pss-privileged", [constraint("deny")], gatekeeper, "installed"],
    ["pss-privileged", [policy], {}, "broken"],
    ["pss-privileged", [binding("Deny")], {}, "broken"],
    ["pss-privileged", [policy, binding("Audit")], {}, "broken"],
    ["pss-privileged", [constraint("dryrun")], gatekeeper, "broken"],
    ["pss-privileged", [], gatekeeper, "broken"],
    ["pss-privileged", [], {}, "absent"],
    ["pss-privileged", [], { listed: new Set() }, "unknown"],
    ["gpu-accelerator-allowed", [], {}, "impossible"],
    ["gpu-accelerator-allowed", [], gatekeeper, "absent"],
  ])("case %#, of %s", (id, objects, settings, state) => {
    const listed = new Set([ADMISSION_POLICY, BINDING, key]);
    const clusterState = {
      cluster: new Cluster(objects),
      listed,
      hasGatekeeper: false,
      templates: new Set(),
      ...settings,
    };
    expect(installationOf(instance(id), project.instances, clusterState).state).toBe(state);
  });

  const configured = instance("pss-privileged");
  const built = admissionOf(configured);
  const changed = (object, spec) => ({ ...object, spec: { ...object.spec, ...spec } });
  const exempted = admissionOf({ ...configured, exemptions: [{ rules: [{ user: "^ines$" }] }] });
  const defaults = { matchPolicy: "Equivalent", namespaceSelector: {}, objectSelector: {} };
  const elsewhere = { namespaceSelector: { matchLabels: { tier: "test" } } };

  test.each([
    ["nothing", built.policy, built.binding, undefined],
    ["the server's defaults", built.policy, changed(built.binding, { matchResources: defaults }), undefined],
    ["a withdrawn exemption", exempted.policy, built.binding, "its ValidatingAdmissionPolicy"],
    [
      "failing open",
      changed(built.policy, { failurePolicy: "Ignore" }),
      built.binding,
      "its ValidatingAdmissionPolicy",
    ],
    ["a narrower binding", built.policy, changed(built.binding, { matchResources: elsewhere }), "its binding"],
  ])("it may differ from the build by %s", (_, stored, bound, what) => {
    const clusterState = {
      cluster: new Cluster([stored, bound]),
      listed: new Set([ADMISSION_POLICY, BINDING]),
      templates: new Set(),
    };
    expect(installationOf(configured, project.instances, clusterState).drift).toEqual(
      what && expect.stringContaining(what),
    );
  });
});

test.each([[[]], [["--context", ""]]])("verify %j picks no context by itself", async (args) => {
  expect(await gatewright(["verify", ...args], folder)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("--context"),
  });
});
