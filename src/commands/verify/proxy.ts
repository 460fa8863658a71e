// Sends dry runs through one `kubectl proxy`. `kubectl create` would need a process for each object, because given
// several it merges their warnings without saying which object each is for.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type IncomingMessage, request, type RequestOptions as Address } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { onExit } from "signal-exit";
import { reasonOf, UserError } from "../../support/errors";
import { runProgram } from "../../toolchain";
import { Kubectl } from "../../toolchain/kubectl";
import { ApiClient } from "../../toolchain/test-server/client";
import { LOOPBACK, readResponse, type RequestOptions, type Response } from "../../toolchain/test-server/connection";

export type DryRunner = Pick<ApiClient, "dryRun" | "collectionPath" | "request">;

const TIMEOUT_MS = 90_000;
const RETRY_DELAYS_MS = [1000, 2000, 4000];
const [UNAUTHORIZED, TOO_MANY_REQUESTS] = [401, 429];

/** Reads only the kubeconfig, and does not contact the cluster. */
export async function requireContext(context: string): Promise<void> {
  const { stdout } = await runProgram(new Kubectl(context).program, ["config", "get-contexts", "--output=name"]);
  if (stdout.split(/\r?\n/).includes(context)) return;
  throw new UserError(`kubectl has no context "${context}"; "kubectl config get-contexts" lists those that it has`);
}

/** The proxy holds the user's credentials, so it listens in a folder that no one else may enter. */
export async function withDryRunner<T>(context: string, work: (runner: DryRunner) => Promise<T>): Promise<T> {
  const { program } = new Kubectl(context);
  const folder = mkdtempSync(join(tmpdir(), "gatewright-"));
  // On Windows, Node cannot connect to such a socket.
  const socketPath = process.platform === "win32" ? undefined : join(folder, "proxy");
  const listenFlags =
    socketPath === undefined ? [`--address=${LOOPBACK}`, "--port=0"] : [`--unix-socket=${socketPath}`];
  const proxy = spawn(
    program,
    ["proxy", `--context=${context}`, "--reject-methods=^(PUT|PATCH|DELETE)$", ...listenFlags],
    {
      env: { ...process.env, KUBERC: "off" },
      windowsHide: true,
    },
  );
  const stop = (): void => {
    proxy.kill();
    rmSync(folder, { recursive: true, force: true });
  };
  const cancelExitHandler = onExit(stop);
  const failure = (cause: string): UserError =>
    new UserError(`cannot send dry runs to the cluster of the context "${context}": ${cause}`);
  try {
    let stderr = "";
    proxy.stderr.on("data", (chunk: Buffer) => (stderr += chunk.toString()));
    const firstOutput = await new Promise<string>((resolve, reject) => {
      proxy.stdout.once("data", (chunk: Buffer) => {
        resolve(chunk.toString());
      });
      proxy.on("error", reject).on("close", () => {
        reject(failure(stderr.trim()));
      });
    });
    const address =
      socketPath === undefined ? { host: LOOPBACK, port: /\d+$/m.exec(firstOutput)?.[0] } : { socketPath };
    const sendRequest = (method: string, path: string, options: RequestOptions = {}): Promise<Response> =>
      sendWithRetries({ ...address, method, path }, options).catch((error: unknown) => {
        throw failure(reasonOf(error));
      });
    return await work(new ApiClient({ request: sendRequest }));
  } finally {
    stop();
    cancelExitHandler();
  }
}

/** Retries while the server is busy, and rejects if the response is a failure that is unrelated to the request. */
async function sendWithRetries(address: Address, options: RequestOptions): Promise<Response> {
  let response = await send(address, options);
  for (const delay of RETRY_DELAYS_MS) {
    if (response.status !== TOO_MANY_REQUESTS) break;
    await setTimeout(delay);
    response = await send(address, options);
  }
  const { status, body } = response;
  if (status === UNAUTHORIZED) throw new Error("it does not accept the credentials");
  if (status === TOO_MANY_REQUESTS) throw new Error("it is too busy");
  // The API server's own errors are JSON. Plain text is the proxy's, or that of a group's server which is down.
  if (status === 500 && typeof body === "string") throw new Error(body.trim() || "it does not answer");
  return response;
}

async function send(address: Address, { body, query }: RequestOptions): Promise<Response> {
  // Every request but a GET is forced to be a dry run, so that no caller can write to the cluster.
  const search = new URLSearchParams({ ...query, ...(address.method !== "GET" && { dryRun: "All" }) });
  const outgoing = request({
    ...address,
    path: `${address.path ?? ""}?${search.toString()}`,
    timeout: TIMEOUT_MS,
    headers: { Accept: "application/json", "Content-Type": "application/json", "User-Agent": "gatewright-verify" },
  });
  outgoing.on("timeout", () => outgoing.destroy(new Error("it does not answer")));
  outgoing.end(body === undefined ? undefined : JSON.stringify(body));
  const [incoming] = (await once(outgoing, "response")) as [IncomingMessage];
  return readResponse(incoming);
}
