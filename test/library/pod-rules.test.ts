// These cases cannot be fixtures, because the expected verdict is not the one that creating the object would get.
import { checkPaths } from "../support/check";
import { folderWith } from "../support/folders";

const only = ["valid-containers", "valid-pod-resources", "valid-ports", "valid-scheduling"];
const labels = { app: "web" };
const app = { name: "app", image: "app:1" };

const pod = (spec, metadata = {}) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name: "web", labels, ...metadata },
  spec: { containers: [app], ...spec },
});

const deployment = (spec, metadata = {}) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name: "web", ...metadata },
  spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod(spec).spec } },
});

const spreadBy = (labelSelector) => ({
  topologySpreadConstraints: [
    { maxSkew: 1, topologyKey: "zone", whenUnsatisfiable: "DoNotSchedule", labelSelector, matchLabelKeys: ["app"] },
  ],
});

async function denialsOf(document, defaults) {
  const { denials } = await checkPaths([folderWith({ "a.json": JSON.stringify(document) })], { only, defaults });
  return denials.map(({ message }) => message);
}

describe.each([true, false])("with defaults: %s", (defaults) => {
  test.each([
    ["starts or ends with white space", { containers: [{ ...app, image: " " }] }],
    [
      "two ports take 80/TCP",
      { hostNetwork: true, containers: [{ ...app, ports: [{ containerPort: 80 }, { containerPort: 80 }] }] },
    ],
    [
      "less than the containers request together",
      { resources: { limits: { cpu: 1 } }, containers: [{ ...app, resources: { requests: { cpu: 2 } } }] },
    ],
    ["schedulingGates hold it back", { nodeName: "a", schedulingGates: [{ name: "a" }] }],
    ["is tested twice", spreadBy({ matchLabels: labels })],
  ])("a template whose Pods would be refused is denied once: %s", async (message, spec) => {
    expect(await denialsOf(deployment(spec, { uid: "1" }), defaults)).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    ["ephemeral containers", { ephemeralContainers: [{ name: "debug", image: "busybox", resources: {} }] }],
    ["merged matchLabelKeys", spreadBy({ matchExpressions: [{ key: "app", operator: "In", values: ["web"] }] })],
  ])("only a stored Pod may have %s", async (_, spec) => {
    const request = { operation: "UPDATE", object: pod(spec), oldObject: pod({}) };
    const update = { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request };
    expect(await denialsOf(update, defaults)).toEqual([]);
    expect(await denialsOf(pod(spec, { uid: "1" }), defaults)).toEqual([]);
    expect(await denialsOf(pod(spec), defaults)).toHaveLength(1);
  });
});
