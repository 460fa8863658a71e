// Times queries with `opa run --server`. It compiles each query once, as Gatekeeper does, and times the evaluation alone.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { LOOPBACK } from "../../src/toolchain/test-server/connection";
import { freePort } from "../../src/toolchain/test-server/launch";
import { waitFor } from "../../src/toolchain/test-server/wait";
import { type TextFiles, withTemporaryFolder } from "../../src/support/temporary-folder";
import { isJsonArray, type Json, type JsonObject, stringAt, valueAt } from "../../src/support/json";

export interface Evaluation {
  readonly messages: readonly string[];
  readonly microseconds: number;
}

export class OpaServer {
  private readonly agent = new Agent({ keepAlive: true });

  private constructor(private readonly port: number) {}

  /** Serves `modules` while `work` runs. They are Rego v0, but for those that import `rego.v1`. */
  static async with<T>(opa: string, modules: TextFiles, work: (server: OpaServer) => Promise<T>): Promise<T> {
    const server = new OpaServer(await freePort());
    const flags = ["--v0-compatible", "--skip-version-check", "--log-level=error", `--addr=${LOOPBACK}:${server.port}`];
    return withTemporaryFolder(modules, async (cwd) => {
      const child = spawn(opa, ["run", "--server", ...flags, "."], { cwd, stdio: ["ignore", "pipe", "pipe"] });
      const output = Promise.all([text(child.stdout), text(child.stderr)]);
      const ended = once(child, "close");
      try {
        await waitFor("opa to listen", async () => {
          if (child.exitCode !== null) throw new Error(`opa exited with ${child.exitCode}: ${(await output).join("")}`);
          return (await server.send("GET", "/health").catch(() => undefined)) !== undefined;
        });
        return await work(server);
      } finally {
        server.agent.destroy();
        child.kill();
        await ended;
      }
    });
  }

  async setInventory(inventory: JsonObject): Promise<void> {
    await this.send("PUT", "/v1/data/inventory", JSON.stringify(inventory));
  }

  /** The `violation` of the template of this kind, for an input that is given as JSON. */
  async evaluate(kind: string, input: string): Promise<Evaluation> {
    const response = await this.send("POST", `/v1/data/templates/${kind}/violation?metrics=true`, `{"input":${input}}`);
    const [violations, nanoseconds] = [
      valueAt(response, "result"),
      valueAt(response, "metrics", "timer_rego_query_eval_ns"),
    ];
    if (!isJsonArray(violations) || typeof nanoseconds !== "number") {
      throw new Error(`for ${kind}, opa answered ${JSON.stringify(response)}`);
    }
    return { messages: violations.map((one) => stringAt(one, "msg") ?? ""), microseconds: nanoseconds / 1000 };
  }

  private async send(method: string, path: string, body?: string): Promise<Json> {
    const sent = request({ host: LOOPBACK, port: this.port, agent: this.agent, method, path }).end(body);
    const [incoming] = (await once(sent, "response")) as [IncomingMessage];
    const response = await text(incoming);
    if ((incoming.statusCode ?? 500) >= 300) throw new Error(`for ${path}, opa answered ${response}`);
    return response === "" ? {} : (JSON.parse(response) as Json);
  }
}
