import { check, deployment, namespace, object, podSpec } from "../../shop";

const constraint = (kind, parameters, kinds, spec = {}) => ({
  apiVersion: "constraints.gatekeeper.sh/v1beta1",
  kind,
  metadata: { name: "site" },
  spec: { match: kinds && { kinds: [{ apiGroups: ["*"], kinds }] }, parameters, ...spec },
});
const needsTeam = (kinds, spec) => constraint("K8sRequiredLabels", { labels: [{ key: "team" }] }, kinds, spec);
const web = deployment(podSpec());
const ingress = {
  ...object("Ingress", "web", { spec: { rules: [{ host: "a.example" }] } }),
  apiVersion: "networking.k8s.io/v1",
};

async function findings(input, ...cluster) {
  const result = await check([input], [namespace(), ...cluster]);
  return [...result.findings, ...result.unchecked].filter(({ policy }) => policy === "server-gatekeeper");
}

test("an admission policy, a Constraint without its template and a Kyverno pattern, all among the checked files", async () => {
  const admission = (kind, spec) => ({
    apiVersion: "admissionregistration.k8s.io/v1",
    kind,
    metadata: { name: "three" },
    spec,
  });
  const rule = {
    apiGroups: ["apps"],
    apiVersions: ["v1"],
    operations: ["CREATE", "UPDATE"],
    resources: ["deployments"],
  };
  const pattern = {
    name: "owner",
    match: { any: [{ resources: { kinds: ["Deployment"] } }] },
    validate: { pattern: {} },
  };
  const input = [
    web,
    admission("ValidatingAdmissionPolicy", {
      matchConstraints: { resourceRules: [rule] },
      validations: [{ expression: "object.spec.replicas >= 3" }],
    }),
    admission("ValidatingAdmissionPolicyBinding", { policyName: "three", validationActions: ["Deny"] }),
    needsTeam(["Deployment"]),
    {
      apiVersion: "kyverno.io/v1",
      kind: "ClusterPolicy",
      metadata: { name: "need-owner" },
      spec: { rules: [pattern] },
    },
  ];
  const { findings, unchecked } = await check(input, [namespace()]);
  const denial = { kind: "Deployment", stage: "policy", enforcement: "deny" };
  expect(findings).toMatchObject([
    {
      ...denial,
      message: expect.stringMatching(/^K8sRequiredLabels "site" would deny this Deployment: .*team/),
      help: expect.stringContaining("required-labels"),
    },
    { ...denial, message: expect.stringContaining('ValidatingAdmissionPolicy "three"') },
  ]);
  expect(unchecked.filter(({ kind }) => kind === "Deployment")).toMatchObject([
    { message: expect.stringContaining('ClusterPolicy "need-owner" (rule "owner") was not decided') },
  ]);
});

test("the Constraint's match and action count", async () => {
  expect(await findings(web, needsTeam(["Service"]))).toEqual([]);
  expect(await findings(web, needsTeam(["Pod"], { enforcementAction: "warn" }))).toMatchObject([
    { enforcement: "warn", aboutPods: true },
  ]);
});

test("a policy for Pods reports a workload once, at the field", async () => {
  expect(await findings(web, constraint("K8sAllowedRepos", { repos: ["a.example/"] }))).toMatchObject([
    { aboutPods: true, path: ["spec", "template", "spec", "containers", 0, "image"] },
  ]);
  expect(await findings(web, constraint("K8sAllowedRepos", { repos: ["web"] }))).toEqual([]);
});

test("a policy that looks objects up gets those of the cluster", async () => {
  const other = { ...ingress, metadata: { name: "other", namespace: "shop" } };
  expect(await findings(ingress, constraint("K8sUniqueIngressHost"), other)).toMatchObject([{ enforcement: "deny" }]);
});

test.each([
  ["a kind that no policy has", web, [constraint("Unheard", {}, ["Deployment"])], "was not given"],
  ["other parameters", web, [constraint("K8sRequiredLabels", { labels: ["team"] }, ["Pod"])], "do not fit"],
  ["an object of another kind", web, [constraint("K8sBlockNodePort", {}, ["Deployment"])], "for other kinds"],
  ["objects that were not given", ingress, [constraint("K8sUniqueIngressHost")], "Ingress objects"],
  ["the user", web, [web, constraint("NoUpdateServiceAccount")], "without --as"],
  [
    "a controller's label",
    web,
    [constraint("K8sRequiredLabels", { labels: [{ key: "pod-template-hash" }] }, ["Pod"])],
    "controller",
  ],
])("%s leaves it unchecked", async (_, input, cluster, reason) => {
  const found = await findings(input, ...cluster);
  expect(found).toMatchObject([{ message: expect.stringContaining(reason) }]);
  expect(found[0].enforcement).toBeUndefined();
});
