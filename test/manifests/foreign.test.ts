import { renderManifests } from "../../src/manifests";
import { folderWith } from "../support/folders";

const typed = (apiVersion, kind, rest = "metadata: { name: x }") =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\n${rest}\n`;

async function counts(files) {
  const { manifests, skipped, errors } = await renderManifests([folderWith(files)]);
  expect(errors).toEqual([]);
  return { checked: manifests.length, skipped: skipped.length };
}

test.each([
  ["skaffold/v4beta6", "Config"],
  ["kind.x-k8s.io/v1alpha4", "Cluster"],
  ["kubeadm.k8s.io/v1beta4", "ClusterConfiguration"],
  ["v1", "Config", "clusters: []"],
  ["audit.k8s.io/v1", "Policy"],
  ["kubelet.config.k8s.io/v1beta1", "KubeletConfiguration"],
  ["apiserver.config.k8s.io/v1", "EncryptionConfiguration"],
  ["tilt.dev/v1alpha1", "Cmd"],
  ["kpt.dev/v1", "Kptfile"],
  ["eksctl.io/v1alpha5", "ClusterConfig"],
  ["backstage.io/v1alpha1", "Component"],
  ["kuttl.dev/v1beta1", "TestSuite"],
  ["chainsaw.kyverno.io/v1alpha1", "Test"],
  ["test.gatekeeper.sh/v1alpha1", "Suite"],
  ["builtin", "LabelTransformer"],
  ["v1", "ConfigMap", 'metadata: { annotations: { config.kubernetes.io/local-config: "true" } }'],
])("skips %s %s", async (...type) => {
  expect(await counts({ "a.yaml": typed(...type) })).toEqual({ checked: 0, skipped: 1 });
});

test.each([
  ["core/v1", "Pod"],
  ["app/v1", "Deployment"],
  ["v1", "Config"],
  ["kyverno.io/v1", "Policy"],
  ["kustomize.toolkit.fluxcd.io/v1", "Kustomization"],
])("checks %s %s", async (...type) => {
  expect(await counts({ "a.yaml": typed(...type) })).toEqual({ checked: 1, skipped: 0 });
});

test("skips the partial objects that a test asserts, and only beside a test", async () => {
  const pod = typed("v1", "Pod");
  const files = {
    "e2e/00-install.yaml": pod,
    "e2e/00-assert.yaml": pod,
    "e2e/01-errors.yaml": pod,
    "app/errors.yaml": pod,
  };
  expect(await counts(files)).toEqual({ checked: 2, skipped: 2 });
});
