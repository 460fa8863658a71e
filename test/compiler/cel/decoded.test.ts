// The API server writes some absent fields of built-in kinds as null, which `has` and `orValue` would take for a value.
import { loadReference } from "../../../src/engines/reference";
import { inventoryOf } from "../../../src/kubernetes/inventory";
import { linesOf, probeAll } from "../../fuzz/language/cel-probe";
import { messagesIn } from "../../fuzz/language/run-programs";
import { useApiServer } from "../../support/api-server";
import { withCompiled } from "../../support/language";

const server = useApiServer();

const metadata = { name: "sample", namespace: "default" };
const labels = { app: "web" };
const containers = [{ name: "web", image: "web", resources: { limits: { cpu: "1100m", memory: "1536Mi" } } }];
const spec = { containers, volumes: [{ name: "empty", projected: {} }] };

test.each([
  [
    "the rules of a ClusterRole",
    "rbac.authorization.k8s.io/ClusterRole",
    "deny(`${object.rules === undefined} ${(object.rules ?? []).length}`);",
    { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole", metadata: { name: "sample" } },
  ],
  [
    "a null among a Secret's bytes",
    "Secret",
    "if (object.data?.password !== undefined) deny(`${object.data.password.length} ${Object.values(object.data)}`);",
    { apiVersion: "v1", kind: "Secret", metadata, data: { password: null, user: "YQ==" } },
  ],
  [
    "the sources of a projected volume, omitted fields and quantities",
    "Pod",
    `for (const { projected } of object.spec.volumes ?? []) deny(\`\${projected?.sources === undefined} \${(projected?.sources ?? []).length}\`);
    for (const { resources, securityContext, ports } of object.spec.containers) {
      deny(\`\${securityContext?.privileged === true} \${ports === undefined} \${resources?.requests?.cpu}\`);
      deny(\`\${milliUnits(resources?.limits?.cpu)} \${units(resources?.limits?.memory)} \${units(resources?.limits?.gpu)}\`);
    }`,
    {
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata,
      spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
    },
  ],
])("CEL reads %s as the TypeScript does", (_, match, body, document) => {
  const source = `import { definePolicy, milliUnits, units } from "gatewright";
    export default definePolicy({ id: "p", description: "", match: "${match}", check(object, { deny }) { ${body} } });`;
  return withCompiled({ "p.ts": source }, async ({ policies: [policy] }) => {
    const instances = [{ policy, enforcement: "deny", params: {} }];
    const [expected] = await (await loadReference(instances)).evaluate([document], inventoryOf([]));
    const [probed] = await probeAll(server(), instances, [document]);
    expect(expected.findings).not.toEqual([]);
    expect(probed.answers ?? probed).toEqual([linesOf(messagesIn(expected, "p"))]);
  });
});
