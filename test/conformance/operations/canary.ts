import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect } from "@jest/globals";
import { Kubectl } from "../../../src/toolchain/kubectl";
import { waitFor } from "../../../src/toolchain/test-server/wait";
import { type JsonObject, stringAt } from "../../../src/support/json";
import { arrayAt, objectAt } from "../../../src/kubernetes/review";
import { CANARY_NAME, canaryConfigOf, canaryUser } from "../../../src/targets/operations/canary";
import { runProgram, type RunResult } from "../../../src/toolchain";
import { type DeployedProject } from "./deployed-project";

const FILE = "generated/operations/canary.yaml";
const HOME = canaryConfigOf();
const AS_CANARY = { as: canaryUser(HOME), namespace: HOME.namespace };

export async function expectCanaryPasses(project: DeployedProject): Promise<void> {
  const { server } = project;
  await project.apply(FILE);
  const template = podTemplateOf(project);
  const pod = await server.dryRun({ apiVersion: "v1", kind: "Pod", ...template, metadata: { name: "canary" } }, HOME);
  const secret = await server.dryRun({ apiVersion: "v1", kind: "Secret", metadata: { name: "any" } }, AS_CANARY);
  const allowed = manifestIn(project, "allowed");
  const path = (await server.collectionPath(allowed)) ?? "";
  // Until the guard takes effect a create succeeds, and then its name is taken.
  let refusal = "";
  await waitFor("the canary's guard", async () => {
    refusal = stringAt((await server.request("POST", path, { ...AS_CANARY, body: allowed })).body, "message") ?? "";
    return refusal.includes("denied request");
  });
  await server.request("DELETE", path);
  const run = await runCanary(project);
  expect(pod).toMatchObject({ accepted: true, warnings: [] });
  expect(run).toMatchObject({ status: 0 });
  expect(refusal).toContain("the canary may make dry runs only");
  expect(secret).toMatchObject({ status: 403 });
}

export async function expectCanaryFails(project: DeployedProject): Promise<void> {
  const [, instance = ""] = /echo "(\S+) is enforced"/.exec(project.read(FILE)) ?? [];
  await project.unbind(instance);
  await project.waitForResponse(manifestIn(project, "denied"), (message) => message === "");
  const run = await runCanary(project);
  expect(run).toMatchObject({ status: 1, stdout: expect.stringContaining(`${instance} is not enforced`) });
}

function podTemplateOf(project: DeployedProject): JsonObject | undefined {
  const cronJob = project.objectsIn(FILE).find(({ kind }) => kind === "CronJob");
  return objectAt(cronJob, "spec", "jobTemplate", "spec", "template");
}

function commandOf(project: DeployedProject): string[] {
  return arrayAt(podTemplateOf(project), "spec", "containers", 0, "command").filter((word) => typeof word === "string");
}

function manifestIn(project: DeployedProject, variable: string): JsonObject {
  const [, json = ""] = new RegExp(`^${variable}='(.*)'$`, "m").exec(commandOf(project).join("\n")) ?? [];
  return JSON.parse(json) as JsonObject;
}

/** No kubelet mounts the account's token here, so a kubeconfig holds it. */
async function runCanary(project: DeployedProject): Promise<RunResult> {
  const { server, folder } = project;
  const tokens = `/api/v1/namespaces/${HOME.namespace}/serviceaccounts/${CANARY_NAME}/token`;
  const { body } = await server.request("POST", tokens, { body: { spec: {} } });
  const users = [{ name: "admin", user: { token: stringAt(body, "status", "token") } }];
  const kubeconfig = join(folder, "canary.kubeconfig");
  writeFileSync(
    kubeconfig,
    JSON.stringify({ ...(JSON.parse(readFileSync(server.kubeconfig, "utf8")) as JsonObject), users }),
  );
  const [program = "", ...args] = commandOf(project);
  const PATH = [dirname(new Kubectl(server.context).program), process.env.PATH].join(delimiter);
  return runProgram(program, args, { env: { KUBECONFIG: kubeconfig, HOME: folder, PATH } });
}
