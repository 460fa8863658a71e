// The API server as an engine. It applies defaults before policies see an object, so it is compared with the TypeScript
// separately from the other engines.
import { reviewOf } from "../../kubernetes/review";
import type { VapSettings } from "../../model/target";
import { reasonOf } from "../../support/errors";
import { groupedBy } from "../../support/grouping";
import type { AdmissionUnit } from "../../targets/vap";
import type { ApiClient, ApiServerOptions } from "../../toolchain/test-server";
import { type TestBatch, unitsOf } from "./batches";
import { type InstalledUnit, UnitComparison } from "./comparison";
import { ServerComparison } from "./evaluation";
import { Installation } from "./installation";
import { serveCustomKinds } from "./prerequisites";
import { ServerResult } from "./result";

export { batchOf, type TestBatch } from "./batches";
export type { ServerResult } from "./result";

/** Options for a server that passes every valid object to the policies, whoever sends it. */
export const LENIENT_SERVER: ApiServerOptions = {
  flags: [
    "--authorization-mode=AlwaysAllow",
    "--disable-admission-plugins=PodSecurity,Priority,RuntimeClass,ResourceQuota",
    "--enable-priority-and-fairness=false",
  ],
};

/** More policies slow down each request, while fewer mean more one-second waits for them to take effect. */
const POLICIES_AT_ONCE = 24;

/** The server must be a `LENIENT_SERVER` that nothing else uses, because all its admission policies are removed. */
export async function compareOnServer(
  server: ApiClient,
  testBatches: readonly TestBatch[],
  settings: VapSettings = { link: false },
): Promise<ServerResult> {
  const result = new ServerResult("apiserver");
  const installation = new Installation(server);
  const reviews = testBatches.flatMap(({ manifests }) => manifests.flatMap(({ document }) => reviewOf(document) ?? []));
  const inventories = testBatches.map(({ inventory }) => inventory);
  await serveCustomKinds(server, reviews, inventories);

  async function install(unit: AdmissionUnit): Promise<InstalledUnit | undefined> {
    try {
      return { unit, name: await installation.add(unit, "Warn") };
    } catch (error) {
      for (const { policy } of unit.instances) result.refused.set(policy.id, reasonOf(error));
      return undefined;
    }
  }

  const all = unitsOf(testBatches, settings, result);
  for (let start = 0; start < all.length; start += POLICIES_AT_ONCE) {
    const active: (InstalledUnit & { testBatch: TestBatch })[] = [];
    // Install one at a time: a large policy takes seconds to compile, and the server times out after 34 seconds.
    for (const { batch: testBatch, unit } of all.slice(start, start + POLICIES_AT_ONCE)) {
      const installed = await install(unit);
      if (installed) active.push({ ...installed, testBatch });
    }
    if (active.length === 0) continue;
    const [units] = await Promise.all([UnitComparison.of(active, result), installation.waitUntilActive()]);
    const comparison = new ServerComparison(server, installation, units, result);
    for (const policies of groupedBy(active, ({ testBatch }) => testBatch)) {
      await comparison.run(policies, policies[0].testBatch.manifests, policies[0].testBatch.inventory);
    }
    await installation.clear();
  }
  for (const manifest of testBatches.flatMap(({ manifests }) => manifests)) {
    if (result.leftOut.has(manifest)) result.evaluated.delete(manifest);
    else if (!result.evaluated.has(manifest)) result.leftOut.set(manifest, "none of its policies is in the server");
  }
  return result;
}
