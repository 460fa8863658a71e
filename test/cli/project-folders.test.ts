// Tests which of a project's files a command reads, and that none is silently left out.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { gatewright } from "../../scripts/command-line";
import { formatFileList } from "../../src/commands/build/output-folder/file-list";
import { packageRoot } from "../../src/support/package-root";
import { ownSources } from "../../src/project/sources";
import { folderWith } from "../support/folders";
import { deployment, replicaLimitSource } from "../support/policy-samples";

const project = folderWith({
  ".git/HEAD": "",
  "gatewright.yaml": "version: 1\npresets: [own]",
  "policies-src/limit/policy.ts": replicaLimitSource(),
  "policies-src/limit/fixtures/denied.yaml": deployment("fixture", 4),
  "generated/.gatewright-files": formatFileList([["generated/sample.yaml", Buffer.from(deployment("sample", 4))]]),
  "generated/sample.yaml": deployment("sample", 4),
  "k8s/generated/web.yaml": deployment("rendered", 4),
  "k8s/fixtures/web.yaml": deployment("seeded", 4),
  "k8s/policy.ts": "",
  "other/.git/HEAD": "",
});
const run = (line, folder = ".") => gatewright(line.split(" "), join(project, folder));

test.each([
  ["check .", "../gatewright.yaml and ../policies-src would be ignored"],
  ["check . --policies ../policies-src", "../gatewright.yaml would be ignored"],
  ["test", "run this in .., or"],
])("in a subfolder, %s is refused", async (line, message) => {
  expect(await run(line, "k8s")).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a subfolder may choose its policies, and a repository of its own has no project above it", async () => {
  expect(await run("list --only no-latest-image", "k8s")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("and not ../gatewright.yaml"),
  });
  expect(await run("check missing.yaml", "other")).toMatchObject({ stderr: expect.stringContaining("cannot be read") });
});

test("check skips the project's fixtures and output, unless they are named", async () => {
  const reportOn = async (paths) => JSON.parse((await run(`check ${paths} --format json`)).stdout);
  const { findings, summary } = await reportOn(".");
  expect(findings.map(({ name }) => name).sort()).toEqual(["rendered", "seeded"]);
  expect(summary.skipped.map(({ file }) => file)).toEqual(
    expect.arrayContaining(["generated", "policies-src/limit/fixtures"]),
  );
  expect((await reportOn("generated policies-src/limit/fixtures")).findings).toHaveLength(2);
});

test.each(["js", "mjs", "cjs", "mts", "cts", "tsx"])("a policy in a .%s file is an error", (extension) => {
  const folder = folderWith({ [`limit/policy.${extension}`]: replicaLimitSource() });
  expect(() => ownSources(folder)).toThrow(`policy.${extension} would be ignored`);
});

test("a policy's compiled copy and other scripts are not an error", () => {
  const folder = folderWith({
    "limit/policy.ts": replicaLimitSource(),
    "limit/policy.js": replicaLimitSource(),
    "dist/limit/policy.js": replicaLimitSource(),
    "limit/policy.test.js": "// It calls definePolicy().",
  });
  expect(ownSources(folder).files).toEqual([join(folder, "limit/policy.ts")]);
});

test("the pre-commit hooks run on every commit, since a deletion names no file", () => {
  const hooks = parse(readFileSync(join(packageRoot, ".pre-commit-hooks.yaml"), "utf8"));
  expect(hooks.map((hook) => hook.always_run)).toEqual([true, true]);
});
