// Workloads that the API server accepts, with the field that keeps the real controller from creating a Pod, if any.
import type { JsonObject } from "../../../../src/support/json";
import { object, podSpec } from "../../../conformance/deploys/objects";

const labels = { app: "a" };

export function statefulSet(name: string, spec: JsonObject = {}, template: JsonObject = {}): JsonObject {
  const withTemplate = {
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: podSpec(), ...template },
    ...spec,
  };
  return object("StatefulSet", name, undefined, { apiVersion: "apps/v1", spec: withTemplate });
}

function cronJob(name: string, spec: JsonObject, metadata: JsonObject = {}, podLabels: JsonObject = {}): JsonObject {
  const template = { metadata: { labels: podLabels }, spec: podSpec({ restartPolicy: "Never" }) };
  return object("CronJob", name, undefined, {
    apiVersion: "batch/v1",
    spec: { schedule: "* * * * *", jobTemplate: { metadata, spec: { template, ...spec } } },
  });
}

const claim = (metadata: JsonObject): JsonObject => ({
  volumeClaimTemplates: [
    {
      metadata: { name: "data", ...metadata },
      spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
    },
  ],
});
const indexed = (completions: number): JsonObject => ({ completionMode: "Indexed", completions });
const CLAIM = "spec.volumeClaimTemplates[0].metadata";

export const WORKLOAD_CASES: readonly (readonly [JsonObject, string | undefined])[] = [
  [statefulSet("a".repeat(52)), undefined],
  [statefulSet("b".repeat(58)), "metadata.name"],
  [statefulSet("claim", claim({ labels, finalizers: ["example.com/a"] })), undefined],
  [statefulSet("claim-label", claim({ labels: { a: "b c" } })), `${CLAIM}.labels.a`],
  [statefulSet("claim-finalizer", claim({ finalizers: ["a b"] })), `${CLAIM}.finalizers[0]`],
  [
    statefulSet("finalizer", {}, { metadata: { labels, finalizers: ["plain"] } }),
    "spec.template.metadata.finalizers[0]",
  ],
  [cronJob("c".repeat(52), indexed(10)), undefined],
  [cronJob("d".repeat(52), indexed(11)), "metadata.name"],
  [cronJob("with.dot", indexed(1)), "metadata.name"],
  [cronJob("plain.dot", {}), undefined],
  [cronJob("job-label", {}, { labels: { a: "b c" } }), "spec.jobTemplate.metadata.labels.a"],
  [cronJob("pod-label", {}, {}, { "job-name": "a" }), 'spec.jobTemplate.spec.template.metadata.labels["job-name"]'],
];
