import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { scaffold } from "../../../src/commands/init";
import { environmentOf } from "../../../src/commands/init/environment";
import { contentsOf, folderWith } from "../../support/folders";

const WORKFLOW = ".github/workflows/gatewright.yaml";
const init = (folder) => scaffold(folder, environmentOf(folder));
const repositoryWith = (files = {}) => folderWith({ ".git/HEAD": "", ...files });
const jobIn = (folder) => parse(contentsOf(folder)[WORKFLOW]).jobs.policies;
const dependingOn = (source) => JSON.stringify({ type: "module", devDependencies: { gatewright: source } });

test("a second run keeps everything, and has nothing to add", () => {
  const folder = repositoryWith();
  const { created } = init(folder);
  const before = contentsOf(folder);
  expect(Object.keys(before).sort()).toEqual([".git/HEAD", ...created].sort());
  expect(init(folder)).toMatchObject({ created: [], kept: { length: created.length }, notes: [] });
  expect(contentsOf(folder)).toEqual(before);
});

test("the user's files stay as they are, with advice where they matter", () => {
  const theirs = {
    "package.json": "{ broken",
    "tsconfig.json": "{}",
    ".gitignore": "dist/",
    "gatewright.yaml": "version: 1\npresets: [gpu] # not own",
    "manifests/live.yaml": "",
  };
  const folder = repositoryWith(theirs);
  const { created, kept, notes } = init(folder);
  expect(contentsOf(folder)).toMatchObject(theirs);
  expect(kept).toEqual(["gatewright.yaml", "manifests", "tsconfig.json", "package.json", ".gitignore"]);
  expect(created).toContain("policies-src/tsconfig.json");
  expect(created).not.toContain("manifests/web.yaml");
  expect(notes).toEqual(
    [/memory-ceiling off/, /"exclude"/, /bundles/, /only manifests/].map((one) => expect.stringMatching(one)),
  );
});

test("nothing is written through a broken link", () => {
  const folder = repositoryWith();
  symlinkSync(join(folder, "elsewhere"), join(folder, "gatewright.yaml"));
  expect(init(folder).kept).toEqual(["gatewright.yaml"]);
  expect(existsSync(join(folder, "elsewhere"))).toBe(false);
});

test.each([
  [".github", "", ".github is in the way"],
  ["notes", "notes/below", "notes is in the way"],
  ["gatewright.yml", "", "rename it to gatewright.yaml"],
])("with a file called %s, nothing is written", (name, below, complaint) => {
  const folder = folderWith({ [name]: "mine" });
  expect(() => init(join(folder, below))).toThrow(complaint);
  expect(contentsOf(folder)).toEqual({ [name]: "mine" });
});

test.each([
  ["package-lock.json", "npm ci", "npx --no-install gatewright test"],
  ["pnpm-lock.yaml", "pnpm install", "pnpm exec gatewright test"],
  ["yarn.lock", "yarn install", "yarn run gatewright test"],
])("with %s, the workflow runs the installed gatewright", (lock, install, run) => {
  const folder = repositoryWith({ [lock]: "" });
  init(folder);
  expect(jobIn(folder).steps).toEqual(expect.arrayContaining([{ run: expect.stringContaining(install) }, { run }]));
  expect(JSON.parse(contentsOf(folder)["package.json"])).toEqual({ private: true, scripts: expect.anything() });
});

test("the workflow uses releases of its actions that run on Node 24", () => {
  const folder = repositoryWith({});
  init(folder);
  expect(jobIn(folder).steps.flatMap(({ uses }) => uses ?? [])).toEqual([
    "actions/checkout@v6",
    "actions/setup-node@v6",
  ]);
});

test("below a repository's root, it uses the package above and says where the workflow belongs", () => {
  const folder = join(repositoryWith({ "package.json": dependingOn("file:../g.tgz") }), "ops", "our #1 rules");
  const { created, notes } = init(folder);
  expect(created).not.toContain("package.json");
  expect(jobIn(folder).defaults.run["working-directory"]).toBe("ops/our #1 rules");
  expect(notes).toEqual(
    ["only manifests/", "root", "will not find file:../g.tgz"].map((one) => expect.stringContaining(one)),
  );
});
