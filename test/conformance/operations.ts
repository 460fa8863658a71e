import { join } from "node:path";
import { withApiServer } from "../../src/toolchain/test-server";
import { withTemporaryFolder } from "../../src/support/temporary-folder";
import { gatewright } from "../../scripts/command-line";
import { Bench, type Claim } from "./operations/bench";
import { canaryFails, canaryPasses } from "./operations/canary";
import { mutationClaims } from "./operations/mutation";
import { auditClaims, metricClaims } from "./operations/observation";
import { CONFIGURATION, verifyFails, verifyPasses } from "./operations/verification";
import type { Outcome } from "./suite";

/** `verify`, generated/operations and the GPU example's mutation, on a real API server that holds generated/vap. */
export function operations(): Promise<Outcome> {
  return withTemporaryFolder([["gatewright.yaml", CONFIGURATION]], async (folder) => {
    const build = await gatewright(["build", "--no-wasm"], folder);
    if (build.status !== 0) return { report: [], failures: [build.stderr] };
    const flags = [
      `--audit-policy-file=${join(folder, "generated/operations/audit-policy.yaml")}`,
      `--audit-log-path=${join(folder, "audit.log")}`,
      "--feature-gates=MutatingAdmissionPolicy=true",
      "--runtime-config=admissionregistration.k8s.io/v1beta1=true",
    ];
    const claims = await withApiServer((server) => claimsOn(new Bench(server, folder)), { flags });
    return {
      report: claims.filter(({ holds }) => holds).map(({ text }) => text),
      failures: claims.filter(({ holds }) => !holds).map(({ text, seen }) => `${text}\n${seen}`),
    };
  });
}

/** The later steps take the policies apart. */
async function claimsOn(bench: Bench): Promise<Claim[]> {
  const steps = [verifyPasses, canaryPasses, auditClaims, mutationClaims, verifyFails, canaryFails, metricClaims];
  const claims: Claim[] = [];
  for (const step of steps) claims.push(...(await step(bench)));
  return claims;
}
