import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@jest/globals";
import { waitFor } from "../../../src/toolchain/test-server/wait";
import { auditEvents } from "./monitoring";
import { type DeployedProject, podWith } from "./deployed-project";

/** One policy of each sort that `verify` tells apart. The two instances of pss-privileged deny the same fixtures. */
export const CONFIGURATION = `
version: 1
policies:
  - id: container-limits
    enforcement: warn
  - id: gpu-accelerator-allowed
  - id: gpu-whole-number
  - id: no-latest-image
    enforcement: dryrun
  - id: pss-host-namespaces
  - id: pss-host-path
    scope: { namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: shop } } }
  - id: pss-privileged
  - id: pss-privileged
    name: twin
`;

export async function expectVerifyPasses(project: DeployedProject): Promise<void> {
  await project.server.create({ apiVersion: "v1", kind: "Namespace", metadata: { name: "shop" } });
  const files = readdirSync(join(project.folder, "generated/vap")).filter((name) => name !== "kustomization.yaml");
  for (const file of files.sort()) await project.apply(join("generated/vap", file));
  await project.waitForResponse(podWith({ securityContext: { privileged: true } }), (message) => message !== "");

  const earlier = auditEvents(project).length;
  const run = await project.verify();
  const requests = auditEvents(project)
    .slice(earlier)
    .filter(({ user }) => user.username === "admin");
  const writes = requests.filter(({ requestURI }) => !requestURI.includes("dryRun=All"));
  const unverified = [...run.stdout.matchAll(/^not verified: (.*)/gm)].flatMap(([, names = ""]) => names.split(", "));
  const withNothingToVerify = await project.verify("--only", "gpu-accelerator-allowed");
  expect(run).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Verified: +5 of 8/m) });
  expect(unverified).toEqual(expect.arrayContaining(["gpu-accelerator-allowed", "no-latest-image"]));
  expect(requests.length).toBeGreaterThan(0);
  expect(writes).toEqual([]);
  expect(withNothingToVerify).toMatchObject({ status: 2 });
}

export async function expectVerifyFails(project: DeployedProject): Promise<void> {
  // The fixtures of the first are still denied by pss-privileged, and those of the second by the server's validation.
  // The third is bound again below, but to no namespace.
  await project.unbind("twin");
  await project.unbind("gpu-whole-number");
  await project.unbind("container-limits");
  const [, binding] = project.objectsIn("generated/vap/container-limits.yaml");
  const matchResources = { namespaceSelector: { matchLabels: { nowhere: "true" } } };
  const spec = { policyName: "gatewright-container-limits", validationActions: ["Warn"], matchResources };
  await project.server.create({ ...binding, spec });
  // This one still denies each fixture, but no longer sees the namespace shop.
  await project.unbind("pss-privileged");
  const [, narrowed] = project.objectsIn("generated/vap/pss-privileged.yaml");
  const namespaceSelector = { matchLabels: { "kubernetes.io/metadata.name": "default" } };
  await project.server.create({
    ...narrowed,
    spec: {
      policyName: "gatewright-pss-privileged",
      validationActions: ["Deny"],
      matchResources: { namespaceSelector },
    },
  });
  const privileged = podWith({ securityContext: { privileged: true } });
  await waitFor("the narrower binding", async () => {
    const [here, there] = [
      await project.server.dryRun(privileged),
      await project.server.dryRun(privileged, { namespace: "shop" }),
    ];
    return !here.accepted && there.accepted;
  });
  await waitFor("the warning to end", async () => (await project.server.dryRun(podWith({}))).warnings.length === 0);

  const run = await project.verify();
  const named = new Set([...run.stdout.matchAll(/^not enforced\[(.*?)\]/gm)].map(([, name]) => name));
  expect(run).toMatchObject({ status: 1 });
  expect([...named]).toEqual(["container-limits", "gpu-whole-number", "twin"]);
  expect(run.stdout).toMatch(/^not verified: pss-privileged\n +its binding in the cluster differs/m);
}
