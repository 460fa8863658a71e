import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { startApiServer } from "../../../src/toolchain/test-server";
import { runProgram } from "../../../src/toolchain";
import { program } from "../../support/programs";

const configMap = (metadata, more = {}) => ({ apiVersion: "v1", kind: "ConfigMap", metadata, ...more });

let server;

beforeAll(async () => {
  program("kube-apiserver");
  program("etcd");
  server = await startApiServer();
});

afterAll(() => server?.stop());

test("a dry run gives the object with its defaults and the warnings, and stores nothing", async () => {
  const spec = { nodeSelector: { "beta.kubernetes.io/os": "linux" }, containers: [{ name: "a", image: "a:1" }] };
  const result = await server.dryRun({ apiVersion: "v1", kind: "Pod", metadata: { name: "a" }, spec });
  expect(result).toMatchObject({
    accepted: true,
    status: 201,
    object: { spec: { restartPolicy: "Always" } },
    warnings: [expect.stringMatching(/^spec\.nodeSelector.* use "kubernetes\.io\/os" instead$/)],
  });
  expect((await server.request("GET", "/api/v1/namespaces/default/pods/a")).status).toBe(404);
});

test.each([
  [configMap({ name: "a" }, { date: {} }), 400, 'unknown field "date"'],
  ["apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a, name: b}\n", 400, 'key "name" already set'],
  [configMap({ name: "a", namespace: "absent" }), 404, 'namespaces "absent" not found'],
  [configMap({ name: "a" }, { apiVersion: "v 2/?" }), 404, "is not served"],
  [{}, 404, "is not served"],
])("a refusal has its status and message (%#)", async (object, status, message) => {
  expect(await server.dryRun(object)).toMatchObject({
    accepted: false,
    status,
    message: expect.stringContaining(message),
  });
});

test("a refusal names its fields, and create throws it", async () => {
  const object = configMap({ name: "A" });
  expect((await server.dryRun(object)).causes).toMatchObject([{ field: "metadata.name", reason: "FieldValueInvalid" }]);
  await expect(server.create(object)).rejects.toThrow('Invalid value: "A"');
});

test("a user and groups are impersonated", async () => {
  const object = configMap({ name: "a" });
  expect((await server.dryRun(object, { as: "jo" })).status).toBe(403);
  expect((await server.dryRun(object, { as: "jo", groups: ["other", "system:masters"] })).status).toBe(201);
});

test("a CRD's kind is served as soon as it is created", async () => {
  const widget = { apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "a" } };
  expect(await server.collectionPath(widget)).toBeUndefined();
  await server.create({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "widgets.example.com" },
    spec: {
      group: "example.com",
      scope: "Cluster",
      names: { kind: "Widget", plural: "widgets" },
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object" } } }],
    },
  });
  expect(await server.collectionPath(widget)).toBe("/apis/example.com/v1/widgets");
});

test("kubectl can use the kubeconfig", async () => {
  const where = ["--kubeconfig", server.kubeconfig, "--context", server.context];
  const { stdout } = await runProgram(program("kubectl"), [...where, "get", "--raw", "/readyz"]);
  expect(stdout).toBe("ok");
});

test("a server that cannot start says why", async () => {
  await expect(startApiServer({ flags: ["--no-such-flag"] })).rejects.toThrow(/kube-apiserver exited.*no-such-flag/s);
});

test("stopping ends the server and removes its folder", async () => {
  await server.stop();
  expect(existsSync(dirname(server.kubeconfig))).toBe(false);
  await expect(server.request("GET", "/readyz")).rejects.toThrow();
});
