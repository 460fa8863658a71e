import { loadReference } from "../../src/engines/reference";
import { clusterIndexOf, inventoryOf } from "../../src/kubernetes/inventory";
import { withCompiled } from "../support/language";

const CHECKS = {
  names: "for (const one of pod.spec.volumes ?? []) deny(`volume '${one.name}'`, one, 'name');",
  keys: "for (const one of pod.spec.volumes ?? []) deny(`keys ${Object.keys(one).join()}`);",
  labels: "for (const [key, value] of Object.entries(pod.metadata.labels ?? {})) deny(`${key}='${value}'`);",
  network: "if (pod.spec.hostNetwork) deny('host network', pod.spec, 'hostNetwork');",
  replicas: "if (workload.replicas > 1) deny(`${workload.replicas} of ${pod.metadata.name}`, workload.metadata);",
  sorted: "deny(cluster.list('Namespace').reverse().map((one) => one.metadata.name).join());",
};

const source = (id, body) => `import { definePolicy } from "gatewright";
  export default definePolicy({ id: "${id}", description: "", match: "Pod", check(pod, { deny, workload, cluster }) { ${body} } });`;

const deployment = (spec, { labels = {}, replicas = 1 } = {}) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name: "web" },
  spec: { replicas, template: { metadata: { labels }, spec: { containers: [], ...spec } } },
});

const inventory = inventoryOf(["a", "b"].map((name) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name } })));

let reference;

beforeAll(async () => {
  const files = Object.fromEntries(Object.entries(CHECKS).map(([id, body]) => [`${id}.ts`, source(id, body)]));
  reference = await withCompiled(files, ({ policies, diagnostics }) => {
    expect(diagnostics).toEqual([]);
    return loadReference(policies.map((policy) => ({ policy, enforcement: "deny", params: {} })));
  });
});

const messagesOn = (document) =>
  reference.findings(document, inventory).flatMap(({ policy, message }) => (policy === "sorted" ? [] : message));

describe("policies that evaluate the same request", () => {
  test.each([
    [
      "the request is well typed",
      deployment({ volumes: [{ name: "v", emptyDir: {} }] }),
      ["volume 'v'", "keys emptyDir,name"],
    ],
    [
      "one needs a zero value filled in, and one lists the keys",
      deployment({ volumes: [{ emptyDir: {} }] }),
      ["volume ''", "malformed: spec.template.spec.volumes[0].name must be string"],
    ],
    ["a map holds null", deployment({}, { labels: { team: null } }), ["team=''"]],
    [
      "only one reads a wrong type",
      deployment({ hostNetwork: "yes" }, { replicas: 2 }),
      ["malformed: spec.template.spec.hostNetwork must be boolean", "2 of web"],
    ],
    [
      "only one reads the replicas",
      deployment({ hostNetwork: true }, { replicas: 1.5 }),
      ["host network", "malformed: spec.replicas must be integer"],
    ],
  ])("each give the findings that they would give alone when %s", (_, document, expected) => {
    expect(messagesOn(document).sort()).toEqual(expected.sort());
  });

  test("get a missing required field as its zero value", () => {
    const found = reference.findings(deployment({ volumes: [{}] }), inventory, new Set(["names", "network"]));
    expect(found.map(({ message }) => message)).toEqual(["volume ''"]);
  });

  test("each report the path of their own finding", () => {
    const document = deployment({ hostNetwork: true, volumes: [{ name: "v" }] }, { replicas: 2 });
    const paths = Object.fromEntries(reference.findings(document, inventory).map((one) => [one.policy, one.path]));
    expect(paths).toMatchObject({
      names: ["spec", "template", "spec", "volumes", 0, "name"],
      network: ["spec", "template", "spec", "hostNetwork"],
      replicas: ["metadata"],
    });
  });
});

test("a policy that reorders a looked-up list does not affect the next request", () => {
  const found = [1, 2].map(() => reference.findings(deployment({}), inventory, new Set(["sorted"]))[0].message);
  expect(found).toEqual(["b,a", "b,a"]);
});

test("the cluster is walked once, however many requests look it up", () => {
  let walks = 0;
  const watched = new Proxy(inventory, { get: (target, key) => (walks++, target[key]) });
  const evaluate = () => reference.policySet().findings(deployment({}), clusterIndexOf(watched));
  evaluate();
  const first = walks;
  evaluate();
  expect([first > 0, walks]).toEqual([true, first]);
});
