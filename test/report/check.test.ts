import { stripVTControlCharacters } from "node:util";
import { reportOf } from "../../src/report/report";
import { findingAt, manifestsOf, printed, resultOf } from "./support";

const formatText = (result, options) => printed("text", reportOf(result), options);
const formatJson = (result) => printed("json", reportOf(result));
const textOf = (...findings) => formatText(resultOf(findings), { colour: false });

const [pod, namespace] = manifestsOf(`apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop}
spec:
  containers:
  - name: main
    image: web
    resources:
      limits:
        gpu: 1
    tty: true
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
`);

const result = resultOf(
  [
    findingAt(pod, ["spec", "containers", 0, "resources"]),
    findingAt(namespace, ["metadata", "name"], { enforcement: "warn" }),
    findingAt(pod, ["spec", "containers", 0, "image"], { policy: "other" }),
  ],
  {
    skipped: [{ file: "notes.txt", reason: "not YAML" }],
    errors: [{ file: "bad.yaml", position: { line: 2, column: 3 }, reason: "bad indentation" }],
  },
);

test("text is grouped by object, and ends with what was not checked", () => {
  expect(formatText(result, { colour: false })).toBe(`Pod shop/web
  deny[rule]: fix it
    app.yaml:8:5 (policy stage, spec.containers[0].resources)
     8 |     resources:
       |     ^^^^^^^^^
     9 |       limits:
    10 |         gpu: 1

  deny[other]: fix it
    app.yaml:7:5 (policy stage, spec.containers[0].image)
    7 |     image: web
      |     ^^^^^

Namespace shop
  warn[rule]: fix it
    app.yaml:15:12 (policy stage, metadata.name)
    15 | metadata: {name: shop}
       |            ^^^^

skipped: notes.txt: not YAML
error: bad.yaml:2:3: bad indentation

Checked 2 objects in 1 file against 1 policy: 2 denials, 1 warning; 1 input could not be read; 1 input skipped (notes.txt).
`);
});

test("findings at one place share a frame, which marks a list's item as a whole", () => {
  const at = ["spec", "containers", 0];
  const text = textOf(findingAt(pod, at), findingAt(pod, at, { policy: "other", enforcement: "warn" }));
  expect(text).toContain(`Pod shop/web
  deny[rule]: fix it
  warn[other]: fix it
    app.yaml:6:5 (policy stage, spec.containers[0])
    6 |   - name: main
      |     ^^^^^^^^^^

Checked`);
});

test("a long report ends with a count for each policy", () => {
  const findings = [..."aaaaaaaaaabbcdefghijkl"].map((policy) => findingAt(pod, [], { policy }));
  expect(textOf(...findings)).toMatch(
    /^Findings by policy .*\n {2}10 {2}a\n {3}2 {2}b\n(.*\n){8} {3}2 {2}of other policies\n\nChecked/m,
  );
});

test("a huge message is cut in its middle, except in JSON", () => {
  const finding = findingAt(pod, [], { message: `${"x".repeat(1e5)}; fix it` });
  expect(textOf(finding)).toMatch(/: x{2000}…x{1992}; fix it\n/);
  expect(JSON.parse(formatJson(resultOf([finding]))).findings[0].message).toBe(finding.message);
});

test("JSON that is printed in pieces is laid out as a whole would be", () => {
  const text = formatJson({ ...result, findings: Array(250).fill(result.findings[0]) });
  expect(text).toBe(`${JSON.stringify(JSON.parse(text), undefined, 2)}\n`);
  expect(JSON.parse(text).findings).toHaveLength(250);
});

test("a clean run is one line", () => {
  expect(textOf()).toBe("Checked 2 objects in 1 file against 1 policy: no findings.\n");
});

test("notes say when a finding holds, and help may be a manifest", () => {
  const rendering = { root: "chart", releases: ["upgrade"] };
  const finding = findingAt(pod, [], { kind: "Job", aboutPods: true, rendering, help: "apply this:\nkind: Role\n" });
  const notes = [
    "this does not stop the Job itself from being accepted, but its Pods are refused",
    "in the chart's upgrade only",
  ];
  expect(textOf(finding)).toContain(
    `note: ${notes[0]}\n    note: ${notes[1]}\n    help: apply this:\n          kind: Role\n\n`,
  );
  expect(JSON.parse(formatJson(resultOf([finding]))).findings).toMatchObject([
    { notes, aboutPods: true, releases: ["upgrade"], renderedFrom: "chart", help: finding.help },
  ]);
});

test("what is unchecked is reported once for each cause, and stages that are off are named", () => {
  const unchecked = [..."abcde"].map((name) => findingAt(pod, [], { name, message: "a webhook is called" }));
  expect(formatText(resultOf([], { unchecked, partlyUnchecked: 5, stages: ["policy"] }), { colour: false }))
    .toBe(`unchecked: a webhook is called
  for Pod shop/a, Pod shop/b, Pod shop/c and 2 more

Checked 2 objects in 1 file against 1 policy: no findings; 5 objects partly unchecked; stages that are off: validation, pod-security, quota.
`);
});

test("many skipped inputs are one line, and the summary stays short", () => {
  const skipped = [..."abcde"].map((file) => ({ file, reason: "why" }));
  const text = formatText(resultOf([], { skipped }), { colour: false });
  expect(text.match(/^skipped: .*/gm)).toEqual(["skipped: 5 inputs (a, b, c and 2 more): why"]);
  expect(text).toContain("5 inputs skipped (a, b, c and 2 more).");
});

test("colour adds nothing but colour", () => {
  const coloured = formatText(result, { colour: true });
  expect(coloured).toContain("\u001b[31mdeny[rule]:");
  expect(stripVTControlCharacters(coloured)).toBe(formatText(result, { colour: false }));
});

test("JSON holds the published fields and no others", () => {
  const { findings, summary, ...others } = JSON.parse(formatJson(result));
  expect(others).toEqual({});
  expect(findings[1]).toEqual({
    policy: "rule",
    enforcement: "warn",
    message: "fix it",
    stage: "policy",
    file: "app.yaml",
    line: 15,
    column: 12,
    kind: "Namespace",
    namespace: null,
    name: "shop",
    field: "metadata.name",
  });
  expect(summary).toEqual({
    objects: 2,
    files: 1,
    policies: 1,
    stages: ["validation", "pod-security", "policy", "quota"],
    deny: 2,
    warn: 1,
    dryrun: 0,
    exempt: [],
    idleExemptions: [],
    unchecked: [],
    skipped: [{ file: "notes.txt", line: null, column: null, reason: "not YAML" }],
    errors: [{ file: "bad.yaml", line: 2, column: 3, reason: "bad indentation" }],
    partlyUnchecked: 0,
    withoutSchema: 0,
    outOfScope: [],
    excluded: [],
  });
});

test("a long line is cut to the part that is pointed at", () => {
  const [manifest] = manifestsOf(
    JSON.stringify({ apiVersion: "v1", kind: "Pod", a: "x".repeat(999), here: "y".repeat(999) }),
  );
  const [code, carets] = textOf(findingAt(manifest, ["here"]))
    .split("\n")
    .slice(3);
  expect(code.length).toBeLessThan(180);
  expect(code.slice(carets.indexOf("^"), carets.length)).toBe('"here"');
});
