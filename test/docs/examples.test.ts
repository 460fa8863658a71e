import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gatewright } from "../../scripts/command-line";
import { codeBlocksIn, commandsIn } from "../../scripts/markdown";
import { packageRoot } from "../../src/support/package-root";
import { checkPaths } from "../support/check";
import { folderWith } from "../support/folders";

const at = (example, path = "") => join(packageRoot, "examples", example, path);
const pageOf = (example) => readFileSync(at(example, "README.md"), "utf8");

function check(example, paths, { cluster = [], ...options } = {}) {
  const inFolder = (names) => names.map((name) => at(example, name));
  const config = at(example, "gatewright.yaml");
  return checkPaths(inFolder(paths.split(" ")), { config, cluster: inFolder(["cluster", ...cluster]), ...options });
}

const idsOf = (findings) => [...new Set(findings.map(({ policy }) => policy))].sort();
const account = (name) => `system:serviceaccount:argocd:argocd-${name}`;
const controller = { as: account("application-controller") };
const production = { namespace: "production" };
const restricted = ["drop-capabilities", "privilege-escalation", "run-as-non-root", "seccomp-required"].map(
  (id) => `pss-${id}`,
);

test.each([
  ["gpu", "broken/deployment.yaml", {}, ["gpu-resource-name"]],
  [
    "gpu",
    "broken/deployment-mixed.yaml",
    {},
    ["gpu-accelerator-chosen", "gpu-mixed-containers", "gpu-namespace-enabled"],
  ],
  ["gpu", "advised", {}, ["gpu-accelerator-chosen", "gpu-pod-level"]],
  ["redis", "broken/deployment-as-printed.yaml", {}, ["pod-required-labels"]],
  ["redis", "advised/chart", production, ["server-duplicate-key", "valid-workload"]],
  ["redis", "advised/chart", { ...production, set: ["nameOverride=redis"] }, ["server-duplicate-key"]],
  ["redis", "advised/deployment-privileged-annotation.yaml", {}, ["pod-required-labels"]],
  ["redis", "advised/podsecuritypolicy.yaml", {}, ["server-api-version"]],
  ["redis", "broken/chart fixed/namespace.yaml", production, ["pod-required-labels", ...restricted]],
  [
    "modelcollection",
    "broken/empty-spec.yaml",
    controller,
    ["modelcollection-predictor", "server-custom-schema", "server-rbac"],
  ],
  ["modelcollection", "broken/null-spec.yaml", {}, ["modelcollection-predictor"]],
  [
    "modelcollection",
    "broken/empty-spec.yaml advised/namespace.yaml",
    {},
    ["modelcollection-predictor", "server-custom-schema"],
  ],
])("%s: %s with %j is denied by %j", async (example, paths, options, expected) => {
  expect(idsOf((await check(example, paths, options)).denials)).toEqual(expected);
});

test.each([
  ["gpu", "fixed", {}],
  ["redis", "fixed", production],
  ["modelcollection", "fixed", {}],
  ["modelcollection", "fixed/modelcollection.yaml", { ...controller, cluster: ["fixed"] }],
])("%s: %s passes without a warning", async (example, paths, options) => {
  expect((await check(example, paths, options)).findings).toEqual([]);
});

test("the Redis chart's label is missing in the upgrade only", async () => {
  expect((await check("redis", "broken/chart", production)).denials).toMatchObject([
    {
      policy: "pod-required-labels",
      file: at("redis", "broken/chart/templates/deployment.yaml"),
      rendering: { releases: ["upgrade"] },
    },
  ]);
});

test("the advised grant goes to the wrong account, and is insufficient even for that account", async () => {
  const denialAs = async (as) =>
    (await check("modelcollection", "advised/modelcollection.yaml", { as, cluster: ["advised/rbac.yaml"] })).denials;
  const [{ message }] = await denialAs(controller.as);
  expect(message).toContain("to service account argocd/argocd-server instead");
  expect(pageOf("modelcollection")).toContain(message);
  expect(await denialAs(account("server"))).toMatchObject([
    { message: expect.stringContaining("cannot get modelcollections") },
  ]);
});

test("a fifth GPU Pod does not fit the fixed quota", async () => {
  const five = readFileSync(at("gpu", "fixed/deployment.yaml"), "utf8").replace(/replicas: \d+/, "replicas: 5");
  const { denials } = await checkPaths([join(folderWith({ "five.yaml": five }), "five.yaml")], {
    only: ["api-server"],
    cluster: ["cluster", "fixed/00-namespace.yaml", "fixed/quota.yaml"].map((name) => at("gpu", name)),
  });
  expect(denials).toMatchObject([{ stage: "quota", aboutPods: true }]);
});

test.each(["examples/gpu", "examples/redis", "examples/modelcollection", "."])(
  "the commands of %s/README.md print what it shows",
  async (name) => {
    const folder = join(packageRoot, name);
    const steps = codeBlocksIn(readFileSync(join(folder, "README.md"), "utf8")).flatMap(commandsIn);
    expect(steps.length).toBeGreaterThan(0);
    for (const { command, output } of steps) {
      const [program, ...args] = command.split(" ");
      expect({ program, ...(await gatewright(args, folder)) }).toMatchObject({
        program: "gatewright",
        stdout: output,
        stderr: "",
      });
    }
  },
);
