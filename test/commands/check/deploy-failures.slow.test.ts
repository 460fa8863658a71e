// Failures from public reports, each confirmed with the real programs. The conformance suite `deploys` has variations.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkPaths } from "../../../src/commands/check";
import { noise } from "../../conformance/deploys/helm-cases";
import { folderWith } from "../../support/folders";
import { program } from "../../support/programs";

beforeAll(() => {
  process.env.GATEWRIGHT_HELM = program("helm");
});

test.each([
  ["helm-release-secret-too-big", "chart", { release: "hamper" }, ["server-helm Secret/sh.helm.release.v1.hamper.v1"]],
  [
    "helm-owned-by-other-release",
    "chart",
    { release: "west", cluster: true },
    ["server-helm ConfigMap/orchard-shared"],
  ],
  ["helm-owned-by-other-release", "chart", { release: "east", cluster: true }, []],
  ["helm-hook-before-serviceaccount", "chart", { release: "primer" }, ["server-order Pod/primer-setup"]],
  ["helm-crd-in-templates", "chart", { release: "breeze" }, ["server-order Kite/red"]],
  ["helm-crds-folder-not-upgraded", "chart", { release: "anvil", cluster: true }, ["server-custom-schema Anvil/main"]],
  ["namespace-after-its-objects", "input", { apply: "client-side" }, ["server-order ConfigMap/tides"]],
  [
    "statefulset-long-name",
    "input.yaml",
    {},
    ["stateful-set-name-length StatefulSet/reading-room-catalogue-primary-storage-for-northern-branch"],
  ],
  ["ssa-duplicate-port", "input.yaml", { apply: "server-side" }, ["server-apply Deployment/twin"]],
  ["ssa-duplicate-port", "input.yaml", { apply: "client-side" }, []],
  ["helm4-strategy-to-recreate", "chart", { release: "kiln", cluster: true }, ["valid-rollout Deployment/kiln"]],
  ["helm4-strategy-to-recreate", "chart", { release: "kiln", cluster: true, apply: "client-side" }, []],
  ["helm4-replicas-conflict", "chart", { release: "herd", cluster: true }, ["server-apply Deployment/herd"]],
  ["helm4-replicas-conflict", "chart", { release: "herd", cluster: true, forceConflicts: true }, []],
  ["probe-handler-drift", "input.yaml", { apply: "client-side", cluster: true }, ["valid-probes Deployment/pulse"]],
  ["generatename-with-apply", "input.yaml", { apply: "client-side" }, ["server-apply Job/tally-"]],
  [
    "resourceversion-in-last-applied",
    "input.yaml",
    { apply: "client-side", cluster: true },
    ["server-apply Stamp/blue"],
  ],
  ["helm-lookup-on-upgrade", "chart", { release: "vaultlet", cluster: true }, []],
])("%s: %s with %j", async (name, input, { cluster, ...options }, expected) => {
  const folder = folderWith();
  cpSync(join(__dirname, "fixtures", "deploy-failures", name), folder, { recursive: true });
  if (name.endsWith("too-big"))
    writeFileSync(join(folder, "chart", "leftover.txt"), noise(800_000).replace(/.{76}/g, "$&\n"));
  const settings = {
    ...options,
    cluster: cluster && [join(folder, "cluster.yaml")],
    only: ["api-server"],
    defaults: true,
  };
  const { report } = await checkPaths([join(folder, input)], settings);
  const denials = report.findings.filter(({ enforcement }) => enforcement === "deny");
  expect([...report.errors, ...report.skipped.filter(({ mayHideFindings }) => mayHideFindings)]).toEqual([]);
  expect(denials.map(({ policy, kind, name }) => `${policy} ${kind}/${name}`)).toEqual(expected);
});
