import { customSchemas } from "../../../src/admission/checks/server-custom-schema";
import { readState } from "../../../src/project/cluster/state";
import { Kubectl } from "../../../src/toolchain/kubectl";
import { admissionContextOf } from "../../../src/admission/context/submissions";
import { startApiServer } from "../../../src/toolchain/test-server";
import { manifestsOf } from "../../support/built-in-checks";
import { useContextsOf } from "../../support/contexts";
import { admissionPolicy } from "./objects";

const rbac = "rbac.authorization.k8s.io";
const object = (kind, name, namespace, more = {}) => ({
  apiVersion: "v1",
  kind,
  metadata: { name, namespace },
  ...more,
});
const widget = object("Widget", "gear", "shop", { apiVersion: "example.com/v1" });
const definition = object("CustomResourceDefinition", "widgets.example.com", undefined, {
  apiVersion: "apiextensions.k8s.io/v1",
  spec: {
    group: "example.com",
    scope: "Namespaced",
    names: { kind: "Widget", plural: "widgets" },
    versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object" } } }],
  },
});
const manifests = manifestsOf([
  widget,
  object("ConfigMap", "old", "shop"),
  object("ConfigMap", "new", "shop"),
  object("ConfigMap", "a/b", "Not A Name"),
  object("Gadget", "unserved", "shop", { apiVersion: "example.com/v1" }),
  object("Deployment", "removed", "shop", { apiVersion: "apps/v1beta1" }),
]);
const namesIn = (set, kind) =>
  set.manifests.filter(({ document }) => document.kind === kind).map(({ document }) => document.metadata.name);

const readLiveCluster = async (context, query) => readState(new Kubectl(context), query);

let server;

beforeAll(async () => {
  server = await startApiServer();
  const inEach = (name) => [
    object("Namespace", name),
    object("ResourceQuota", name, name),
    object("Secret", name, name),
  ];
  const grant = [
    object("Role", "reader", "shop", {
      apiVersion: `${rbac}/v1`,
      rules: [{ apiGroups: [""], resources: ["namespaces", "resourcequotas", "secrets"], verbs: ["get", "list"] }],
    }),
    object("RoleBinding", "reader", "shop", {
      apiVersion: `${rbac}/v1`,
      roleRef: { kind: "Role", name: "reader" },
      subjects: [{ kind: "User", name: "tenant" }],
    }),
  ];
  const maps = ["old", "unrelated"].map((name) => object("ConfigMap", name, "shop"));
  for (const one of [...inEach("shop"), ...inEach("other"), ...grant, ...maps, definition, widget])
    await server.create(one);

  useContextsOf(server, ["tenant"]);
});

afterAll(() => server?.stop());

test("reads every Service if a checked one names a node port", async () => {
  const spec = { type: "NodePort", ports: [{ port: 80, nodePort: 30080 }] };
  const wanted = { manifests: manifestsOf([object("Service", "web", "shop", { spec })]), lookups: [], rbac: false };
  await server.create(object("Service", "taken", "other", { spec }));
  expect(namesIn(await readLiveCluster(server.context, wanted), "Service")).toContain("taken");
});

test("reads what affects the checked objects, and no more", async () => {
  const live = await readLiveCluster(server.context, {
    manifests,
    lookups: ["Secret", "example.com/Absent"],
    rbac: false,
  });
  expect([...live.skipped, ...live.errors]).toEqual([]);
  const unserved = customSchemas(admissionContextOf(manifests, live.manifests, undefined, live.listed));
  expect(unserved).toMatchObject([
    { level: "deny", message: expect.stringContaining("does not serve example.com/Gadget") },
  ]);
  expect(namesIn(live, "Namespace")).toEqual(expect.arrayContaining(["shop", "other"]));
  const kinds = ["ResourceQuota", "ConfigMap", "Widget", "CustomResourceDefinition", "Secret", "Role"];
  expect(kinds.map((kind) => namesIn(live, kind))).toEqual([
    ["shop"],
    ["old"],
    ["gear"],
    ["widgets.example.com"],
    ["other", "shop"],
    [],
  ]);
  expect(["Namespace", "ServiceAccount", "ConfigMap"].map((kind) => live.listed.has(kind))).toEqual([
    true,
    true,
    false,
  ]);
});

test("reads RBAC objects if they are wanted", async () => {
  const live = await readLiveCluster(server.context, { manifests: [], lookups: [], rbac: true });
  expect(namesIn(live, "RoleBinding")).toContain("reader");
  expect(namesIn(live, "ClusterRole")).toContain("cluster-admin");
});

test("reads the parameters and the roles that a planned policy needs", async () => {
  const expression = "authorizer.path('/').check('get').allowed()";
  const planned = manifestsOf(admissionPolicy("asks", ["", "pods"], expression, { paramKind: "ConfigMap" }));
  const live = await readLiveCluster(server.context, { manifests: [], planned, lookups: [], rbac: false });
  expect([...live.listed]).toEqual(expect.arrayContaining(["ConfigMap", `${rbac}/RoleBinding`]));
});

test("reads, in every namespace, the kinds that the cluster's policies look up", async () => {
  const lookupsOf = async () => ["ResourceQuota"];
  const live = await readLiveCluster(server.context, { manifests, lookups: [], lookupsOf, rbac: false });
  expect(namesIn(live, "ResourceQuota").sort()).toEqual(["other", "shop"]);
});

test("gives a user who is confined to a namespace what is there, and names the rest", async () => {
  const live = await readLiveCluster("tenant", { manifests, lookups: ["Secret"], rbac: false });
  expect(["Namespace", "ResourceQuota", "Secret"].map((kind) => namesIn(live, kind))).toEqual([
    ["shop"],
    ["shop"],
    ["shop"],
  ]);
  const reasons = live.skipped.map(({ reason }) => reason).join("\n");
  for (const resource of ["nodes", "secrets", "limitranges", "validatingwebhookconfigurations", "widgets"]) {
    expect(reasons).toMatch(new RegExp(`cannot (list|get) resource "${resource}"`));
  }
  expect([...live.listed]).toEqual(["ResourceQuota"]);
  expect([...live.unlisted]).toContain("admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding");
});

test("never falls back on the current context, and says why a cluster cannot be read", async () => {
  const read = (context) => readLiveCluster(context, { manifests, lookups: [], rbac: false });
  const failure = (message) => ({ name: "UserError", message: expect.stringMatching(message) });
  await expect(read("")).rejects.toMatchObject(failure(/needs the name of a context/));
  await expect(read("absent")).rejects.toMatchObject(failure(/context.*(not found|does not exist)/));
  await server.stop();
  await expect(read(server.context)).rejects.toMatchObject(failure(/refused/));
});
