// Dry runs through one `kubectl proxy`. `kubectl create` would take a process for each object: given several, it
// merges their warnings, and does not say whose they are.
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

export type DryRunner = Pick<ApiClient, "dryRun" | "collectionPath">;

const PATIENCE_IN_MILLISECONDS = 90_000;
const PAUSES_WHEN_BUSY = [1000, 2000, 4000];
const [UNAUTHORIZED, TOO_MANY_REQUESTS] = [401, 429];

/** Reads the kubeconfig alone. */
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
  const place = socketPath === undefined ? [`--address=${LOOPBACK}`, "--port=0"] : [`--unix-socket=${socketPath}`];
  const proxy = spawn(program, ["proxy", `--context=${context}`, "--reject-methods=^(PUT|PATCH|DELETE)$", ...place], {
    env: { ...process.env, KUBERC: "off" },
    windowsHide: true,
  });
  const stop = (): void => {
    proxy.kill();
    rmSync(folder, { recursive: true, force: true });
  };
  const cancelExitHandler = onExit(stop);
  const failure = (cause: string): UserError =>
    new UserError(`cannot send dry runs to the cluster of the context "${context}": ${cause}`);
  try {
    let complaints = "";
    proxy.stderr.on("data", (chunk: Buffer) => (complaints += chunk.toString()));
    const greeting = await new Promise<string>((resolve, reject) => {
      proxy.stdout.once("data", (chunk: Buffer) => {
        resolve(chunk.toString());
      });
      proxy.on("error", reject).on("close", () => {
        reject(failure(complaints.trim()));
      });
    });
    const address = socketPath === undefined ? { host: LOOPBACK, port: /\d+$/m.exec(greeting)?.[0] } : { socketPath };
    const ask = (method: string, path: string, options: RequestOptions = {}): Promise<Response> =>
      answerTo({ ...address, method, path }, options).catch((error: unknown) => {
        throw failure(reasonOf(error));
      });
    return await work(new ApiClient({ request: ask }));
  } finally {
    stop();
    cancelExitHandler();
  }
}

/** Rejects if the answer is not about the request. */
async function answerTo(address: Address, options: RequestOptions): Promise<Response> {
  let response = await send(address, options);
  for (const pause of PAUSES_WHEN_BUSY) {
    if (response.status !== TOO_MANY_REQUESTS) break;
    await setTimeout(pause);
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
  // Whatever the caller asks for, nothing leaves here that could write.
  const search = new URLSearchParams({ ...query, ...(address.method !== "GET" && { dryRun: "All" }) });
  const outgoing = request({
    ...address,
    path: `${address.path ?? ""}?${search.toString()}`,
    timeout: PATIENCE_IN_MILLISECONDS,
    headers: { Accept: "application/json", "Content-Type": "application/json", "User-Agent": "gatewright-verify" },
  });
  outgoing.on("timeout", () => outgoing.destroy(new Error("it does not answer")));
  outgoing.end(body === undefined ? undefined : JSON.stringify(body));
  const [incoming] = (await once(outgoing, "response")) as [IncomingMessage];
  return readResponse(incoming);
}
