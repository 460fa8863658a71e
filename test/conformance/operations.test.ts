// Tests `verify`, generated/operations and the GPU example's mutation, on a real API server that holds generated/vap.
// The tests run in order, and the later ones remove or narrow the bindings.
import { join } from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import { gatewright } from "../../scripts/command-line";
import { useApiServer } from "../support/api-server";
import { folderWith } from "../support/folders";
import { expectCanaryFails, expectCanaryPasses } from "./operations/canary";
import { DeployedProject } from "./operations/deployed-project";
import { expectAlertMetricsExist, expectAuditLog } from "./operations/monitoring";
import { expectNamespacesLabelled } from "./operations/mutation";
import { CONFIGURATION, expectVerifyFails, expectVerifyPasses } from "./operations/verification";

const folder = folderWith({ "gatewright.yaml": CONFIGURATION });

beforeAll(async () => {
  expect(await gatewright(["build", "--no-wasm"], folder)).toMatchObject({ status: 0 });
});

const apiServer = useApiServer({
  flags: [
    `--audit-policy-file=${join(folder, "generated/operations/audit-policy.yaml")}`,
    `--audit-log-path=${join(folder, "audit.log")}`,
    "--feature-gates=MutatingAdmissionPolicy=true",
    "--runtime-config=admissionregistration.k8s.io/v1beta1=true",
  ],
});

test.each([
  ["verify passes with dry runs alone, and names the policies that it cannot verify", expectVerifyPasses],
  ["the canary passes as its ServiceAccount, which may make only its own dry runs", expectCanaryPasses],
  ["the audit policy records denials, and no Secret's body", expectAuditLog],
  ["the mutation labels the Namespaces of team=gpu, and no other", expectNamespacesLabelled],
  ["verify names each policy whose binding is deleted or narrowed", expectVerifyFails],
  ["the canary fails once its binding is gone", expectCanaryFails],
  ["/metrics has each series and label that the alerts use", expectAlertMetricsExist],
])("%s", (_, step) => step(new DeployedProject(apiServer(), folder)));
