import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { Kubectl } from "../../../src/toolchain/kubectl";
import { waitFor } from "../../../src/toolchain/test-server/wait";
import { type JsonObject, stringAt } from "../../../src/support/json";
import { arrayAt, objectAt } from "../../../src/kubernetes/review";
import { CANARY_NAME, homeOf, userOf } from "../../../src/targets/operations/canary";
import { runProgram, type RunResult } from "../../../src/toolchain";
import { type Bench, type Claim, claim } from "./bench";

const FILE = "generated/operations/canary.yaml";
const HOME = homeOf();
const AS_CANARY = { as: userOf(HOME), namespace: HOME.namespace };

export async function canaryPasses(bench: Bench): Promise<Claim[]> {
  const { server } = bench;
  await bench.apply(FILE);
  const template = podTemplateOf(bench);
  const pod = await server.dryRun({ apiVersion: "v1", kind: "Pod", ...template, metadata: { name: "canary" } }, HOME);
  const secret = await server.dryRun({ apiVersion: "v1", kind: "Secret", metadata: { name: "any" } }, AS_CANARY);
  const allowed = manifestIn(bench, "allowed");
  const path = (await server.collectionPath(allowed)) ?? "";
  // Until the guard takes effect a create succeeds, and then its name is taken.
  let refusal = "";
  await waitFor("the canary's guard", async () => {
    refusal = stringAt((await server.request("POST", path, { ...AS_CANARY, body: allowed })).body, "message") ?? "";
    return refusal.includes("denied request");
  });
  await server.request("DELETE", path);
  const run = await runCanary(bench);
  return [
    claim(
      "The server accepts the canary, and its Pod without a warning",
      pod.accepted && pod.warnings.length === 0,
      pod,
    ),
    claim("The canary's command passes, as its ServiceAccount", run.status === 0, run),
    claim("That account cannot create for real", refusal.includes("the canary may make dry runs only"), refusal),
    claim("It cannot try another kind", secret.status === 403, secret),
  ];
}

export async function canaryFails(bench: Bench): Promise<Claim[]> {
  const [, instance = ""] = /echo "(\S+) is enforced"/.exec(bench.read(FILE)) ?? [];
  await bench.unbind(instance);
  await bench.untilAnswer(manifestIn(bench, "denied"), (message) => message === "");
  const run = await runCanary(bench);
  const holds = run.status === 1 && run.stdout.includes(`${instance} is not enforced`);
  return [claim("The canary's command fails once the binding is gone", holds, run)];
}

function podTemplateOf(bench: Bench): JsonObject | undefined {
  const cronJob = bench.objectsIn(FILE).find(({ kind }) => kind === "CronJob");
  return objectAt(cronJob, "spec", "jobTemplate", "spec", "template");
}

function commandOf(bench: Bench): string[] {
  return arrayAt(podTemplateOf(bench), "spec", "containers", 0, "command").filter((word) => typeof word === "string");
}

function manifestIn(bench: Bench, variable: string): JsonObject {
  const [, json = ""] = new RegExp(`^${variable}='(.*)'$`, "m").exec(commandOf(bench).join("\n")) ?? [];
  return JSON.parse(json) as JsonObject;
}

/** No kubelet mounts the account's token here, so a kubeconfig holds it. */
async function runCanary(bench: Bench): Promise<RunResult> {
  const { server, folder } = bench;
  const tokens = `/api/v1/namespaces/${HOME.namespace}/serviceaccounts/${CANARY_NAME}/token`;
  const { body } = await server.request("POST", tokens, { body: { spec: {} } });
  const users = [{ name: "admin", user: { token: stringAt(body, "status", "token") } }];
  const kubeconfig = join(folder, "canary.kubeconfig");
  writeFileSync(
    kubeconfig,
    JSON.stringify({ ...(JSON.parse(readFileSync(server.kubeconfig, "utf8")) as JsonObject), users }),
  );
  const [program = "", ...args] = commandOf(bench);
  const PATH = [dirname(new Kubectl(server.context).program), process.env.PATH].join(delimiter);
  return runProgram(program, args, { env: { KUBECONFIG: kubeconfig, HOME: folder, PATH } });
}
