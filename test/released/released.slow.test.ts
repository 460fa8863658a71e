// Each folder of fixtures/ is a user's project as a release made it, with what that release gave for it in expected/.
// Later versions may add findings, keys, files and exports, and may reword messages. Never edit these folders.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gatewright } from "../../scripts/command-line";
import { packageRoot } from "../../src/support/package-root";
import { runProgram } from "../../src/toolchain";
import { folderWith } from "../support/folders";

const fixtures = join(__dirname, "fixtures");

/** Turns a released report into a pattern that later reports must match. */
function patternOf(value, key) {
  if (key === "message") return expect.any(String);
  if (Array.isArray(value))
    return expect.arrayContaining(value.map((item) => patternOf(item, key === "notes" ? "message" : undefined)));
  if (typeof value !== "object" || value === null) return value;
  return expect.objectContaining(
    Object.fromEntries(Object.entries(value).map(([name, part]) => [name, patternOf(part, name)])),
  );
}

describe.each(readdirSync(fixtures))("the project of release %s", (release) => {
  const project = folderWith();
  const expected = (name) => readFileSync(join(fixtures, release, "expected", name), "utf8");
  const expectedLines = (name) => expected(name).trimEnd().split("\n");
  const check = (...options) => gatewright(["check", "manifests", "crds", ...options], project);
  async function printedByNode(...args) {
    const result = await runProgram(process.execPath, args, { cwd: project });
    expect(result).toMatchObject({ status: 0 });
    return JSON.parse(result.stdout);
  }

  beforeAll(() => {
    cpSync(join(fixtures, release), project, { recursive: true });
    mkdirSync(join(project, "node_modules"));
    symlinkSync(packageRoot, join(project, "node_modules", "gatewright"), "junction");
  });

  test("check reports every finding and key that it did", async () => {
    const { status, stdout } = await check("--format", "json");
    expect(JSON.parse(stdout)).toEqual(patternOf(JSON.parse(expected("check.json"))));
    expect(status).toBe(1);
  });

  test("its baseline still covers every finding", async () => {
    expect(await check("--baseline", "baseline.json")).toMatchObject({ status: 0 });
  });

  test("build writes every file that it did, and its program prints the same", async () => {
    expect(await gatewright(["build"], project)).toMatchObject({ status: 0 });
    expect(expectedLines("files.txt").filter((path) => !existsSync(join(project, path)))).toEqual([]);
    expect(await printedByNode("program.cjs")).toEqual(JSON.parse(expected("program.json")));
  }, 300_000);

  test("the package exports every name that it did", async () => {
    const names = await printedByNode("--print", 'JSON.stringify(Object.keys(require("gatewright")))');
    expect(names).toEqual(expect.arrayContaining(expectedLines("exports.txt")));
  });
});
