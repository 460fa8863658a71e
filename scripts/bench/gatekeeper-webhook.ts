// A real Gatekeeper on loopback, as the webhook of a throw-away API server.
import { readFileSync } from "node:fs";
import { arrayAt, metadataName, objectAt } from "../../src/kubernetes/review";
import { isJsonObject, type JsonObject, stringAt, valueAt } from "../../src/support/json";
import { runProgram } from "../../src/toolchain";
import { type ApiServer, withApiServer } from "../../src/toolchain/test-server";
import { LOOPBACK } from "../../src/toolchain/test-server/connection";
import { freePort } from "../../src/toolchain/test-server/launch";
import { waitFor } from "../../src/toolchain/test-server/wait";
import { Workspace } from "../../src/toolchain/test-server/workspace";
import type { BenchInputs } from "./benchmark";
import { objectsIn } from "./cluster";

const NAMESPACE = "gatekeeper-system";
const POD_NAME = "gatekeeper";

/** Runs `work` once `objects` are enforced. `state` is created first, so that no policy sees it arrive. */
export function withGatekeeper<T>(
  { gatekeeper, gatekeeperManifest }: BenchInputs,
  { state, objects }: { readonly state: readonly JsonObject[]; readonly objects: readonly JsonObject[] },
  work: (server: ApiServer, pid: number) => Promise<T>,
): Promise<T> {
  return withApiServer(async (server) => {
    const release = objectsIn(gatekeeperManifest);
    const ofKind = (kind: string): JsonObject[] => release.filter((object) => object.kind === kind);
    for (const object of [...ofKind("Namespace"), ...ofKind("CustomResourceDefinition"), ownPod(), ...state]) {
      await server.create(object);
    }
    const workspace = new Workspace();
    try {
      const { pid, port } = await start(gatekeeper, server, workspace);
      for (const object of objects) await install(server, object, workspace);
      const clientConfig = {
        url: `https://${LOOPBACK}:${port}/v1/admit`,
        caBundle: readFileSync(workspace.path("tls.crt"), "base64"),
      };
      const [configuration] = ofKind("ValidatingWebhookConfiguration");
      // A webhook that fails open would make a broken installation look fast.
      const webhook = { ...objectAt(configuration, "webhooks", 0), clientConfig, failurePolicy: "Fail" };
      await server.create({ ...configuration, webhooks: [{ ...webhook, timeoutSeconds: 30 }] });
      return await work(server, pid);
    } finally {
      await workspace.discard();
    }
  });
}

/** Gatekeeper records its status under the Pod that it runs in. */
function ownPod(): JsonObject {
  const securityContext = {
    runAsNonRoot: true,
    allowPrivilegeEscalation: false,
    capabilities: { drop: ["ALL"] },
    seccompProfile: { type: "RuntimeDefault" },
  };
  const spec = { containers: [{ name: "manager", image: "gatekeeper", securityContext }] };
  return { apiVersion: "v1", kind: "Pod", metadata: { name: POD_NAME, namespace: NAMESPACE }, spec };
}

async function start(program: string, server: ApiServer, workspace: Workspace): Promise<{ pid: number; port: number }> {
  const [port, healthPort] = await Promise.all([freePort(), freePort()]);
  const certificate = await runProgram("openssl", [
    ...["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", `/CN=${LOOPBACK}`],
    ...["-addext", `subjectAltName=IP:${LOOPBACK}`],
    ...["-keyout", workspace.path("tls.key"), "-out", workspace.path("tls.crt")],
  ]);
  if (certificate.status !== 0) throw new Error(`openssl failed: ${certificate.stderr}`);
  const flags = [
    ...["webhook", "status", "generate"].map((operation) => `--operation=${operation}`),
    `--host=${LOOPBACK}`,
    `--port=${port}`,
    `--health-addr=${LOOPBACK}:${healthPort}`,
    `--exempt-namespace=${NAMESPACE}`,
    `--cert-dir=${workspace.path()}`,
    "--disable-cert-rotation",
    "--enable-external-data=false",
    "--default-create-vap-for-templates=false",
    "--default-create-vap-binding-for-constraints=false",
    // The default exporter, Prometheus, listens on every address. This one has our own port, and no export is ever due.
    "--metrics-addr=0",
    "--metrics-backend=opentelemetry",
    `--otlp-endpoint=${LOOPBACK}:${healthPort}`,
    "--otlp-metric-interval=24h",
  ];
  const environment = { KUBECONFIG: server.kubeconfig, POD_NAME, POD_NAMESPACE: NAMESPACE };
  const pid = workspace.run("gatekeeper", program, flags, environment);
  await waitFor("Gatekeeper", async () => {
    if (workspace.failure !== undefined) throw new Error(workspace.failure);
    return (await fetch(`http://${LOOPBACK}:${healthPort}/readyz`).catch(() => undefined))?.ok === true;
  });
  return { pid, port };
}

async function install(server: ApiServer, object: JsonObject, workspace: Workspace): Promise<void> {
  const what = `${stringAt(object, "kind") ?? ""} ${metadataName(object)}`;
  await waitFor(`the kind of ${what}`, async () => (await server.collectionPath(object)) !== undefined);
  await server.create(object);
  if (stringAt(object, "apiVersion")?.startsWith("constraints.") !== true) return;
  const path = `${(await server.collectionPath(object)) ?? ""}/${metadataName(object)}`;
  await waitFor(`${what} to be enforced`, async () => {
    if (workspace.failure !== undefined) throw new Error(workspace.failure);
    const statuses = arrayAt((await server.request("GET", path)).body, "status", "byPod").filter(isJsonObject);
    return statuses.some((status) => valueAt(status, "enforced") === true);
  });
}
