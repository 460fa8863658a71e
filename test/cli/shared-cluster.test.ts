import { join } from "node:path";
import { parse, parseAllDocuments } from "yaml";
import { loadProject } from "../../src/project/load";
import { gatekeeperFiles } from "../../src/targets/gatekeeper";
import { vapOutput } from "../../src/targets/vap";
import { folderWith } from "../support/folders";

function installedBy(name) {
  const config = `{ version: 2, name: ${name}, policies: [{ id: gpu-namespace-enabled }] }`;
  const folder = folderWith({ "gatewright.yaml": config });
  const { instances, gatekeeper, vap } = loadProject({ config: join(folder, "gatewright.yaml") }, "build");
  return [gatekeeperFiles(instances, [], gatekeeper), vapOutput(instances, vap).files].flatMap((files) =>
    parse(files.get("kustomization.yaml"))
      .resources.flatMap((path) => parseAllDocuments(files.get(path)))
      .map((document) => document.toJS()),
  );
}

test("a named project's objects have names and a label of their own, so another project cannot replace or prune them", () => {
  const objects = installedBy("payments");
  expect(objects.map(({ kind, metadata }) => `${kind} ${metadata.name}`)).toEqual([
    "SyncSet gatewright-payments",
    "ConstraintTemplate gatewrightpaymentsdeny",
    "GatewrightPaymentsDeny gatewright-payments-deny",
    "ValidatingAdmissionPolicy gatewright-payments-deny",
    "ValidatingAdmissionPolicyBinding gatewright-payments-deny",
  ]);
  for (const { metadata } of objects) {
    expect(metadata.labels).toEqual({ "app.kubernetes.io/managed-by": "gatewright-payments" });
  }
});

test("a name that would make a kind too long is refused", () => {
  expect(() => installedBy("a".repeat(17))).toThrow(/name/);
});
