import { customApiVersions } from "../../src/commands/check/custom-api-versions";
import { manifestsOf } from "../support/built-in-checks";
import { check, deployment, namespace, object, podSpec } from "./shop";

test("no refusal hides another, and they come in the server's order", async () => {
  const input = [deployment(podSpec({ securityContext: { privileged: true }, ports: [{ containerPort: 70000 }] }))];
  const cluster = [
    namespace({ "pod-security.kubernetes.io/enforce": "baseline" }),
    object("ResourceQuota", "few", { spec: { hard: { pods: "1" } } }),
  ];
  const { denials } = await check(input, cluster, { as: "ines", rules: ["ceiling"] });
  expect(denials.map(({ stage, aboutPods = false }) => [stage, aboutPods])).toEqual([
    ["authorization", false],
    ["validation", false],
    ["pod-security", true],
    ["policy", false],
    ["policy", false],
    ["quota", true],
  ]);
});

test("a namespace's warn label gives warnings, for what its enforce label lets through", async () => {
  const labels = { "pod-security.kubernetes.io/enforce": "baseline", "pod-security.kubernetes.io/warn": "restricted" };
  const { denials, warnings } = await check([deployment({ ...podSpec(), hostPID: true })], [namespace(labels)]);
  expect(denials.map(({ policy }) => policy)).toEqual(["pss-host-namespaces"]);
  expect(warnings.map(({ policy }) => policy).sort()).toEqual([
    "pss-drop-capabilities",
    "pss-privilege-escalation",
    "pss-run-as-non-root",
    "pss-seccomp-required",
  ]);
});

test("a workload is checked as it is stored, and again as the Pods that it creates", async () => {
  const input = [deployment(podSpec({ resources: { limits: { cpu: 0.5 } } }))];
  expect((await check(input, [namespace()], { rules: ["shows"] })).findings).toMatchObject([
    { message: "web requests , args undefined", aboutPods: false },
    { message: "web requests cpu=500m, args undefined", aboutPods: true },
  ]);
  expect((await check(input, [namespace()], { rules: ["shows"], defaults: false })).findings).toHaveLength(1);
});

test("a LimitRange's default limit can make a valid template's Pods invalid", async () => {
  const range = object("LimitRange", "small", { spec: { limits: [{ type: "Container", default: { cpu: "500m" } }] } });
  const spec = podSpec({ resources: { requests: { cpu: "700m" } } });
  const { denials } = await check([deployment(spec), object("Pod", "bare", { spec })], [namespace(), range]);
  expect(denials).toMatchObject([
    { name: "web", policy: "server-limit-range", aboutPods: true },
    { name: "bare", policy: "server-limit-range" },
  ]);
});

test("a wrong type is one finding, however many stages read the field", async () => {
  const { findings } = await check([deployment(podSpec({ resources: [] }))], [namespace()], { rules: ["ceiling"] });
  expect(findings).toMatchObject([
    { policy: "server-schema", message: "malformed: spec.template.spec.containers[0].resources must be object" },
  ]);
});

test("a missing field is one finding", async () => {
  const input = deployment(podSpec({ livenessProbe: { httpGet: { path: "/" } } }));
  delete input.spec.selector;
  expect((await check([input], [namespace()])).findings.map(({ message }) => message)).toEqual([
    "spec.selector is required; add it",
    "spec.template.spec.containers[0].livenessProbe.httpGet.port is required; add it",
  ]);
});

test("a chart is rendered with the API versions that the cluster's CRDs serve", async () => {
  const versions = [
    { name: "v1", served: true },
    { name: "v0", served: false },
  ];
  const definition = {
    ...object("CustomResourceDefinition", "gears.example.com"),
    apiVersion: "apiextensions.k8s.io/v1",
    spec: { group: "example.com", names: { kind: "Gear" }, versions },
  };
  expect(await customApiVersions(manifestsOf([definition]), undefined)).toEqual([
    "example.com/v1",
    "example.com/v1/Gear",
  ]);
});
