import { printProgram } from "../../src/model/ir/printer";
import { ownSources } from "../../src/project/sources";
import { compileFiles } from "../../src/project/sources/compile";
import { folderWith } from "../support/folders";

function irOf(check, helpers = "") {
  const { root, files } = ownSources(
    folderWith({
      "policy.ts": `import { definePolicy } from "gatewright";
${helpers}
export default definePolicy({ id: "p", description: "Test.", match: "Pod", check(pod, { deny, cluster }) { ${check} } });`,
    }),
  );
  const { policies, diagnostics } = compileFiles(files, [root]);
  expect(diagnostics).toEqual([]);
  return printProgram(policies[0].programs[0]);
}

test("helpers that each call the one before twice compile to one function each", () => {
  const depth = 40;
  const helpers = Array.from(
    { length: depth },
    (_, n) => `const f${n + 1} = (a: string, b: string): boolean => f${n}(a, b) || f${n}(b, a + "${n}");`,
  );
  const ir = irOf(
    `for (const c of pod.spec?.containers ?? []) if (f${depth}(c.name, c.image ?? "")) deny(c.name);`,
    ["const f0 = (a: string, b: string): boolean => a.startsWith(b);", ...helpers].join("\n"),
  );
  expect(ir.match(/^function /gm)).toHaveLength(depth);
});

test.each([
  [
    "for (const [position, box] of (pod.spec?.containers ?? []).entries()) deny(`${position} ${box.name}`);",
    "for position, box in",
  ],
  ['const home = cluster.get("Namespace", "a"); if (!home) deny("no");', "let home = clusterGet("],
  ['if (cluster.list("networking.k8s.io/Ingress", "a").length > 0) deny("no");', "let ingresses = clusterList("],
  ['for (const { ip } of pod.spec?.hostAliases ?? []) deny(ip ?? "");', "for alias in"],
])("%s keeps a name", (check, expected) => {
  expect(irOf(check)).toContain(expected);
});
