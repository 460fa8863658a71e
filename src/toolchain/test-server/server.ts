// A throw-away Kubernetes API server on loopback. It has no controllers and no nodes.
import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { DEFAULT_PROFILE } from "../../kubernetes/profiles";
import { UserError } from "../../support/errors";
import type { JsonObject } from "../../support/json";
import { ApiClient } from "./client";
import { Connection, type Endpoint, LOOPBACK } from "./connection";
import { launch } from "./launch";
import { waitFor } from "./wait";
import { Workspace } from "./workspace";

export interface ApiServerOptions {
  /** The version of Kubernetes, such as "1.31". */
  readonly version?: string;
  /** Extra flags for kube-apiserver, each as --name=value. A flag that takes a list adds to our own values. */
  readonly flags?: readonly string[];
}

const CONTEXT = "gatewright";
/** A port that was free may be taken before the program listens on it. */
const MAX_ATTEMPTS = 3;
/** The server makes its own namespaces only after it has reported that it is ready. */
const READINESS_PATHS = [
  "/readyz",
  ...["default", "kube-system", "kube-public", "kube-node-lease"].map((name) => `/api/v1/namespaces/${name}`),
];

export class ApiServer extends ApiClient {
  /** The name of the only context in the kubeconfig. */
  readonly context: string = CONTEXT;

  constructor(
    connection: Connection,
    /** The path of a kubeconfig whose user may do anything. */
    readonly kubeconfig: string,
    /** The process id of kube-apiserver. */
    readonly pid: number,
    /** Stops both programs and removes their files. That also happens when this process exits. */
    readonly stop: () => Promise<void>,
  ) {
    super(connection);
  }
}

export async function startApiServer({
  version = DEFAULT_PROFILE.version,
  flags = [],
}: ApiServerOptions = {}): Promise<ApiServer> {
  for (let attempt = 1; ; attempt++) {
    const workspace = new Workspace();
    try {
      return await startIn(workspace, version, flags);
    } catch (error) {
      const lostPort = workspace.failure?.includes("address already in use") === true;
      await workspace.discard();
      if (!lostPort || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

/** Runs `work` with a server of its own, which is stopped however the work ends. */
export async function withApiServer<T>(
  work: (server: ApiServer) => Promise<T>,
  options?: ApiServerOptions,
): Promise<T> {
  const server = await startApiServer(options);
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}

async function startIn(workspace: Workspace, version: string, flags: readonly string[]): Promise<ApiServer> {
  const token = randomBytes(16).toString("hex");
  const { port, pid, certificatePath } = await launch(workspace, token, version, flags);
  const readEndpoint = async (): Promise<Endpoint> => ({
    port,
    token,
    authority: await readFile(certificatePath, "utf8"),
  });
  await waitFor("the local API server", () => {
    if (workspace.failure !== undefined)
      throw new UserError(`the local API server did not start: ${workspace.failure}`);
    // At first there is no certificate, and then nothing listens.
    return readEndpoint()
      .then(isReady)
      .catch(() => false);
  });

  const endpoint = await readEndpoint();
  const connection = new Connection(endpoint);
  const kubeconfig = workspace.write("kubeconfig", JSON.stringify(kubeconfigFor(endpoint)));
  return new ApiServer(connection, kubeconfig, pid, () => {
    connection.close();
    return workspace.discard();
  });
}

async function isReady(endpoint: Endpoint): Promise<boolean> {
  const connection = new Connection(endpoint);
  try {
    for (const path of READINESS_PATHS) {
      if ((await connection.request("GET", path)).status !== 200) return false;
    }
    return true;
  } finally {
    connection.close();
  }
}

function kubeconfigFor({ port, authority, token }: Endpoint): JsonObject {
  const cluster = {
    server: `https://${LOOPBACK}:${port}`,
    "certificate-authority-data": Buffer.from(authority).toString("base64"),
  };
  return {
    apiVersion: "v1",
    kind: "Config",
    "current-context": CONTEXT,
    clusters: [{ name: CONTEXT, cluster }],
    users: [{ name: "admin", user: { token } }],
    contexts: [{ name: CONTEXT, context: { cluster: CONTEXT, user: "admin" } }],
  };
}
