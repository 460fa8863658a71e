import { codeBlocksIn } from "../../scripts/markdown";
import { referencePages } from "../../scripts/reference-pages/pages";
import { commandLine } from "../../src/cli/commands";
import { typesFiles } from "../../src/commands/types";
import { parseManifests } from "../../src/manifests";
import { conftestModules } from "../../src/targets/conftest";
import { runPolicies } from "../support/language";
import { PAGES, read } from "./pages";

const blocks = PAGES.flatMap((page) => codeBlocksIn(read(page)).map((block) => ({ page, ...block })));

test.each([...referencePages()])("%s is fresh", (path, text) => {
  expect(read(path)).toBe(text);
});

test("every policy that a page prints compiles, and the README's gives the Rego that it shows", async () => {
  const printed = blocks.filter(({ code }) => code.includes("export default definePolicy("));
  const crds = blocks
    .filter(({ path }) => path?.startsWith("crds/"))
    .flatMap(({ path, code }) => parseManifests({ name: path, text: code }).manifests);
  // Two pages may print policies with the same id, so each gets a unique prefix.
  const withOwnId = (code, at) => code.replace(/\bid: "/, `$&p${at}-`);
  const files = [
    ...printed.map(({ page, code }, at) => [`${page}/${at}.ts`, withOwnId(code, at)]),
    ...typesFiles(crds, console.error).map(({ name, text }) => [name, text]),
  ];
  const { diagnostics, modules, policies } = await runPolicies(Object.fromEntries(files), []);
  const compiled = [...modules].filter(([path]) => path.startsWith("gatewright/policy/"));
  expect(diagnostics).toEqual([]);
  expect(compiled).toHaveLength(printed.length);
  expect(printed[0].page).toBe("README.md");
  // Beside other policies, it would share its loop with them.
  const policy = policies.find(({ id }) => id.startsWith("p0-"));
  expect([...conftestModules([{ policy, enforcement: "deny", params: {} }]).values()].join("")).toContain(
    blocks.find(({ page, language }) => page === "README.md" && language === "rego").code,
  );
});

test("the synopsis in cli.md lists exactly the real commands and flags", () => {
  const common = ["--config", "--policies", "--only"];
  const ownFlags = (flags) => [...new Set(flags)].filter((flag) => !common.includes(flag)).sort();
  const shown = codeBlocksIn(read("docs/reference/cli.md"))[0]
    .code.split(/^gatewright /m)
    .slice(1)
    .map((usage) => [/^\w+/.exec(usage)[0], ownFlags(usage.match(/--[a-z-]+/g))]);
  const real = commandLine().commands.map((one) => [one.name(), ownFlags(one.options.map(({ long }) => long))]);
  expect(Object.fromEntries(shown)).toEqual(Object.fromEntries(real));
});

test("no page lets npx download a package named gatewright", () => {
  expect(blocks.filter(({ code }) => /\bnpx (?!--no-install ).*gatewright/.test(code))).toEqual([]);
});
