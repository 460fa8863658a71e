import { readdirSync } from "node:fs";
import { join } from "node:path";
import { waitFor } from "../../../src/toolchain/test-server/wait";
import { type Bench, type Claim, claim, podWith } from "./bench";
import { auditEvents } from "./observation";

/** One policy of each sort that `verify` tells apart. The two instances of pss-privileged deny the same fixtures. */
export const CONFIGURATION = `
version: 1
policies:
  - id: container-limits
    enforcement: warn
  - id: gpu-accelerator-allowed
  - id: gpu-whole-number
  - id: no-latest-image
    enforcement: dryrun
  - id: pss-host-namespaces
  - id: pss-host-path
    scope: { namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: shop } } }
  - id: pss-privileged
  - id: pss-privileged
    name: twin
`;

export async function verifyPasses(bench: Bench): Promise<Claim[]> {
  await bench.server.create({ apiVersion: "v1", kind: "Namespace", metadata: { name: "shop" } });
  const files = readdirSync(join(bench.folder, "generated/vap")).filter((name) => name !== "kustomization.yaml");
  for (const file of files.sort()) await bench.apply(join("generated/vap", file));
  await bench.untilAnswer(podWith({ securityContext: { privileged: true } }), (message) => message !== "");

  const earlier = auditEvents(bench).length;
  const run = await bench.verify();
  const requests = auditEvents(bench)
    .slice(earlier)
    .filter(({ user }) => user.username === "admin");
  const writes = requests.filter(({ requestURI }) => !requestURI.includes("dryRun=All"));
  const unverified = [...run.stdout.matchAll(/^not verified: (.*)/gm)].flatMap(([, names = ""]) => names.split(", "));
  const nothing = await bench.verify("--only", "gpu-accelerator-allowed");
  return [
    claim("verify passes with the generated policies", run.status === 0 && /^Verified: +5 of 8/m.test(run.stdout), run),
    claim(
      "It names those that it cannot verify",
      ["gpu-accelerator-allowed", "no-latest-image"].every((name) => unverified.includes(name)),
      run,
    ),
    claim(`Each of its ${requests.length} creates is a dry run`, requests.length > 0 && writes.length === 0, writes),
    claim("A run that verifies nothing exits with 2", nothing.status === 2, nothing),
  ];
}

export async function verifyFails(bench: Bench): Promise<Claim[]> {
  // One is hidden by its twin and one by the server. The third is still bound, but to no namespace.
  await bench.unbind("twin");
  await bench.unbind("gpu-whole-number");
  await bench.unbind("container-limits");
  const [, binding] = bench.objectsIn("generated/vap/container-limits.yaml");
  const matchResources = { namespaceSelector: { matchLabels: { nowhere: "true" } } };
  const spec = { policyName: "gatewright-container-limits", validationActions: ["Warn"], matchResources };
  await bench.server.create({ ...binding, spec });
  // This one still denies each fixture, but no longer sees the namespace shop.
  await bench.unbind("pss-privileged");
  const [, narrowed] = bench.objectsIn("generated/vap/pss-privileged.yaml");
  const namespaceSelector = { matchLabels: { "kubernetes.io/metadata.name": "default" } };
  await bench.server.create({
    ...narrowed,
    spec: {
      policyName: "gatewright-pss-privileged",
      validationActions: ["Deny"],
      matchResources: { namespaceSelector },
    },
  });
  const privileged = podWith({ securityContext: { privileged: true } });
  await waitFor("the narrower binding", async () => {
    const [here, there] = [
      await bench.server.dryRun(privileged),
      await bench.server.dryRun(privileged, { namespace: "shop" }),
    ];
    return !here.accepted && there.accepted;
  });
  await waitFor("the warning to end", async () => (await bench.server.dryRun(podWith({}))).warnings.length === 0);

  const run = await bench.verify();
  const named = new Set([...run.stdout.matchAll(/^not enforced\[(.*?)\]/gm)].map(([, name]) => name));
  return [
    claim(
      "verify names each policy whose binding is deleted or narrowed, even if its fixtures are still refused",
      run.status === 1 && [...named].join() === "container-limits,gpu-whole-number,twin",
      run,
    ),
    claim(
      "It does not call a policy verified whose binding leaves out another namespace",
      /^not verified: pss-privileged\n +its binding in the cluster differs/m.test(run.stdout),
      run,
    ),
  ];
}
