import { join } from "node:path";
import { gatewright } from "../../../scripts/command-line";
import { Cluster } from "../../../src/kubernetes/cluster";
import { scenariosOf } from "../../../src/project/sources/fixtures";
import { loadProject } from "../../../src/project/load";
import { operationsFiles } from "../../../src/targets/operations";
import { canaryObjects } from "../../../src/targets/operations/canary";
import { admissionOf, admissionUnits } from "../../../src/targets/vap";
import { planCanary } from "../../../src/commands/verify/canary-plan";
import { bundlesOf } from "../../../src/commands/verify/bundles";
import { Predictor } from "../../../src/commands/verify/predictor";
import { staleObjects } from "../../../src/commands/verify/stale";
import { installationOf } from "../../../src/commands/verify/installation";
import { ADMISSION_POLICY, BINDING, TEMPLATE } from "../../../src/commands/verify/cluster-state";
import { folderWith } from "../../support/folders";

const folder = folderWith({
  "gatewright.yaml": `
version: 1
policies: [{ id: gpu-accelerator-allowed }, { id: gpu-whole-number }, { id: no-token-automount }, { id: pss-host-path }, { id: pss-privileged }]
canary: { namespace: watch, image: "registry.example/kubectl:1", labels: { team: ops } }
`,
});
const project = loadProject({ config: join(folder, "gatewright.yaml") }, "evaluate");
const instance = (id) => project.instances.find(({ policy }) => policy.id === id);
const bundles = bundlesOf(project);

describe("the canary", () => {
  async function plan(instances, canary = project.canary) {
    const notes = [];
    const { units } = admissionUnits(instances, project.vap);
    return {
      notes,
      canary: await planCanary({ ...project, instances, canary }, units, scenariosOf, (line) => notes.push(line)),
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
  const scoped = (actions) => ({
    ...constraint("scoped"),
    spec: {
      enforcementAction: "scoped",
      scopedEnforcementActions: Object.entries(actions).map(([name, action]) => ({
        action,
        enforcementPoints: [{ name }],
      })),
    },
  });
  const key = "constraints.gatekeeper.sh/PssPrivileged";
  const gatekeeper = { hasGatekeeper: true, templates: new Set([key]) };

  test.each([
    ["pss-privileged", [policy, binding("Deny")], {}, "installed"],
    ["pss-privileged", [policy, binding("Deny")], gatekeeper, "installed"],
    ["pss-privileged", [constraint("deny")], gatekeeper, "installed"],
    [
      "pss-privileged",
      [scoped({ "validation.gatekeeper.sh": "deny", "audit.gatekeeper.sh": "warn" })],
      gatekeeper,
      "installed",
    ],
    ["pss-privileged", [scoped({ "validation.gatekeeper.sh": "warn", "*": "deny" })], gatekeeper, "installed"],
    [
      "pss-privileged",
      [scoped({ "validation.gatekeeper.sh": "warn", "audit.gatekeeper.sh": "deny" })],
      gatekeeper,
      "broken",
    ],
    ["pss-privileged", [scoped({ "audit.gatekeeper.sh": "deny" })], gatekeeper, "broken"],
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
    expect(installationOf(instance(id), bundles, clusterState).state).toBe(state);
  });

  test("a Constraint that is scoped to the audit is said to have no action at the webhook", () => {
    const cluster = new Cluster([scoped({ "audit.gatekeeper.sh": "deny" })]);
    const clusterState = { cluster, listed: new Set([ADMISSION_POLICY, BINDING, key]), ...gatekeeper };
    expect(installationOf(instance("pss-privileged"), bundles, clusterState).reason).toContain(
      "has no action at validation.gatekeeper.sh",
    );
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
    expect(installationOf(configured, bundles, clusterState).drift).toEqual(what && expect.stringContaining(what));
  });
});

describe("a linked bundle", () => {
  const lean = { version: 2, gatekeeper: { link: true, typeGuard: false, library: true }, vap: { link: true } };
  const linked = (...ids) => bundlesOf({ ...project, ...lean, instances: ids.map(instance) });
  const [current, earlier] = [linked("pss-host-path", "pss-privileged"), linked("pss-privileged")];
  const inGatekeeper = ({ constraints }) => constraints.flatMap(({ template, constraint }) => [template, constraint]);
  const inServer = ({ admissionPolicies }) => admissionPolicies.flatMap(({ policy, binding }) => [policy, binding]);
  function stateOf(objects) {
    const keys = objects
      .filter(({ apiVersion }) => apiVersion.startsWith("constraints."))
      .map(({ kind }) => `constraints.gatekeeper.sh/${kind}`);
    const listed = new Set([ADMISSION_POLICY, BINDING, TEMPLATE, ...keys]);
    return { cluster: new Cluster(objects), listed, hasGatekeeper: true, templates: new Set(keys) };
  }

  test.each([
    ["ConstraintTemplate", inGatekeeper],
    ["ValidatingAdmissionPolicy", inServer],
  ])("has drifted for every member when its %s lacks one", (kind, objectsOf) => {
    const installed = (built) => installationOf(instance("pss-privileged"), current, stateOf(objectsOf(built)));
    expect(installed(current)).toEqual({ state: "installed" });
    expect(installed(earlier).drift).toContain(`its ${kind} in the cluster differs`);
  });

  const separate = bundlesOf({ ...project, instances: [instance("pss-privileged")] });
  const upgraded = [current, separate].flatMap((built) => [...inGatekeeper(built), ...inServer(built)]);

  test("leaves the separate objects stale", () => {
    expect(staleObjects(current, stateOf(upgraded))).toEqual([
      "validatingadmissionpolicybinding.admissionregistration.k8s.io/gatewright-pss-privileged",
      "validatingadmissionpolicy.admissionregistration.k8s.io/gatewright-pss-privileged",
      "pssprivileged.constraints.gatekeeper.sh/pss-privileged",
      "constrainttemplate.templates.gatekeeper.sh/pssprivileged",
    ]);
  });

  test("but not a template that one of the user's Constraints needs", () => {
    const own = { ...separate.constraints[0].constraint, metadata: { name: "mine" } };
    const stale = staleObjects(current, stateOf([...upgraded, own]));
    expect(stale.filter((name) => name.includes("gatekeeper"))).toEqual([
      "pssprivileged.constraints.gatekeeper.sh/pss-privileged",
    ]);
  });

  test("has a canary that looks for its policy's prefix, and an alert that allows for the canary", async () => {
    const canary = await planCanary(earlier.project, earlier.admissionPolicies, scenariosOf, console.error);
    const files = operationsFiles(canary);
    expect(files.get("canary.yaml")).toContain('"[gatewright-deny] pss-privileged: "');
    expect(files.get("alerts.yaml")).toContain(`policy!="${earlier.admissionPolicies[0].name}"`);
    expect(files.get("alerts.yaml")).toContain("gatekeeper_validation_request_count_total{");
  });
});

test("a new Pod is predicted not to have finished, whatever status it claims", async () => {
  const { instances } = loadProject({ only: ["gpu-namespace-ceiling"] }, "evaluate");
  const predictor = await Predictor.of(instances, new Cluster([]), {});
  const containers = [{ name: "app", image: "app:1", resources: { limits: { "nvidia.com/gpu": 64 } } }];
  const pod = {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: "p", namespace: "ml" },
    spec: { containers },
    status: { phase: "Succeeded" },
  };
  expect(predictor.findingsForStored(pod).size).toBe(0);
  expect(predictor.findingsFor(pod).size).toBe(1);
});

test.each([[[]], [["--context", ""]]])("verify %j picks no context by itself", async (args) => {
  expect(await gatewright(["verify", ...args], folder)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("--context"),
  });
});
