// A built project and the API server that its output is applied to.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { ApiServer } from "../../../src/toolchain/test-server";
import { Kubectl } from "../../../src/toolchain/kubectl";
import { waitFor } from "../../../src/toolchain/test-server/wait";
import type { JsonObject } from "../../../src/support/json";
import { packageRoot } from "../../../src/support/package-root";
import { readEveryManifest } from "../../../src/manifests/inputs";
import { runProgram, type RunResult } from "../../../src/toolchain";

const BINDINGS = "/apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings";

export function podWith(container: JsonObject): JsonObject {
  const containers = [{ name: "app", image: "app:1", ...container }];
  return { apiVersion: "v1", kind: "Pod", metadata: { name: "probe" }, spec: { containers } };
}

export class DeployedProject {
  constructor(
    readonly server: ApiServer,
    readonly folder: string,
  ) {}

  read(path: string): string {
    return readFileSync(join(this.folder, path), "utf8");
  }

  objectsIn(path: string): JsonObject[] {
    return readEveryManifest(resolve(this.folder, path)).map(({ document }) => document);
  }

  async apply(path: string): Promise<void> {
    for (const object of this.objectsIn(path)) await this.server.create(object);
  }

  async unbind(instance: string): Promise<void> {
    const { status } = await this.server.request("DELETE", `${BINDINGS}/gatewright-${instance}`);
    if (status !== 200) throw new Error(`deleting the binding of ${instance} gave the status ${status}`);
  }

  /** A change to a policy takes about a second to take effect. */
  async waitForResponse(object: JsonObject, isExpected: (message: string) => boolean): Promise<void> {
    await waitFor("a policy to change", async () => isExpected((await this.server.dryRun(object)).message));
  }

  kubectl(...args: readonly string[]): Promise<RunResult> {
    const { context, kubeconfig } = this.server;
    return runProgram(new Kubectl(context).program, args, { cwd: this.folder, env: { KUBECONFIG: kubeconfig } });
  }

  verify(...args: readonly string[]): Promise<RunResult> {
    const { context, kubeconfig } = this.server;
    const command = [join(packageRoot, "dist", "cli.js"), "verify", "--context", context, ...args];
    return runProgram(process.execPath, command, { cwd: this.folder, env: { KUBECONFIG: kubeconfig } });
  }
}
