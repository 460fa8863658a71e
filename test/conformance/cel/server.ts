import { expect } from "@jest/globals";
import { parseAllDocuments } from "yaml";
import type { ApiServer } from "../../../src/toolchain/test-server";
import type { PolicyInstance } from "../../../src/model/policy";
import type { VapSettings } from "../../../src/model/target";
import type { ServerResult } from "../../../src/engines/apiserver";
import { Installation } from "../../../src/engines/apiserver/installation";
import { describeServerMismatches, describeServerWork } from "../../../src/commands/parity/report";
import type { JsonObject } from "../../../src/support/json";
import { vapOutput } from "../../../src/targets/vap";
import { printFigures } from "../../support/figures";

/** Runs `work` while the files that `build` writes for these instances are in force, and no other policy is. */
export async function whileInForce<T>(
  server: ApiServer,
  instances: readonly PolicyInstance[],
  work: () => Promise<T>,
  settings: VapSettings = { link: false },
): Promise<T> {
  const texts = [...vapOutput(instances, settings).files].flatMap(([name, text]) =>
    name === "kustomization.yaml" ? [] : text,
  );
  const objects = texts.flatMap((text) => parseAllDocuments(text).map((document) => document.toJS() as JsonObject));
  for (const object of objects) await server.create(object);
  const installation = new Installation(server);
  await installation.waitUntilActive();
  try {
    return await work();
  } finally {
    await installation.clear();
  }
}

export function expectServerAgrees(title: string, result: ServerResult): void {
  const count = result.mismatches.length + result.refused.size;
  printFigures(...describeServerMismatches(result), `${title}: ${describeServerWork(result)}; ${count} mismatches`);
  expect(count).toBe(0);
  // Agreement would show nothing if no policy had a finding.
  expect(result.findings.length).toBeGreaterThan(0);
}
