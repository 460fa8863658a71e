import Ajv from "ajv";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packageRoot } from "../../src/support/package-root";
import { FORMATS } from "../../src/report/formats";
import { repositoryLocator } from "../../src/report/repository-paths";
import { reportOf } from "../../src/report/report";
import { folderWith } from "../support/folders";
import { findingAt, manifestsOf, printed, resultOf } from "./support";

const schemaFile = join(packageRoot, "node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
// It is written for draft 4, from which it needs nothing but these two keys.
const schema = { ...JSON.parse(readFileSync(schemaFile, "utf8")), $schema: undefined };
const formats = {
  uri: (text) => URL.canParse(text),
  "uri-reference": /^([\w.~!$&'()*+,;=:@/-]|%[\dA-F]{2})+$/,
  "date-time": true,
};
const ajv = new Ajv({ formats, strict: false, unicodeRegExp: false, code: { optimize: false } });
const validate = ajv.removeKeyword("id").compile(schema);

function sarifOf(report) {
  const log = JSON.parse(printed("sarif", report));
  validate(log);
  expect(validate.errors).toBeNull();
  return log.runs[0];
}

function junitOf(report) {
  const text = printed("junit", report);
  expect(XMLValidator.validate(text)).toBe(true);
  const isArray = (name) => name === "testsuite" || name === "testcase";
  return new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "", isArray }).parse(text).testsuites;
}

const text = "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\n---\napiVersion: v1\nkind: Pod\nmetadata: {name: db}\n";
const manifests = manifestsOf(text, "k8s/my app.yaml");
const [web] = manifests;
const denial = findingAt(web, ["metadata", "name"]);
const warning = findingAt(web, ["kind"], { policy: "advice", enforcement: "warn", message: "100%", help: "a\nb" });
const result = resultOf([denial, warning], {
  unchecked: [findingAt(web, [], { message: "a webhook is called" })],
  skipped: [{ file: "notes.txt", reason: "not YAML" }],
  errors: [{ file: "bad,1.yaml", position: { line: 2, column: 3 }, reason: "bad indentation" }],
});
const outlines = [{ id: "rule", description: "A rule.", why: "It is\nwise.", lookups: [] }];
const report = reportOf(result, { manifests, outlines });
const stale = { file: "old.yaml", kind: "Pod", namespace: "", name: "old", policy: "rule", message: "was wrong" };
const baselined = { ...report, findings: [warning], baseline: { file: "b.json", accepted: [denial], stale: [stale] } };

describe("SARIF", () => {
  const placeOf = ({ locations }) => locations[0].physicalLocation;
  const fingerprintsOf = (...findings) =>
    sarifOf(reportOf(resultOf(findings))).results.map((one) => one.partialFingerprints["gatewright/v1"]);

  test("the schema refuses what is not SARIF", () => {
    expect(validate({ version: "2.1.0", runs: [{ tool: { driver: { name: "x" } }, results: [{}] }] })).toBe(false);
  });

  test("a finding is a result of its rule, at its line", () => {
    const { tool, results } = sarifOf(report);
    expect(results.map(({ ruleIndex, level }) => [tool.driver.rules[ruleIndex].id, level])).toEqual([
      ["rule", "error"],
      ["advice", "warning"],
    ]);
    expect(tool.driver.rules[0]).toMatchObject({ fullDescription: { text: "It is wise." } });
    expect(results[0].message.text).toBe("Pod web: fix it");
    expect(placeOf(results[0])).toEqual({
      artifactLocation: { uri: "k8s/my%20app.yaml" },
      region: { startLine: 3, startColumn: 12 },
    });
  });

  test("what was not checked is reported, and unreadable input fails the invocation", () => {
    const [{ executionSuccessful, toolExecutionNotifications }] = sarifOf(report).invocations;
    expect(executionSuccessful).toBe(false);
    expect(toolExecutionNotifications.map(({ descriptor, level }) => `${level} ${descriptor.id}`)).toEqual([
      "error unreadable",
      "note unchecked",
      "note skipped",
    ]);
    expect(sarifOf(reportOf(resultOf([])))).toMatchObject({
      results: [],
      invocations: [{ executionSuccessful: true }],
    });
  });

  test("fingerprints survive moved lines, and differ between findings that are alike", () => {
    const [first, second] = fingerprintsOf(denial, denial);
    expect(second).not.toBe(first);
    expect(fingerprintsOf({ ...denial, line: 99 })).toEqual([first]);
    expect(fingerprintsOf({ ...denial, message: "other" })).not.toEqual([first]);
  });

  test("a finding of the baseline is suppressed", () => {
    expect(sarifOf(baselined).results).toMatchObject([
      { ruleId: "rule", baselineState: "unchanged", suppressions: [{ kind: "external" }] },
      { ruleId: "advice", baselineState: "new", suppressions: [] },
    ]);
  });

  test("standard input, and a file outside the repository, have URIs too", () => {
    const outside = join(folderWith(), "a.yaml");
    const { results } = sarifOf(reportOf(resultOf(["<stdin>", outside].map((file) => ({ ...denial, file })))));
    expect(results.map((one) => placeOf(one).artifactLocation.uri)).toEqual(["stdin", pathToFileURL(outside).href]);
  });

  test.each([
    ["{0} in containers[0]", "{{0}} in containers[0]"],
    ["[click](https://example.com) \\[", "\\[click\\](https://example.com) \\\\\\["],
  ])("%s stays text", (message, escaped) => {
    expect(sarifOf(reportOf(resultOf([{ ...denial, message }]))).results[0].message.text).toBe(`Pod web: ${escaped}`);
  });
});

test("a place is named from the root, through no link, and at the archive that holds it", () => {
  const root = folderWith({ "real/a.yaml": "", "chart.tgz": "" });
  symlinkSync(join(root, "real"), join(root, "link"), "junction");
  const position = { line: 7, column: 3 };
  expect(repositoryLocator(root)(join(root, "link/a.yaml"), position)).toEqual({ path: "real/a.yaml", position });
  expect(repositoryLocator(root)(join(root, "chart.tgz/templates/a.yaml"), position)).toEqual({
    path: "chart.tgz",
    position: { line: 1, column: 1 },
  });
});

describe("JUnit", () => {
  const outcomesOf = ({ testsuite }) =>
    testsuite
      .flatMap(({ testcase }) => testcase)
      .map((one) => `${one.name}: ${["failure", "error", "skipped"].find((key) => key in one) ?? "passed"}`);

  test("each finding is a case, and so is each clean object", () => {
    const suites = junitOf(report);
    expect(suites).toMatchObject({ tests: "7", failures: "1", errors: "1", skipped: "2" });
    expect(outcomesOf(suites)).toEqual([
      "Pod web: deny[rule]: failure",
      "Pod web: warn[advice]: passed",
      "Pod db: passed",
      "unchecked: skipped",
      "unreadable: error",
      "skipped: skipped",
      "summary: passed",
    ]);
    expect(suites.testsuite[0].testcase[0]).toMatchObject({ line: "3", failure: { message: "fix it" } });
  });

  test("failures follow --fail-on and the baseline", () => {
    expect(junitOf({ ...report, failOn: "warn" }).failures).toBe("2");
    expect(outcomesOf(junitOf(baselined))).toContain("Pod web: deny[rule]: skipped");
  });

  test("names are unique, and markup stays text", () => {
    const message = '<a b="c">&amp; ]]>';
    const [{ testcase }] = junitOf(reportOf(resultOf([denial, { ...denial, message }]))).testsuite;
    expect(testcase[1]).toMatchObject({ name: "Pod web: deny[rule] (2)", failure: { message } });
  });
});

test("GitHub gets an annotation for each finding and notice, and then the summary", () => {
  expect(printed("github", report).split("\n")).toEqual([
    "::error file=bad%2C1.yaml,line=2,col=3,title=gatewright%3A unreadable::bad,1.yaml:2:3: bad indentation",
    "::error file=k8s/my app.yaml,line=3,col=12,title=rule::Pod web: fix it%0Adeny[rule] at k8s/my app.yaml:3:12",
    "::warning file=k8s/my app.yaml,line=2,col=1,title=advice::Pod web: 100%25%0Ahelp: a%0Ab%0Awarn[advice] at k8s/my app.yaml:2:1",
    "::notice file=k8s/my app.yaml,line=1,col=1,title=gatewright%3A unchecked::a webhook is called%0Afor Pod web",
    "::notice file=notes.txt,title=gatewright%3A skipped::notes.txt: not YAML",
    expect.stringMatching(/^Checked 2 objects/),
    "",
  ]);
  expect(printed("github", { ...report, failOn: "warn" })).not.toContain("::warning");
});

describe.each(Object.keys(FORMATS))("in %s", (format) => {
  test("the baseline's findings are counted, and its stale entries are named", () => {
    const output = printed(format, baselined);
    expect(output).toContain("was wrong");
    if (format === "json") expect(JSON.parse(output).summary).toMatchObject({ deny: 0, baselined: [{ line: 3 }] });
    else expect(output).toContain("1 new warning; 1 finding in the baseline; 1 stale baseline entry");
  });

  test.each([
    "::set-output name=forged::x",
    "\u00a0 ::forged::x",
    "a\n::forged::\r::forged::\u0085\u2028::forged::%0A::forged::",
    "##[forged] ###[forged] ##vso[forged] #\u200b#[forged]",
    "\u001b[2J\u009b\u202e\u2066\0\b\uffff\ud800 \udc00\u{e0041}",
  ])("%j stays text", (odd) => {
    const [manifest] = manifestsOf("apiVersion: v1\nkind: Pod # \u001b[2J ##[forged]\n");
    const fields = { message: odd, help: `${odd}\n${odd}`, name: odd, namespace: odd, kind: odd, file: odd };
    const finding = findingAt(manifest, ["kind"], { ...fields, path: [odd], rendering: { root: odd } });
    const notes = [{ file: odd, reason: odd }];
    const exempt = [{ ...finding, exemptions: [{ reason: odd, place: odd }] }];
    const oddReport = {
      ...reportOf(resultOf([finding], { unchecked: [finding], exempt, skipped: notes, errors: notes })),
      baseline: { file: odd, accepted: [finding], stale: [{ ...stale, ...fields }] },
    };
    const output = printed(format, oddReport);
    expect(output).toMatch(/^[ -~\n\u00a0\ufffd]*$/);
    expect(output).not.toMatch(/##\w*\[/);
    expect(output).not.toMatch(format === "github" ? /^\s*::(?!(error|notice) [^:]*title=[^:]*::)/m : /^\s*::/m);
    if (format === "json") expect(JSON.parse(output).findings[0].message).toBe(odd);
    if (format === "sarif") sarifOf(oddReport);
    if (format === "junit") junitOf(oddReport);
  });
});
