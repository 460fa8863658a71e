// Applies the examples' fixed/ folders with kubectl, which takes a folder's files in the order of their names.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@jest/globals";
import { stringify } from "yaml";
import { renderManifests } from "../../../src/manifests";
import { packageRoot } from "../../../src/support/package-root";
import type { DeployedProject } from "./deployed-project";

export async function expectFixedExamplesApply(project: DeployedProject): Promise<void> {
  const example = (path: string): string => join(packageRoot, "examples", path);
  await project.apply(example("modelcollection/cluster/crd.yaml"));
  const chart = await renderManifests([example("redis/fixed/chart")], { namespace: "production" });
  expect(chart.manifests).not.toEqual([]);
  const rendered = join(project.folder, "redis.yaml");
  writeFileSync(rendered, chart.manifests.map(({ document }) => stringify(document)).join("---\n"));

  for (const name of ["gpu", "modelcollection", "redis"]) {
    expect(await project.kubectl("apply", "-f", example(`${name}/fixed/`))).toMatchObject({ status: 0, stderr: "" });
  }
  expect(await project.kubectl("apply", "-n", "production", "-f", rendered)).toMatchObject({ status: 0, stderr: "" });
}
