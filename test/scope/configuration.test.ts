import { join } from "node:path";
import { gatewright } from "../../scripts/command-line";
import { hasExpired } from "../../src/project/selection/exemptions";
import { loadSelection } from "../../src/project/load-cached";
import { checkPaths } from "../support/check";
import { folderWith } from "../support/folders";

const load = (text) => loadSelection({ config: join(folderWith({ "g.yaml": `version: 1\n${text}` }), "g.yaml") });
const entry = (fields) => `policies:\n  - { id: gpu-pod-level, ${fields} }`;
const exemption = (fields) => `policies: [{ id: gpu-pod-level }]\nexemptions:\n  - { ${fields} }`;
const anyKind = (kind) => `policies: [{ id: required-labels, scope: { kinds: [${kind}] } }]`;
const about = "policies: [gpu-pod-level], reason: why";

test.each([
  [entry("scope: { kinds: [Service] }"), /3:43: the policy does not match "Service"/],
  ["presets: [gpu]\nscope: { kinds: [Service] }", /3:10: unknown key "kinds" in scope/],
  [anyKind("Deployment"), /unknown kind "Deployment"; write it with its group, as "apps\/Deployment"/],
  [anyKind("networking.k8s.io/Ingres"), /did you mean "networking.k8s.io\/Ingress"/],
  [entry("scope: { labelSelector: { matchLabels: { env=prod: a } } }"), /3:67: "env=prod" is not/],
  [
    "presets: [gpu]\ngatekeeper: { versions: { Ingress: v1 } }",
    /3:27: unknown kind "Ingress"; write it with its group/,
  ],
  ["policies: [{ id: K8sContainerLimits }]", /that is the Gatekeeper kind of "max-container-limits"/],
  [entry("scope: { namespace: [a] }"), /3:35: unknown key "namespace".*did you mean "namespaces"/],
  [entry("scope: { namespaces: [] }"), /3:35: .*fewer than 1/],
  [entry("scope: { namespaces: [a*b] }"), /3:48: "a\*b" is no namespace's name/],
  [entry("scope: { labelSelector: { matchExpressions: [{ key: a, operator: In }] } }"), /In takes at least one value/],
  [entry("name: gpu"), /3:26: "gpu" is already the name of a policy, preset or instance/],
  [`${entry("name: a")}\n  - { id: gpu-pod-level, name: a }`, /4:26: "a" is already the name/],
  [`${entry("enforcement: warn")}\n  - id: gpu-pod-level`, /4:5: "gpu-pod-level" is listed twice/],
  ["policies: [{ id: server-quota, scope: {} }]", /server-quota is a built-in check, which takes no scope/],
  [exemption("policies: [gpu-pod-level], container: a"), /4:5: .* needs the key "reason"/],
  [exemption('policies: [gpu-pod-level], container: a, reason: " "'), /an exemption needs a reason/],
  [exemption("policies: [gpu-podlevel], container: a, reason: why"), /4:18: .*did you mean "gpu-pod-level"/],
  [exemption(`${about}, namespace: shop`), /4:5: an exemption must name an object, a container, an image or a user/],
  [exemption(`${about}, image: "*"`), /4:5: an exemption must name/],
  [exemption(`${about}, image: a, expires: 2030-02-30`), /expires must be a date/],
])("%s is refused", async (text, message) => {
  await expect(load(text)).rejects.toThrow(message);
});

test("global scopes and exemptions do not apply to the API server's own rules", async () => {
  const { instances } = await load(`presets: [api-server, pod-security-baseline]
scope: { excludedNamespaces: [lab] }
exemptions: [{ policies: [all], container: a, reason: why }]`);
  const limited = ({ scope = {}, exemptions }) => [Object.keys(scope).length > 0, exemptions.length > 0];
  const of = (id) => instances.filter(({ policy }) => policy.id === id).map((one) => [one.name, ...limited(one)]);
  expect(of("gpu-pod-level")).toEqual([[undefined, false, false]]);
  expect(of("pss-privileged")).toEqual([
    [undefined, true, true],
    ["pss-privileged-enforced", false, false],
    ["pss-privileged-warned", false, false],
  ]);
});

test("an exemption still applies on its expiry date", () => {
  const lastDay = { expires: "2030-01-31" };
  expect(["2030-01-31T23:59:59Z", "2030-02-01T00:00:00Z"].map((time) => hasExpired(lastDay, new Date(time)))).toEqual([
    false,
    true,
  ]);
});

test("an expired exemption is left out of a build, and fails build --check", async () => {
  const folder = folderWith({
    "gatewright.yaml": `version: 1\n${exemption(`${about}, image: a, expires: 2020-01-31`)}`,
  });
  const reported = (level) => expect.stringContaining(`${level}: gatewright.yaml:4:5: this exemption expired`);
  expect(await gatewright(["build", "--no-wasm"], folder)).toMatchObject({ status: 0, stderr: reported("warning") });
  expect(await gatewright(["build", "--no-wasm", "--check"], folder)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("up to date"),
    stderr: reported("error"),
  });
});

describe("in check", () => {
  function check(config, ...items) {
    const folder = folderWith({
      "g.yaml": `version: 1\n${config}`,
      "in.json": JSON.stringify({ kind: "List", items }),
    });
    return checkPaths([join(folder, "in.json")], { config: join(folder, "g.yaml") });
  }
  const scale = (name) => ({ apiVersion: "autoscaling/v1", kind: "Scale", metadata: { name }, spec: { replicas: 40 } });

  test("a Scale can be in a scope, and is exempt with its workload", async () => {
    const config = `policies:
  - { id: replica-limits, params: { ranges: [{ min_replicas: 1, max_replicas: 5 }] }, scope: { kinds: [autoscaling/Scale] } }
exemptions:
  - { policies: [replica-limits], object: { kind: Deployment, name: big }, reason: why }
  - { policies: [pss-privileged], container: a, reason: its policy is off }`;
    expect(await check(config, scale("big"), scale("other"))).toMatchObject({
      denials: [{ name: "other" }],
      idleExemptions: [{ why: "unused", exemption: { reason: "its policy is off" } }],
    });
  });

  test("a finding that an exemption causes names that exemption", async () => {
    const containers = [{ name: "a", image: "vendor/a:1", resources: { limits: { "nvidia.com/gpu": 1 } } }];
    const pod = {
      apiVersion: "v1",
      kind: "Pod",
      metadata: { name: "p", labels: { "gpu-enabled": "true" } },
      spec: { containers },
    };
    const config =
      'policies: [{ id: gpu-label-needs-request }]\nexemptions: [{ policies: [gpu], image: "vendor/*", reason: why }]';
    expect((await check(config, pod)).findings).toMatchObject([
      { help: expect.stringMatching(/only because an exemption.*g\.yaml:3:14$/) },
    ]);
  });

  test("a pattern may name a group in either of RE2's ways", async () => {
    const labelled = (team) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name: team, labels: { team } } });
    const config =
      'policies: [{ id: required-labels, params: { labels: [{ key: team, allowedRegex: "^(?<team>x)$" }] } }]';
    expect((await check(config, labelled("x"), labelled("y"))).denials).toMatchObject([
      { name: "y", message: expect.stringContaining("does not match") },
    ]);
  });
});
