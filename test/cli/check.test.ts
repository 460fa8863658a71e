import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gatewright } from "../../scripts/command-line";
import { formatOptionsFor } from "../../src/commands/shared/terminal";
import { packageRoot } from "../../src/support/package-root";
import { folderWith } from "../support/folders";

const pod = (name) =>
  `---\n{apiVersion: v1, kind: Pod, metadata: {name: ${name}}, spec: {containers: [{name: a, image: a}]}}\n`;
const project = folderWith({
  ".git/HEAD": "",
  "gatewright.yaml": "version: 1\npolicies: [{id: no-latest-image, enforcement: warn}]",
  "k8s/old.yaml": pod("old"),
  "new/new.yaml": pod("new"),
  "many.yaml": Array.from({ length: 1000 }, (_, index) => pod(`pod-${index}`)).join(""),
  "unreadable.yaml": "kind: [",
});
const run = (line, folder = ".") => gatewright(["check", ...line.split(" ")], join(project, folder));

test("a team adopts a baseline, and then only new findings fail, from any folder", async () => {
  expect(await run("k8s --fail-on warn --baseline k8s/baseline.json --update-baseline")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("no new findings; 1 finding in the baseline"),
    stderr: "Updated k8s/baseline.json: 1 entry added, 0 removed.\n",
  });
  const line = ". ../k8s --config ../gatewright.yaml --fail-on warn --baseline ../k8s/baseline.json --format github";
  const { status, stdout } = await run(line, "new");
  expect(status).toBe(1);
  expect(stdout.match(/^::\w+ file=[^,]*/gm)).toEqual(["::error file=new/new.yaml"]);

  const before = readFileSync(join(project, "k8s/baseline.json"), "utf8");
  expect(await run("new unreadable.yaml --baseline k8s/baseline.json --update-baseline")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is not updated"),
  });
  expect(readFileSync(join(project, "k8s/baseline.json"), "utf8")).toBe(before);
});

test.each([
  ["k8s --baseline ##[none]", "##\\u005bnone]: there is no such baseline"],
  ["k8s --##[odd]", "--##\\u005bodd]"],
])("check %s exits with 2", async (line, message) => {
  expect(await run(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a reader that closes the pipe early does not change the exit status", async () => {
  const args = [join(packageRoot, "dist/cli.js"), "check", "many.yaml", "--fail-on=warn", "--format=sarif"];
  const child = spawn(process.execPath, args, { cwd: project, stdio: ["ignore", "pipe", "inherit"] });
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await once(child, "exit")).toEqual([1, null]);
});

test("colour needs a terminal, and NO_COLOR forbids it", () => {
  const colourOn = (isTTY, env) => {
    jest.replaceProperty(process, "env", env);
    return formatOptionsFor({ isTTY, hasColors: () => true }).colour;
  };
  expect(colourOn(true, {})).toBe(true);
  expect(colourOn(false, { FORCE_COLOR: "1" })).toBe(false);
  expect(colourOn(true, { FORCE_COLOR: "1", NO_COLOR: "1" })).toBe(false);
  jest.restoreAllMocks();
});
