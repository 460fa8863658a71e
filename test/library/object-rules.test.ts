// These cases cannot be fixtures, because every fixture is also sent to a default API server to compare verdicts.
import { join } from "node:path";
import { checkPaths } from "../support/check";
import { folderWith } from "../support/folders";

const only = ["valid-name", "valid-metadata", "valid-job", "valid-cron-job"];

async function denialsOf(...documents) {
  const folder = folderWith({ "input.yaml": documents.map((one) => JSON.stringify(one)).join("\n---\n") });
  const { denials } = await checkPaths([join(folder, "input.yaml")], { only });
  return denials.map(({ message }) => message);
}

const spec = { restartPolicy: "Never", containers: [{ name: "app", image: "app" }] };

test("a custom resource has the rules of any object, but may have a finalizer without a domain", async () => {
  const widget = { apiVersion: "example.com/v1", kind: "Widget", spec: {} };
  expect(
    await denialsOf(
      widget,
      { ...widget, metadata: { name: "A" } },
      { ...widget, metadata: { name: "b", labels: { "a b": "" } } },
      { ...widget, metadata: { name: "c", finalizers: ["keep"] } },
    ),
  ).toEqual([
    expect.stringContaining("metadata.name is missing"),
    expect.stringContaining('metadata.name "A" is not a DNS subdomain'),
    expect.stringContaining('metadata.labels has the key "a b"'),
  ]);
});

test("aggregated APIs and the files of tools keep their own names", async () => {
  const local = { "config.kubernetes.io/local-config": "true" };
  expect(
    await denialsOf(
      { apiVersion: "image.openshift.io/v1", kind: "ImageStreamTag", metadata: { name: "app:latest" } },
      { apiVersion: "authorization.k8s.io/v1", kind: "SelfSubjectAccessReview", spec: {} },
      { apiVersion: "kubelet.config.k8s.io/v1beta1", kind: "KubeletConfiguration" },
      { apiVersion: "config.example.com/v1", kind: "ControllerSettings", leaderElection: {} },
      { apiVersion: "skaffold/v4beta6", kind: "Config", metadata: { name: "My App" } },
      { apiVersion: "example.com/v1", kind: "Generator", metadata: { name: "myGenerator", annotations: local } },
    ),
  ).toEqual([]);
});

test("a Job may keep its generated selector and labels only together with its UID", async () => {
  const matchLabels = { "batch.kubernetes.io/controller-uid": "1234" };
  const job = (metadata) => ({
    apiVersion: "batch/v1",
    kind: "Job",
    metadata,
    spec: { selector: { matchLabels }, template: { metadata: { labels: { ...matchLabels, "job-name": "a" } }, spec } },
  });
  expect(await denialsOf(job({ name: "a", uid: "1234" }))).toEqual([]);
  expect(await denialsOf(job({ name: "a" }))).toEqual([
    expect.stringContaining("spec.selector is not the one that the API server generates"),
    expect.stringContaining('the label "batch.kubernetes.io/controller-uid: 1234"'),
  ]);
});

test("an update may keep a time zone in its schedule, but not add one", async () => {
  const cronJob = (schedule) => ({
    apiVersion: "batch/v1",
    kind: "CronJob",
    metadata: { name: "a" },
    spec: { schedule, jobTemplate: { spec: { template: { spec } } } },
  });
  const updateFrom = (schedule) => ({
    apiVersion: "admission.k8s.io/v1",
    kind: "AdmissionReview",
    request: { operation: "UPDATE", object: cronJob("TZ=UTC 0 3 * * *"), oldObject: cronJob(schedule) },
  });
  expect(await denialsOf(updateFrom("TZ=UTC 0 2 * * *"))).toEqual([]);
  expect(await denialsOf(updateFrom("0 2 * * *"))).toEqual([expect.stringContaining("names a time zone")]);
});
