// Runs dependency-cruiser with the project's rules on small made-up source trees.
import { join } from "node:path";
import { packageRoot } from "../src/support/package-root";
import { runProgram } from "../src/toolchain";
import { folderWith } from "./support/folders";

const DEPCRUISE = join(packageRoot, "node_modules", ".bin", "depcruise");
const RULES = join(packageRoot, ".dependency-cruiser.js");
const EXPORTS = "export const value = 1; export type Type = number;";

const importing = (path) => `import { value } from "${path}"; console.log(value);`;
const importingType = (path) => `import type { Type } from "${path}"; export type Other = Type;`;

const ALLOWED = {
  "package.json": JSON.stringify({ dependencies: { shipped: "1" }, devDependencies: { tool: "1" } }),
  ...Object.fromEntries(
    ["shipped", "tool", "undeclared"].flatMap((name) => [
      [`node_modules/${name}/package.json`, JSON.stringify({ name })],
      [`node_modules/${name}/index.js`, ""],
    ]),
  ),
  ...Object.fromEntries(["policies-src", "scripts", "test"].map((folder) => [`${folder}/index.ts`, EXPORTS])),
  ...Object.fromEntries(
    ["support", "toolchain", "compiler/rego", "compiler/cel", "cli"].map((path) => [`src/${path}/index.ts`, EXPORTS]),
  ),
  "src/manifests/files.ts": EXPORTS,
  "src/cli/earlier-layer.ts": importing("../support"),
  "src/cli/file-system.ts": importing("node:fs"),
  "src/cli/dependency.ts": importing("shipped"),
  "src/cli/types-of-a-tool.ts": importingType("tool"),
  "src/compiler/paths.ts": importing("node:path"),
  "src/compiler/cel/same-back-end.ts": importing("./index"),
};

const VIOLATIONS = [
  ["layer-order", "src/support/static.ts", importing("../cli")],
  ["layer-order", "src/support/type-only.ts", importingType("../cli")],
  ["layer-order", "src/support/inline-type.ts", 'export type Other = import("../cli").Type;'],
  ["layer-order", "src/support/dynamic.ts", 'void import("../cli");'],
  ["layer-order", "src/support/re-export.ts", 'export { value } from "../cli";'],
  ["unknown-layer", "src/misc/importer.ts", importing("../support")],
  ["unknown-layer", "src/misc/alone.ts", EXPORTS],
  ["outside-src", "src/cli/library.ts", importingType("../../policies-src")],
  ["outside-src", "src/cli/script.ts", importing("../../scripts")],
  ["outside-src", "src/cli/tests.ts", importing("../../test")],
  ["independent-back-ends", "src/compiler/cel/uses-rego.ts", importing("../rego")],
  ["independent-back-ends", "src/compiler/rego/uses-cel.ts", importingType("../cel")],
  ["runtime-dependency", "src/cli/tool.ts", importing("tool")],
  ["runtime-dependency", "src/cli/undeclared.ts", importing("undeclared")],
  ["unresolved-import", "src/cli/missing.ts", importing("missing")],
  ["no-io", "src/compiler/files.ts", importing("node:fs/promises")],
  ["no-io", "src/targets/programs.ts", importing("node:child_process")],
  ["no-io", "src/admission/reading.ts", importing("../manifests/files")],
  ["no-io", "src/apiserver/network.ts", importing("node:net")],
  ["no-io", "src/admission/tools.ts", importing("../toolchain")],
];

async function cruise(files) {
  const cwd = folderWith(files);
  const { status, stdout } = await runProgram(process.execPath, [DEPCRUISE, "--config", RULES, "src"], {
    cwd,
    env: { NO_COLOR: "1" },
  });
  return { status, violations: [...stdout.matchAll(/error (\S+): (\S+)/g)].map(([, rule, file]) => `${rule} ${file}`) };
}

test("imports that follow the rules pass", async () => {
  expect(await cruise(ALLOWED)).toEqual({ status: 0, violations: [] });
});

test("each forbidden import fails the run, under its rule's name", async () => {
  const files = Object.fromEntries(VIOLATIONS.map(([, file, source]) => [file, source]));
  const { status, violations } = await cruise({ ...ALLOWED, ...files });
  expect(violations.sort()).toEqual(VIOLATIONS.map(([rule, file]) => `${rule} ${file}`).sort());
  expect(status).not.toBe(0);
});
