// Recognizes the files of other tools that have an apiVersion and a kind, but are never sent to a cluster.
import { basename, dirname } from "node:path";
import { type JsonObject, stringAt } from "../support/json";
import { groupOf } from "../kubernetes/review";
import type { InputNote, Manifest } from "./manifest";

/** Each tool, with a pattern for the "group/Kind" of its files. */
const TOOLS: readonly (readonly [string, RegExp])[] = [
  ["Backstage", /^(.+\.)?backstage\.io\//],
  ["Chainsaw", /^chainsaw\.kyverno\.io\//],
  ["Crossplane's packager", /^meta\.(pkg\.crossplane|dev\.upbound)\.io\//],
  ["ctlptl", /^ctlptl\.dev\//],
  ["eksctl", /^eksctl\.io\//],
  ["gator", /^test\.gatekeeper\.sh\//],
  ["k0sctl", /^k0sctl\.k0sproject\.io\//],
  ["k3d", /^k3d\.io\//],
  ["kind", /^kind\.(x-k8s|sigs\.k8s)\.io\//],
  ["kpt", /^(fn\.)?kpt\.dev\/(?!ResourceGroup$)/],
  ["Krew", /^krew\.googlecontainertools\.github\.com\//],
  ["kubeadm", /^(output\.)?kubeadm\.k8s\.io\//],
  ["kubectl", /^\/Config$|^(kubectl\.config|client\.authentication)\.k8s\.io\//],
  ["kustomize", /^kustomize\.config\.k8s\.io\/|^config\.kubernetes\.io\//],
  ["kuttl", /^kuttl\.dev\/|^kudo\.dev\/Test/],
  ["Kyverno's CLI", /^cli\.kyverno\.io\//],
  ["Skaffold", /^skaffold\//],
  ["Tilt", /^tilt\.dev\//],
  ["Carvel", /^(kapp|kbld|vendir|imgpkg)\.(k14s\.io|carvel\.dev)\//],
  ["Cloud Deploy", /^deploy\.cloud\.google\.com\//],
  ["a Kubernetes component", /^(audit|apiserver|.+\.config)\.k8s\.io\/|^\/(EncryptionConfig|Policy)$/],
];

const STEP_ASSERTION = /^\d+-assert\b/;
const ASSERTION = /\b(assert(ions?)?|errors?)\b/;

/** Returns a function that gives the note for one of `all` that is another tool's. What is rendered never is. */
export function foreignTest(all: readonly Manifest[]): (manifest: Manifest) => InputNote | undefined {
  const testFolders = new Set(all.filter(isOfTestHarness).map(({ source }) => dirname(source.name)));
  return (manifest) => {
    const reason = manifest.rendering ? undefined : whyForeign(manifest, testFolders);
    if (reason === undefined) return undefined;
    return { file: manifest.source.name, position: manifest.locate([]), reason: `not for a cluster: ${reason}` };
  };
}

function whyForeign({ document, source }: Manifest, testFolders: ReadonlySet<string>): string | undefined {
  const tool = toolOf(document);
  if (tool !== undefined) return `it is read by ${tool}`;
  if (stringAt(document, "metadata", "annotations", "config.kubernetes.io/local-config") === "true") {
    return "it is marked config.kubernetes.io/local-config";
  }
  const isAssertion = testFolders.has(dirname(source.name)) && ASSERTION.test(basename(source.name));
  return isAssertion ? "it is a pattern that kuttl or Chainsaw compares objects with" : undefined;
}

function isOfTestHarness({ document, source }: Manifest): boolean {
  return STEP_ASSERTION.test(basename(source.name)) || ["Chainsaw", "kuttl"].includes(toolOf(document) ?? "");
}

function toolOf(document: JsonObject): string | undefined {
  const apiVersion = stringAt(document, "apiVersion") ?? "";
  if (apiVersion === "builtin") return "kustomize";
  // A "v1" Config that has metadata is more likely a misspelt ConfigMap than a kubeconfig.
  if (groupOf(apiVersion) === "" && Object.hasOwn(document, "metadata")) return undefined;
  const type = `${groupOf(apiVersion)}/${stringAt(document, "kind") ?? ""}`;
  return TOOLS.find(([, pattern]) => pattern.test(type))?.[0];
}
