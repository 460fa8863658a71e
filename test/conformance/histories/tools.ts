// Applies manifests with the real kubectl and Helm.
import { join } from "node:path";
import { nonEmptyStringAt } from "../../../src/kubernetes/review";
import type { JsonObject } from "../../../src/support/json";
import { installProgram, runProgram } from "../../../src/toolchain";
import type { ApiServer } from "../../../src/toolchain/test-server";
import { HELM_3_VERSION } from "../../../src/toolchain/programs";
import { inParallel } from "../../support/api-server";
import { folderWith } from "../../support/folders";
import { program } from "../../support/programs";
import type { Tool } from "./generator";

export interface Deploy {
  readonly name: string;
  readonly manifest: JsonObject;
}

export interface ToolResult {
  readonly isAccepted: boolean;
  /** What the tool printed about this object. */
  readonly message: string;
}

const KUBECTL_ARGUMENTS = { create: ["create"], "client-side": ["apply"], "server-side": ["apply", "--server-side"] };

export class Tools {
  private readonly env;

  private constructor(
    { kubeconfig }: ApiServer,
    readonly helm: Readonly<Record<"Helm 3" | "Helm 4", string>>,
  ) {
    this.env = { KUBECONFIG: kubeconfig, KUBECACHEDIR: folderWith() };
  }

  static async of(server: ApiServer): Promise<Tools> {
    const [helm3, helm4] = [await installProgram("helm", console.error, undefined, HELM_3_VERSION), program("helm")];
    return new Tools(server, { "Helm 3": helm3, "Helm 4": helm4 });
  }

  /** The results are in the order of `deploys`. */
  async run(tool: Tool, deploys: readonly Deploy[]): Promise<ToolResult[]> {
    if (deploys.length === 0) return [];
    if (tool !== "Helm 3" && tool !== "Helm 4") return this.kubectl(KUBECTL_ARGUMENTS[tool], deploys);
    return inParallel(deploys, async ({ name, manifest }) => {
      const args = ["upgrade", "--install", name, chartOf(manifest), `--namespace=${namespaceOf(manifest)}`];
      const { status, stderr } = await runProgram(this.helm[tool], args, { env: this.env });
      return { isAccepted: status === 0, message: stderr };
    });
  }

  /** kubectl carries on after a failure, so one run can apply many objects. */
  private async kubectl(command: readonly string[], deploys: readonly Deploy[]): Promise<ToolResult[]> {
    const files = deploys.map(({ name, manifest }) => [`${name}.json`, JSON.stringify(manifest)]);
    const args = [...command, "--filename", folderWith(Object.fromEntries(files)), "--output=name"];
    const { stdout, stderr } = await runProgram(program("kubectl"), args, { env: this.env });
    const applied = new Set(stdout.split("\n").map((line) => line.split("/").at(-1)));
    const paragraphs = stderr.split(/^(?=Error|error|The |Warning)/m);
    return deploys.map(({ name }) => ({
      isAccepted: applied.has(name),
      message: paragraphs.filter((text) => deploys.length === 1 || new RegExp(`${name}\\b`).test(text)).join(""),
    }));
  }
}

export function namespaceOf(manifest: JsonObject): string {
  return nonEmptyStringAt(manifest, "metadata", "namespace") ?? "default";
}

export function chartOf(manifest: JsonObject): string {
  const files = {
    "chart/Chart.yaml": "apiVersion: v2\nname: one\nversion: 1.0.0\n",
    "chart/templates/object.yaml": JSON.stringify(manifest, null, 1).replaceAll("{{", '{{ "{{" }}'),
  };
  return join(folderWith(files), "chart");
}
