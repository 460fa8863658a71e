import { withApiServer } from "../../src/toolchain/test-server";
import { compareWithKubectl } from "./bad-input/kubectl-reading";
import { pumpPatterns } from "./bad-input/patterns";
import { compareQuantities } from "./bad-input/quantities";
import { tryRefusals } from "./bad-input/refusals";
import { tryHostileStrings } from "./bad-input/strings";
import type { Outcome } from "./suite";

/** Input that is broken, huge or hostile, given to the packaged command line and to the real programs. */
export async function badInput(): Promise<Outcome> {
  const parts = [
    await tryRefusals(),
    pumpPatterns(),
    await tryHostileStrings(),
    ...(await withApiServer(async (server) => [await compareWithKubectl(server), await compareQuantities(server)])),
  ];
  return { report: parts.flatMap(({ report }) => report), failures: parts.flatMap(({ failures }) => failures) };
}
