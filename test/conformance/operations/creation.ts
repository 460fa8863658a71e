import { expect } from "@jest/globals";
import { asCreated } from "../../../src/apiserver/defaults/creation";
import { Cluster } from "../../../src/kubernetes/cluster";
import { objectAt } from "../../../src/kubernetes/review";
import { type JsonObject, valueAt } from "../../../src/support/json";
import { type DeployedProject, podWith } from "./deployed-project";

const METADATA = {
  name: "claimed",
  deletionTimestamp: "2020-01-01T00:00:00Z",
  deletionGracePeriodSeconds: 1,
  selfLink: "/a",
};
const STATUS = { conditions: [{ type: "Ready", status: "True" }] };

function definitionOf(kind: string, subresources: JsonObject): JsonObject {
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.example.com` },
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind, plural },
      versions: [{ name: "v1", served: true, storage: true, schema, subresources }],
    },
  };
}

export async function expectResetsPredicted({ server }: DeployedProject): Promise<void> {
  const definitions = [definitionOf("Widget", { status: {} }), definitionOf("Gadget", {})];
  for (const definition of definitions) await server.create(definition);
  const template = { spec: { ...objectAt(podWith({}), "spec"), restartPolicy: "Never" } };
  const storage = { accessModes: ["ReadWriteOnce"], capacity: { storage: "1Gi" }, nfs: { server: "nfs", path: "/" } };
  const objects: JsonObject[] = [
    { ...podWith({}), status: { ...STATUS, phase: "Succeeded" } },
    { apiVersion: "v1", kind: "Namespace", status: { ...STATUS, phase: "Terminating" } },
    { apiVersion: "v1", kind: "PersistentVolume", spec: storage, status: { phase: "Bound" } },
    { apiVersion: "v1", kind: "Node", status: STATUS },
    { apiVersion: "v1", kind: "Service", spec: { ports: [{ port: 80 }] }, status: STATUS },
    { apiVersion: "batch/v1", kind: "Job", spec: { template }, status: STATUS },
    { apiVersion: "example.com/v1", kind: "Widget", status: STATUS },
    { apiVersion: "example.com/v1", kind: "Gadget", status: STATUS },
  ];
  const fieldsOf = (object: JsonObject | undefined): unknown => ({
    kind: object?.kind,
    phase: valueAt(object, "status", "phase"),
    condition: valueAt(object, "status", "conditions", 0, "type"),
    metadata: [...Object.keys(METADATA), "uid", "creationTimestamp"].filter((key) => valueAt(object, "metadata", key)),
  });
  for (const object of objects) {
    const sent = { ...object, metadata: METADATA };
    const { object: stored, message } = await server.dryRun(sent);
    expect(message).toBe("");
    expect(fieldsOf(asCreated(sent, new Cluster(definitions)))).toEqual(fieldsOf(stored));
  }
}
