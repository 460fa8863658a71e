import { apiVersions } from "../../../../src/admission/checks/server-api-version";
import { isBuiltInGroup } from "../../../../src/apiserver/openapi/api-versions";
import { checkFindings } from "../../../support/built-in-checks";

const object = (apiVersion, kind, rest = {}) => ({ apiVersion, kind, metadata: { name: "a" }, ...rest });
const review = (request) => ({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request });
const messages = (check, input, options) => checkFindings(check, [input], options).map(({ message }) => message);

describe("versions", () => {
  test.each([
    ["extensions/v1beta1", "Ingress", "removed in Kubernetes 1.22; use apiVersion: networking.k8s.io/v1"],
    ["extensions/v1beta1", "Deployment", "removed in Kubernetes 1.16; use apiVersion: apps/v1"],
    ["autoscaling/v2beta2", "HorizontalPodAutoscaler", "removed in Kubernetes 1.26; use apiVersion: autoscaling/v2"],
    ["policy/v1beta1", "PodSecurityPolicy", "removed in Kubernetes 1.25; label the namespace"],
    ["policy/v1", "PodSecurityPolicy", "the kind was removed in 1.25, so label the namespace"],
    ["admissionregistration.k8s.io/v1alpha1", "InitializerConfiguration", "1.14; use a mutating admission webhook"],
    ["v1", "Deployment", 'has no kind "Deployment" in "v1"; use apiVersion: apps/v1'],
    ["core/v1", "Pod", "use apiVersion: v1"],
    ["apps", "Deployment", "use apiVersion: apps/v1"],
    ["rbac.k8s.io/v1", "Role", "use apiVersion: rbac.authorization.k8s.io/v1"],
    ["networking.k8.io/v1", "Ingress", "use apiVersion: networking.k8s.io/v1"],
    ["v1", "configmap", "use kind: ConfigMap"],
    ["v1", "cronjob", "use apiVersion: batch/v1 and kind: CronJob"],
    ["apps/v1", "Deploymnet", 'did you mean "Deployment"?'],
    ["v1", "constructor", "a custom kind needs the group of its CRD"],
    [
      "resource.k8s.io/v1beta1",
      "ResourceClaim",
      "off by default in Kubernetes 1.34; use apiVersion: resource.k8s.io/v1",
    ],
    ["certificates.k8s.io/v1beta1", "ClusterTrustBundle", "--runtime-config=certificates.k8s.io/v1beta1=true"],
    ["admissionregistration.k8s.io/v1", "MutatingAdmissionPolicy", "is in admissionregistration.k8s.io/v1beta1"],
  ])("%s %s is denied", (apiVersion, kind, text) => {
    expect(messages(apiVersions, object(apiVersion, kind))).toEqual([expect.stringContaining(text)]);
  });

  test.each([
    ["autoscaling/v1", "HorizontalPodAutoscaler"],
    ["gateway.networking.k8s.io/v1", "Gateway"],
    ["snapshot.storage.k8s.io/v1", "VolumeSnapshot"],
    ["serving.knative.dev/v1", "Service"],
    ["networking.x-k8s.io/v1", "Ingress"],
  ])("%s %s is not", (apiVersion, kind) => {
    expect(messages(apiVersions, object(apiVersion, kind))).toEqual([]);
  });

  test("a finding points at the line to change", () => {
    const findings = checkFindings(apiVersions, [object("v1", "pod"), object("v2", "Pod")]);
    expect(findings.map(({ path, level }) => `${level} ${path}`)).toEqual(["deny kind", "deny apiVersion"]);
  });

  test("a CRD or an extension server may add to a built-in group", () => {
    const spec = { group: "storage.k8s.io", names: { kind: "Disk" } };
    const crd = object("apiextensions.k8s.io/v1", "CustomResourceDefinition", { spec });
    const service = object("apiregistration.k8s.io/v1", "APIService", {
      metadata: { name: "v2.storage.k8s.io" },
      spec: { service: { name: "s" } },
    });
    const disk = object("storage.k8s.io/v2", "Disk");
    const counts = [[], [crd], [service]].map((cluster) => messages(apiVersions, disk, { cluster }).length);
    expect(counts).toEqual([1, 0, 0]);
  });

  test("a deletion and a subresource's kind pass", () => {
    const old = object("extensions/v1beta1", "Ingress");
    expect(messages(apiVersions, review({ operation: "CREATE", object: old }))).toHaveLength(1);
    expect(messages(apiVersions, review({ operation: "DELETE", oldObject: old }))).toEqual([]);
    expect(messages(apiVersions, review({ operation: "UPDATE", object: object("autoscaling/v1", "Scale") }))).toEqual(
      [],
    );
  });

  test("built-in groups", () => {
    const groups = ["", "apps", "extensions", "settings.k8s.io", "autoscaling.k8s.io", "example.com"];
    expect(groups.filter(isBuiltInGroup)).toEqual(groups.slice(0, 4));
  });
});
