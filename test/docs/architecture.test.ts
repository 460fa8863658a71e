import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parse, parseAllDocuments } from "yaml";
import { codeBlocksIn } from "../../scripts/markdown";
import { printProgram } from "../../src/model/ir/printer";
import { compileLibrary } from "../../src/project/sources/compile-policies";
import { packageRoot } from "../../src/support/package-root";
import { gatekeeperFiles } from "../../src/targets/gatekeeper";
import { conftestModules } from "../../src/targets/conftest";
import { vapOutput } from "../../src/targets/vap";
import { read } from "./pages";

const ID = "no-node-port-services";
const SOURCE = `policies-src/networking/${ID}/policy.ts`;
const page = read("docs/internals/architecture.md");

test("the table of layers lists every folder of src/", () => {
  const listed = [...page.matchAll(/^\| `src\/(\w+)\/`/gm)].map(([, name]) => name);
  const folders = readdirSync(join(packageRoot, "src"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(listed.sort()).toEqual(folders.map(({ name }) => name).sort());
});

test("the excerpts are the policy's real source, IR and output", () => {
  const [source, ir, conftest, gatekeeper, cel] = codeBlocksIn(page)
    .filter(({ language }) => language !== "text")
    .map(({ code }) => code);
  const { policies } = compileLibrary([join(packageRoot, SOURCE)]);
  const instances = policies.map((policy) => ({ policy, enforcement: "deny", params: {} }));
  const template = parse(gatekeeperFiles(instances, policies).get(`templates/${ID}.yaml`));
  const [admissionPolicy] = parseAllDocuments(vapOutput(instances).files.get(`${ID}.yaml`));

  expect(read(SOURCE)).toContain(source);
  expect(printProgram(policies[0].programs[0])).toBe(ir.trimEnd());
  expect([...conftestModules(instances).values()].join("\n")).toContain(conftest);
  expect(template.spec.targets[0].code[0].source.rego).toContain(gatekeeper);
  expect(admissionPolicy.toJS().spec.validations).toEqual(parse(cel));
});
