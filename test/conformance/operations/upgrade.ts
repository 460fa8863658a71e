// Upgrades a cluster from version 1 of the configuration to version 2, as docs/reference/configuration.md says to.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@jest/globals";
import { gatewright } from "../../../scripts/command-line";
import { waitFor } from "../../../src/toolchain/test-server/wait";
import { type DeployedProject, podWith } from "./deployed-project";

const POLICIES = `
policies:
  - { id: gpu-namespace-enabled }
  - { id: no-latest-image, enforcement: warn }
  - { id: pss-host-path }
  - { id: pss-privileged }
`;

const PRIVILEGED = podWith({ securityContext: { privileged: true } });

async function install(project: DeployedProject, configuration: string): Promise<void> {
  writeFileSync(join(project.folder, "gatewright.yaml"), configuration);
  expect(await gatewright(["build", "--no-wasm"], project.folder)).toMatchObject({ status: 0 });
  expect(await project.kubectl("apply", "-k", "generated/vap")).toMatchObject({ status: 0 });
}

export async function expectStaleObjectsNamed(project: DeployedProject): Promise<void> {
  await install(project, `version: 1${POLICIES}`);
  await install(project, `version: 2\npresets: [api-server]${POLICIES}`);
  const warnsLinked = (warning: string): boolean => warning.includes("no-latest-image: ");
  await waitFor("the linked policies", async () =>
    (await project.server.dryRun(podWith({ image: "app" }))).warnings.some(warnsLinked),
  );
  const { stdout } = await project.verify();
  const stale = stdout.match(/(?<=^ {2})validatingadmissionpolicy\S+$/gm) ?? [];
  expect(stale).toHaveLength(8);
  expect(await project.kubectl("delete", ...stale)).toMatchObject({ status: 0 });
  await project.waitForResponse(PRIVILEGED, (message) => message.includes("pss-privileged: "));
}

export async function expectLinkedPoliciesVerified(project: DeployedProject): Promise<void> {
  const run = await project.verify();
  expect(run).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Verified: +4 of 4/m) });
  expect(run.stdout).not.toContain("stale");
  const partial = await project.verify("--only", "pss-privileged");
  expect(partial).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Verified: +1 of 1/m) });
}

export async function expectMissingMemberFails(project: DeployedProject): Promise<void> {
  writeFileSync(join(project.folder, "gatewright.yaml"), `version: 2${POLICIES}  - { id: pss-host-namespaces }\n`);
  const run = await project.verify();
  expect(run).toMatchObject({ status: 1, stdout: expect.stringContaining("not enforced[pss-host-namespaces]") });
  expect(run.stdout).toMatch(
    /^not verified: .*pss-privileged\n +its ValidatingAdmissionPolicy in the cluster differs/m,
  );
}
