import { join, sep } from "node:path";
import { packageRoot } from "../../src/support/package-root";
import { readConfig } from "../../src/project/config";
import { paramsDiagnostics } from "../../src/project/config/params";
import { runProgram } from "../../src/toolchain";
import { readSettingsFile } from "../../src/project/config/settings-file";
import { folderWith } from "../support/folders";
import { describedPolicy } from "../support/policy-samples";

const read = (content) => readConfig(join(folderWith({ "g.yaml": content }), "g.yaml"));

function complaintAbout(content) {
  const folder = folderWith({ "g.yaml": content });
  try {
    readConfig(join(folder, "g.yaml"));
  } catch (error) {
    expect(error.name).toBe("UserError");
    return error.message.replaceAll(folder + sep, "");
  }
  throw new Error("the configuration was accepted");
}

const FULL = `version: 1
presets: [gpu]
policies:
  - id: a
    enforcement: warn
    params: { most: 2 }
gatekeeper: { templates: all }
`;

test.each([
  ["as written", FULL],
  ["with a byte order mark and CRLF", `\ufeff${FULL.replaceAll("\n", "\r\n")}`],
  ["with carriage returns alone", FULL.replaceAll("\n", "\r")],
  ["as UTF-16", Buffer.from(`\ufeff${FULL}`, "utf16le")],
])("a configuration is read %s", (_, content) => {
  expect(read(content)).toMatchObject({
    version: 1,
    presets: ["gpu"],
    policies: [{ id: "a", enforcement: "warn", params: { most: 2 } }],
    gatekeeper: { templates: "all" },
  });
});

test.each([
  ["", 'g.yaml:1:1: the configuration needs the key "version"'],
  ["- gpu", "g.yaml:1:1: the configuration must be a mapping, not a list"],
  ["version: 3\nscopes: []", "g.yaml:1:1: this gatewright reads versions 1 and 2, not 3; upgrade it"],
  ['version: "1"', 'g.yaml:1:1: version must be 1 or 2, not "1"'],
  ["version: 1\npreset: [gpu]", 'g.yaml:2:1: unknown key "preset" in the configuration; did you mean "presets"?'],
  ["version: 1\npresets: gpu", 'g.yaml:2:1: presets must be a list, not "gpu"'],
  ["version: 1\npolicies:", "g.yaml:2:1: policies must be a list, not empty"],
  ["version: 1\npolicies:\n  - a", 'g.yaml:3:5: policies[0] must be a mapping, not "a"'],
  ["version: 1\npolicies:\n  - enforcement: warn", 'g.yaml:3:5: policies[0] needs the key "id"'],
  [
    "version: 1\npolicies:\n  - id: a\n    enforcement: Warn",
    'g.yaml:4:5: policies[0].enforcement must be "deny" or "dryrun" or "warn", not "Warn"',
  ],
  [
    "version: 1\npolicies:\n  - id: a\n    parameters: {}",
    'g.yaml:4:5: unknown key "parameters" in policies[0]; did you mean "params"?',
  ],

  ["version: 1\npresets: []\npresets: []", "g.yaml:3:1: Map keys must be unique"],
  ["version: 1\n---\npresets: []", "g.yaml:2:1: this file must hold one YAML document"],
  ["version: 1\npresets: [!env GPU]", "g.yaml:2:11: Unresolved tag: !env"],
])("%j is refused", (content, message) => {
  expect(complaintAbout(content)).toBe(message);
});

test("every mistake is reported at once, in the file's order", () => {
  const lines = complaintAbout("gatekeeper: { templates: some }\nversion: 1\n__proto__: {}").split("\n");
  expect(lines.map((line) => line.split(": ")[0])).toEqual(["g.yaml:1:15", "g.yaml:3:1"]);
});

test("a no-break space is named as the likely cause of a syntax error", () => {
  expect(complaintAbout("version:\u00a01\npresets: []")).toContain("no-break spaces");
});

test("a Markdown fence is named as the likely cause of a syntax error", () => {
  expect(complaintAbout("```yaml\nversion: 1\n```")).toContain("Markdown fence");
});

test("an anchor may be used hundreds of times, and keeps the value that it had", () => {
  const text = `a: &x {k: 1}\nb: &y [${"*x,".repeat(300)}]\nc: &x 2\nd: [*y, *x, {<<: *y, j: 3}]`;
  const { d } = readSettingsFile(join(folderWith({ "s.yaml": text }), "s.yaml")).value;
  expect(d).toEqual([Array(300).fill({ k: 1 }), 2, { k: 1, j: 3 }]);
});

test("an alias that contains itself, and a missing file, are refused", () => {
  expect(complaintAbout("version: 1\npresets: &a [*a]")).toMatch(/^g\.yaml:2:14: this alias is inside/);
  expect(() => readConfig(join(folderWith(), "none.yaml"))).toThrow("none.yaml: cannot be read: no such file");
});

describe("parameters", () => {
  const properties = {
    maxGpus: { type: "integer", minimum: 0 },
    labels: { type: "object", additionalProperties: { type: "string" } },
    size: { anyOf: [{ type: "string" }, { type: "array" }] },
  };
  const policy = describedPolicy({ paramsSchema: { type: "object", properties, additionalProperties: false } });

  test.each([
    [{ maxGPU: 1 }, ["maxGPU"], 'unknown parameter "maxGPU" in the params of example; did you mean "maxGpus"?'],
    [{ other: 1 }, ["other"], 'unknown parameter "other" in the params of example; use one of: maxGpus, labels, size'],
    [{ maxGpus: 1.5 }, ["maxGpus"], "maxGpus must be a whole number, not 1.5"],
    [{ maxGpus: -1 }, ["maxGpus"], "maxGpus must be >= 0"],
    [{ labels: { "a/b": true } }, ["labels", "a/b"], "labels.a/b must be a string, not true"],
    [{ size: 1 }, ["size"], "size has none of the forms that its type allows"],
  ])("%j is refused", (params, path, message) => {
    expect(paramsDiagnostics(policy, params)).toEqual([{ path, message }]);
  });

  test("an invalid @pattern is reported at the policy", () => {
    const invalid = describedPolicy({ paramsSchema: { type: "string", pattern: "(" } });
    expect(() => paramsDiagnostics(invalid, {})).toThrow("policies/policy.ts:3: a doc tag on a parameter is not valid");
  });
});

test("schema.json matches the types in format.ts", async () => {
  const script = [join(packageRoot, "scripts", "run.js"), "config-schema", "--check"];
  expect(await runProgram(process.execPath, script)).toMatchObject({ status: 0, stderr: "" });
});
