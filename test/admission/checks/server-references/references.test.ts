import { references } from "../../../../src/admission/checks/server-references";
import { admissionContextOf } from "../../../../src/admission/context/submissions";
import { manifestsOf } from "../../../support/built-in-checks";

const PRIORITY_CLASS = "scheduling.k8s.io/PriorityClass";
const object = (apiVersion, kind, name, rest = {}) => ({ apiVersion, kind, metadata: { name }, ...rest });
const pod = (spec) => object("v1", "Pod", "p", { spec });
const priorityClass = (name, rest) => object("scheduling.k8s.io/v1", "PriorityClass", name, rest);
const service = (name, spec) => object("v1", "Service", name, { spec });
const exposed = (name, nodePort) => service(name, { type: "NodePort", ports: [{ port: 80, nodePort }] });
const live = (one) => ({ ...one, metadata: { ...one.metadata, uid: "1" } });

/** Each of `files` is a list of objects. */
function findingsIn(files, cluster = [], listed = []) {
  const manifests = files.flatMap((objects, index) => manifestsOf(objects, `${index}.yaml`));
  const state = manifestsOf([object("v1", "Namespace", "default"), ...cluster]);
  return references(admissionContextOf(manifests, state, undefined, new Set(listed))).map(
    ({ level, submission, path }) => `${level} ${submission.review.subject.metadata.name} ${path.join(".")}`,
  );
}

describe("a Pod's classes", () => {
  const batch = priorityClass("batch", { value: 5, preemptionPolicy: "Never" });
  const usual = priorityClass("usual", { value: 7, globalDefault: true });
  const runtime = (name, rest) => object("node.k8s.io/v1", "RuntimeClass", name, rest);
  const classes = [
    batch,
    runtime("plain"),
    runtime("kata", { overhead: { podFixed: { cpu: "1" } }, scheduling: { nodeSelector: { vm: "yes" } } }),
  ];

  test.each([
    [{ priorityClassName: "batch", priority: 5, preemptionPolicy: "Never" }, []],
    [{ priorityClassName: "batch", priority: 0 }, ["deny p spec.priority"]],
    [{ priorityClassName: "batch", preemptionPolicy: "PreemptLowerPriority" }, ["deny p spec.preemptionPolicy"]],
    [{ priorityClassName: "system-node-critical", priority: 5 }, ["deny p spec.priority"]],
    [{ priorityClassName: "unknown", priority: 5 }, ["unchecked p spec.priority"]],
    [{ priority: 5 }, ["unchecked p spec.priority"]],
    [{ priorityClassName: "batch", priority: "high" }, []],
    [{ overhead: { cpu: 1 } }, ["deny p spec.overhead"]],
    [{ runtimeClassName: "plain", overhead: { cpu: 1 } }, ["deny p spec.overhead"]],
    [{ runtimeClassName: "kata" }, []],
    [{ runtimeClassName: "kata", overhead: { cpu: "1000m" }, nodeSelector: { vm: "yes", a: "b" } }, []],
    [{ runtimeClassName: "kata", overhead: { cpu: 2 } }, ["deny p spec.overhead"]],
    [{ runtimeClassName: "kata", nodeSelector: { vm: "no" } }, ["deny p spec.nodeSelector.vm"]],
    [{ runtimeClassName: "kata", nodeSelector: { vm: null } }, ["deny p spec.nodeSelector.vm"]],
    [{ runtimeClassName: "unknown", overhead: { cpu: 1 } }, ["unchecked p spec.overhead"]],
  ])("%j", (spec, expected) => expect(findingsIn([[pod(spec)]], classes)).toEqual(expected));

  test("a Pod with no class is compared with the default class, where that is known", () => {
    expect(findingsIn([[pod({ priority: 7 })]], [usual])).toEqual([]);
    expect(findingsIn([[pod({ priority: 0 })]], [usual])).toEqual(["deny p spec.priority"]);
    expect(findingsIn([[pod({ priority: 0 })]], [], [PRIORITY_CLASS])).toEqual([]);
    expect(findingsIn([[pod({ preemptionPolicy: "Never" })]], [], [PRIORITY_CLASS])).toEqual([
      "deny p spec.preemptionPolicy",
    ]);
  });

  test("a stored Pod is not created again, but a stored workload's Pods are", () => {
    const spec = { priority: 0 };
    expect(findingsIn([[live(pod(spec))]], [usual])).toEqual([]);
    expect(findingsIn([[pod(spec)]], [usual, live(pod(spec))])).toEqual([]);
    const job = live(object("batch/v1", "Job", "j", { spec: { template: { spec } } }));
    expect(findingsIn([[job]], [usual, job])).toEqual(["deny j spec.template.spec.priority"]);
  });

  test("there is one default class", () => {
    const other = priorityClass("other", { globalDefault: true });
    expect(findingsIn([[usual, other]])).toEqual(["deny other globalDefault"]);
    expect(findingsIn([[other]], [usual])).toEqual(["deny other globalDefault"]);
    expect(findingsIn([[usual]], [usual])).toEqual([]);
    expect(findingsIn([[{ ...usual, globalDefault: false }, other]], [usual])).toEqual([]);
  });
});

describe("node ports and cluster IPs", () => {
  const [a, b] = [exposed("a", 30080), exposed("b", 30080)];
  const PORT = "spec.ports.0.nodePort";

  test("a clash is denied in one file and with the cluster, and a warning between files", () => {
    expect(findingsIn([[a, b]])).toEqual([`deny b ${PORT}`]);
    expect(findingsIn([[b]], [live(a)])).toEqual([`deny b ${PORT}`]);
    expect(findingsIn([[a], [b]], [live(a)])).toEqual([`deny b ${PORT}`]);
    expect(findingsIn([[a], [b]])).toEqual([`warn b ${PORT}`]);
  });

  test("a Service does not clash with itself", () => {
    const ports = ["TCP", "UDP"].map((protocol) => ({ port: 53, protocol, nodePort: 30053 }));
    expect(findingsIn([[service("dns", { type: "NodePort", ports })]])).toEqual([]);
    expect(findingsIn([[a, a]], [live(a)])).toEqual([]);
  });

  test("a port is free once its Service has moved, but not if that only leaves it out", () => {
    expect(findingsIn([[exposed("a", 30081), b]], [live(a)])).toEqual([]);
    expect(findingsIn([[b, exposed("a", 30081)]], [live(a)])).toEqual([`warn b ${PORT}`]);
    expect(findingsIn([[exposed("a", undefined), b]], [live(a)])).toEqual([`deny b ${PORT}`]);
  });

  test("a health check port and an address are taken too, and None and 0 are not", () => {
    const checked = service("c", { type: "LoadBalancer", externalTrafficPolicy: "Local", healthCheckNodePort: 30080 });
    expect(findingsIn([[a, checked]])).toEqual(["deny c spec.healthCheckNodePort"]);
    const at = (name, clusterIP) => service(name, { clusterIP, clusterIPs: [clusterIP] });
    expect(findingsIn([[at("a", "10.96.0.9"), at("b", "10.96.0.9")]])).toEqual(["deny b spec.clusterIP"]);
    expect(findingsIn([[at("a", "None"), at("b", "None"), exposed("c", 0), exposed("d", 0)]])).toEqual([]);
  });
});

describe("admin access to devices", () => {
  const spec = (adminAccess) => ({ devices: { requests: [{ name: "a", exactly: { adminAccess } }] } });
  const claim = (adminAccess, namespace) =>
    object("resource.k8s.io/v1", "ResourceClaim", "c", { metadata: { name: "c", namespace }, spec: spec(adminAccess) });
  const template = object("resource.k8s.io/v1", "ResourceClaimTemplate", "t", { spec: { spec: spec(true) } });
  const labels = { "resource.kubernetes.io/admin-access": "true" };
  const monitoring = object("v1", "Namespace", "", { metadata: { name: "monitoring", labels } });
  const path = "spec.devices.requests.0.exactly.adminAccess";

  test("is denied in a Namespace without the label, and unchecked in an unknown one", () => {
    expect(findingsIn([[claim(true), template, claim(true, "unknown")]])).toEqual([
      `deny c ${path}`,
      `deny t spec.${path}`,
      `unchecked c ${path}`,
    ]);
  });

  test("passes with the label, even one that an apply keeps, and in a claim that exists", () => {
    const input = [object("v1", "Namespace", "monitoring"), claim(true, "monitoring"), claim(false), template];
    expect(findingsIn([input], [live(monitoring), template])).toEqual([]);
  });
});
