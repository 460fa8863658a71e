// Deploys by the real Helm and kubectl, and by `check`. HELM_CASES=1 runs every case, and GATEWRIGHT_HELM names the Helm.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { type CheckOptions, checkPaths } from "../../src/commands/check";
import { runSnapshot } from "../../src/commands/snapshot/command";
import { metadataName, objectAt } from "../../src/kubernetes/review";
import { APPLY_MODES } from "../../src/model/apply-settings";
import type { Finding } from "../../src/model/finding";
import type { Report } from "../../src/report/report";
import { type JsonObject, stringAt } from "../../src/support/json";
import { packageRoot } from "../../src/support/package-root";
import { reportedVersion, runProgram, type RunResult } from "../../src/toolchain";
import { waitFor } from "../../src/toolchain/test-server/wait";
import { codeBlocksIn } from "../../scripts/markdown";
import { WORKLOAD_CASES } from "../admission/checks/server-workloads/cases";
import { useApiServer } from "../support/api-server";
import { folderWith } from "../support/folders";
import { program } from "../support/programs";
import { flagSetting } from "../support/settings";
import { HELM_CASES } from "./deploys/helm-cases";
import { KUBECTL_CASES } from "./deploys/kubectl-cases";
import { type ChartContent, chartFiles, inNamespace, object, podSpec, textOf, workload } from "./deploys/objects";

const server = useApiServer({ flags: ["--enable-admission-plugins=ServiceAccount"] });
const runsAll = flagSetting("HELM_CASES");
const [helmPath, kubectlPath] = [program("helm"), program("kubectl")];
const helmMajor = parseInt(reportedVersion("helm", helmPath) ?? "");

/** No Pod runs here, so a hook's Pod that has been created never finishes. */
const HOOK_TIMED_OUT = /timed out waiting|context deadline exceeded|resource .*not ready/;

const CHECKS = ["helm", "order", "apply", "schema", "custom-schema", "references", "immutable"].map(
  (id) => `server-${id}`,
);

let namespaces = 0;

beforeAll(() => {
  Object.assign(process.env, {
    KUBECONFIG: server().kubeconfig,
    KUBECACHEDIR: folderWith(),
    GATEWRIGHT_HELM: helmPath,
    GATEWRIGHT_KUBECTL: kubectlPath,
  });
});

/** Each command gets a cache of its own, since other cases add kinds. */
function run(path: string, args: readonly string[]): Promise<RunResult> {
  return runProgram(path, args, { env: { KUBECACHEDIR: folderWith() } });
}

async function succeed(path: string, args: readonly string[]): Promise<string> {
  const { status, stdout, stderr } = await run(path, args);
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

async function newNamespace(existing: readonly JsonObject[] = []): Promise<string> {
  const name = `case${++namespaces}`;
  await server().create(object("Namespace", name));
  for (const one of [object("ServiceAccount", "default"), ...existing])
    await server().create(JSON.parse(JSON.stringify(one).replaceAll("UNIQUE", name)) as JsonObject, {
      namespace: name,
    });
  return name;
}

/** What a user would save with `kubectl get`, without Helm's own Secrets. */
async function savedState(namespace: string): Promise<string> {
  const paths = [
    ...["configmaps", "serviceaccounts", "secrets"].map(
      (plural) => `/api/v1/namespaces/${namespace}/${plural}?labelSelector=owner!=helm`,
    ),
    `/apis/${namespace}.example.com/v1/namespaces/${namespace}/kites`,
    `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/kites.${namespace}.example.com`,
    `/api/v1/namespaces/${namespace}-side`,
  ];
  const responses = await Promise.all(paths.map((path) => server().request("GET", path)));
  const text = responses.flatMap(({ status, body }) => (status === 200 ? JSON.stringify(body) : [])).join("\n");
  return join(folderWith({ "state.json": text }), "state.json");
}

async function check(path: string, options: Partial<CheckOptions>): Promise<Report> {
  const { report } = await checkPaths([path], {
    engine: "ts",
    format: "json",
    defaults: true,
    only: CHECKS,
    ...options,
  });
  expect(report.errors).toEqual([]);
  return report;
}

function denialsIn({ findings }: Report): Finding[] {
  return findings.filter(({ enforcement }) => enforcement === "deny");
}

/** The same object is refused, and the tool prints what each finding says that it will. */
function expectAgreement(report: Report, error: string | undefined, denied: string | undefined): void {
  const denials = denialsIn(report);
  const names = [...new Set(denials.map(({ kind, name }) => `${kind}/${name}`))];
  expect({ names, error }).toEqual(
    denied === undefined ? { names: [] } : { names: [denied], error: expect.any(String) },
  );
  for (const { help = "" } of denials) {
    const predicted = /will print: (.*)/.exec(help)?.[1];
    if (predicted !== undefined)
      expect(error?.replace("must have at most", "may not be more than")).toContain(predicted);
  }
}

describe(`Helm ${helmMajor}`, () => {
  const cases = HELM_CASES.filter(
    ({ isAlwaysRun, triedWith = helmMajor }) => (runsAll || isAlwaysRun) && triedWith === helmMajor,
  );

  test.each(cases.map((one) => [one.name, one] as const))(
    "%s",
    async (_, { chart, existing, other, before, denied, onlyBy = helmMajor, needsContext }) => {
      const namespace = await newNamespace(existing);
      const folderOf = (content: ChartContent): string => folderWith(chartFiles(content, namespace));
      const flags = [`--namespace=${namespace}`, "--timeout=1s"];
      if (other) await succeed(helmPath, ["install", "other", folderOf(other), ...flags]);
      if (before) await succeed(helmPath, ["install", "web", folderOf(before), ...flags]);

      const folder = folderOf(chart);
      const states = [
        ...(runsAll || before ? [{ context: server().context }] : []),
        ...(needsContext ? [] : [{ cluster: [await savedState(namespace)] }]),
      ];
      const reports: Report[] = [];
      for (const state of states) reports.push(await check(folder, { ...state, namespace, release: "web" }));
      let error: string | undefined;
      for (const command of before ? ["upgrade"] : ["install", "upgrade"]) {
        const { status, stderr } = await run(helmPath, [command, "web", folder, ...flags]);
        if (status !== 0 && !HOOK_TIMED_OUT.test(stderr)) error = stderr;
        if (status !== 0) break;
      }
      for (const report of reports)
        expectAgreement(report, error, onlyBy === helmMajor ? denied?.replace("UNIQUE", namespace) : undefined);
    },
  );

  test("a release that is pending, in a snapshot", async () => {
    const namespace = await newNamespace();
    const chart = folderWith(
      chartFiles([object("Secret", "word", undefined, { stringData: { word: "a" } })], namespace),
    );
    await succeed(helmPath, ["install", "web", chart, `--namespace=${namespace}`]);
    const path = `/api/v1/namespaces/${namespace}/secrets/sh.helm.release.v1.web.v1`;
    const record = (await server().request("GET", path)).body as JsonObject;
    await server().request("PUT", path, { body: withStatus(record, "pending-upgrade") });

    const out = join(folderWith(), "snapshot.json");
    await runSnapshot({ context: server().context, out, namespace: [namespace], only: CHECKS });
    const report = await check(chart, { cluster: [out], namespace, release: "web" });
    const { stderr } = await run(helmPath, ["upgrade", "web", chart, `--namespace=${namespace}`]);
    expectAgreement(report, stderr, "Secret/sh.helm.release.v1.web.v2");
  });
});

test("the upgrade of the Redis example fails for the reason that check gives, and that of the fixed chart succeeds", async () => {
  const at = (path: string): string => join(packageRoot, "examples", "redis", path);
  const helm = (command: string, chart: string): Promise<RunResult> =>
    run(helmPath, [command, "cache", at(chart), "--namespace=production"]);
  const checkUpgrade = async (chart: string): Promise<Finding[]> =>
    denialsIn(
      await check(at(chart), {
        context: server().context,
        namespace: "production",
        release: "cache",
        only: ["api-server"],
      }),
    );
  await succeed(kubectlPath, ["create", `--filename=${at("cluster/namespace.yaml")}`, `--filename=${at("guard")}`]);
  expect(await helm("install", "broken/chart")).toMatchObject({ status: 0 });
  const unlabelled = inNamespace("production", workload("Deployment", "probe", undefined, podSpec()));
  await waitFor("the policy", async () => !(await server().dryRun(unlabelled)).accepted);

  const reason = "the Pods need the label app.kubernetes.io/name=redis";
  expect(await checkUpgrade("broken/chart")).toMatchObject([
    { name: "redis-cache", message: expect.stringContaining(reason) },
  ]);
  const shown = codeBlocksIn(readFileSync(at("README.md"), "utf8")).find(({ code }) =>
    code.startsWith("ValidatingAdmissionPolicy"),
  );
  expect(shown?.code).toContain(reason);
  expect(await helm("upgrade", "broken/chart")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(shown?.code.trim() ?? reason),
  });
  expect(await checkUpgrade("fixed/chart")).toEqual([]);
  expect(await helm("upgrade", "fixed/chart")).toMatchObject({ status: 0 });
});

/** Helm keeps a revision's status both in a label and in the data. */
function withStatus(record: JsonObject, status: string): JsonObject {
  const unzipped = gunzipSync(Buffer.from(atob(stringAt(record, "data", "release") ?? ""), "base64")).toString();
  const release = btoa(gzipSync(unzipped.replace('"status":"deployed"', `"status":"${status}"`)).toString("base64"));
  const metadata = { ...objectAt(record, "metadata"), labels: { ...objectAt(record, "metadata", "labels"), status } };
  return { ...record, metadata, data: { release } };
}

describe("kubectl", () => {
  const COMMANDS = { "client-side": ["apply"], "server-side": ["apply", "--server-side"], create: ["create"] };
  const cases = KUBECTL_CASES.flatMap((one) =>
    (one.modes ?? APPLY_MODES).map((mode) => [one.name, mode, one] as const),
  );

  test.each(cases.filter(([, mode, { denied }]) => runsAll || (mode === "client-side" && denied)))(
    "%s, %s",
    async (_, mode, { objects, existing, denied }) => {
      const namespace = await newNamespace(existing);
      const folder = folderWith(
        Object.fromEntries(objects.map((one, index) => [`${index}.yaml`, textOf(one, namespace)])),
      );
      const report = await check(folder, { cluster: [await savedState(namespace)], namespace, apply: mode });
      // With --namespace, kubectl would refuse the objects of any other.
      const config = readFileSync(server().kubeconfig, "utf8").replace(
        '"user":"admin"',
        `$&,"namespace":"${namespace}"`,
      );
      const kubeconfig = join(folderWith({ config }), "config");
      const { status, stderr } = await run(kubectlPath, [
        ...COMMANDS[mode],
        `--filename=${folder}`,
        `--kubeconfig=${kubeconfig}`,
      ]);
      expectAgreement(report, status === 0 ? undefined : stderr, denied);
    },
  );
});

test("the server accepts each workload that gets no Pod, but not the Job that such a CronJob would create", async () => {
  for (const [accepted, path] of WORKLOAD_CASES) {
    const name = metadataName(accepted);
    expect([name, (await server().dryRun(accepted)).accepted]).toEqual([name, true]);
    const template = objectAt(accepted, "spec", "jobTemplate");
    if (!template) continue;
    const metadata = { ...objectAt(template, "metadata"), name: `${name}-29979000` };
    const job = await server().dryRun({ ...template, apiVersion: "batch/v1", kind: "Job", metadata });
    expect([name, job.accepted]).toEqual([name, path === undefined]);
  }
});
