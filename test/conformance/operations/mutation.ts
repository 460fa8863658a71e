import { join } from "node:path";
import { expect } from "@jest/globals";
import { waitFor } from "../../../src/toolchain/test-server/wait";
import type { JsonObject } from "../../../src/support/json";
import { objectAt } from "../../../src/kubernetes/review";
import { packageRoot } from "../../../src/support/package-root";
import { type DeployedProject } from "./deployed-project";

export async function expectNamespacesLabelled(project: DeployedProject): Promise<void> {
  const { server } = project;
  await project.apply(join(packageRoot, "examples/gpu/mutation/label-gpu-namespaces.yaml"));
  const labelsWith = async (metadata: JsonObject): Promise<JsonObject | undefined> => {
    const { object } = await server.dryRun({
      apiVersion: "v1",
      kind: "Namespace",
      metadata: { name: "ml", ...metadata },
    });
    return objectAt(object, "metadata", "labels");
  };
  const isEnabled = (labels: JsonObject | undefined): boolean => labels?.["gpu-enabled"] === "true";
  const annotations = { team: "gpu" };
  await waitFor("the MutatingAdmissionPolicy", async () => isEnabled(await labelsWith({ annotations })));

  const created = await labelsWith({ annotations, labels: { tier: "1" } });
  const others = [await labelsWith({}), await labelsWith({ annotations: { team: "web" } })];
  const patch = {
    body: { metadata: { annotations } },
    contentType: "application/merge-patch+json",
    query: { dryRun: "All" },
  };
  const updated = objectAt(
    (await server.request("PATCH", "/api/v1/namespaces/default", patch)).body,
    "metadata",
    "labels",
  );
  expect(created).toMatchObject({ "gpu-enabled": "true", tier: "1" });
  expect(updated).toMatchObject({ "gpu-enabled": "true" });
  for (const labels of others) {
    expect(labels).toBeDefined();
    expect(labels).not.toHaveProperty("gpu-enabled", "true");
  }
}
