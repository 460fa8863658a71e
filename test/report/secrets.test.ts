import { parseManifests } from "../../src/manifests";
import { describeNote } from "../../src/manifests/notes";
import { FORMATS } from "../../src/report/formats";
import { reportOf } from "../../src/report/report";
import { findingAt, manifestsOf, printed, resultOf } from "./support";

const secretWith = (fields) => ({ apiVersion: "v1", kind: "Secret", metadata: { name: "login" }, ...fields });
const secret = secretWith({ data: { a: btoa("swordfish") }, stringData: { b: "hunter2" } });
const podWith = (container) => ({ apiVersion: "v1", kind: "Pod", spec: { containers: [container] } });
const pretty = (...documents) => documents.map((one) => JSON.stringify(one, undefined, 2)).join("\n");

/** With one finding, which is on the last object. */
function reportOn(text, path, fields, context = {}) {
  const manifests = manifestsOf(text);
  return reportOf(resultOf([findingAt(manifests.at(-1), path, fields)]), { manifests, ...context });
}

test.each(Object.keys(FORMATS))(
  "%s shows no value in a frame, a message, help, or what is unchecked or exempt",
  (format) => {
    const message = `weak: hunter2, swordfish, ${secret.data.a}`;
    const [manifest] = manifestsOf(pretty(secret));
    const finding = findingAt(manifest, ["data"], { message, help: message });
    const result = resultOf([finding], { unchecked: [finding], exempt: [{ ...finding, exemptions: [] }] });
    const output = printed(format, reportOf(result));
    expect(output).toContain("weak: [hidden], [hidden], [hidden]");
    expect(output).not.toMatch(new RegExp(`swordfish|hunter2|${secret.data.a}`));
  },
);

const review = (request) => ({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request });
const lastApplied = { "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(secret) };

test.each([
  ["encoded", secret, btoa("hunter2")],
  ["as JSON escapes it", secretWith({ stringData: { a: 'say "no"' } }), 'say \\"no\\"'],
  ["by the line", secretWith({ stringData: { a: "user: ada\npass: on a line\n" } }), "pass: on a line"],
  ["cut short", secretWith({ stringData: { a: "token-0123456789" } }), "token-0123"],
  ["however short", secretWith({ stringData: { a: "ea" } }), "ea"],
  ["if it is a number", secretWith({ stringData: { a: 123456 } }), "123456"],
  ["if it is misplaced", secretWith({ kind: "secret", stringdata: ["hunter2"] }), "hunter2"],
  ["from the last-applied annotation", secretWith({ metadata: { annotations: lastApplied } }), "swordfish"],
  ["in a review's old object", review({ object: secretWith({}), oldObject: secret }), "hunter2"],
  [
    "in a review that alone has the kind",
    review({ kind: { kind: "Secret" }, object: { data: secret.data } }),
    "swordfish",
  ],
  ["in a custom resource", { apiVersion: "example.com/v1", kind: "Bundle", objects: [secret] }, "hunter2"],
])("a value is hidden %s", (_, document, quoted) => {
  const report = reportOn(pretty(document), [], { message: `weak: ${quoted}` });
  expect(report.findings[0].message).toBe("weak: [hidden]");
  expect(printed("text", report)).not.toContain(" | ");
});

test("a policy that looks Secrets up may not quote them either", () => {
  const outlines = [{ id: "rule", lookups: ["Secret"] }];
  const report = reportOn(
    pretty(podWith({})),
    [],
    { message: "it is swordfish" },
    { outlines, cluster: manifestsOf(pretty(secret)) },
  );
  expect(report.findings[0].message).toBe("it is [hidden]");
});

test("a copy in another object is hidden, and ends its frame", () => {
  const text = pretty(secret, podWith({ tty: true, args: "--password=swordfish" }));
  const output = printed("text", reportOn(text, ["spec", "containers", 0], { message: "has --password=swordfish" }));
  expect(output).toContain("has --password=[hidden]");
  expect(output).toContain('"tty": true');
  expect(output).not.toContain("swordfish");
});

test("a name, or a word of the policy's own, is not hidden because a Secret has it too", () => {
  const text = pretty(
    secretWith({ stringData: { user: "postgres", mode: "restricted" } }),
    podWith({ name: "postgres" }),
  );
  const message = 'container "postgres" breaks level restricted';
  const output = printed("text", reportOn(text, ["spec", "containers", 0], { message }));
  expect(output).toContain(message);
  expect(output).toContain('"name": "postgres"');
});

const flowPod = "{apiVersion: v1, kind: Pod, metadata: {name: web}}";
const flowSecret = "{apiVersion: v1, kind: Secret, stringData: {a: p1n}}";

test.each([
  ["on the same line", `{kind: List, items: [${flowSecret}, ${flowPod}]}`],
  ["later on the line", `{kind: List, items: [${flowPod}, ${flowSecret}]}`],
  ["on the next line", `{kind: List, items: [\n ${flowPod},\n    ${flowSecret}]}`],
  [
    "through an alias",
    "kind: List\nitems:\n- {apiVersion: v1, kind: Pod, spec: &shared {a: p1n}}\n- apiVersion: v1\n  kind: Secret\n  stringData: *shared",
  ],
])("another object's frame does not show a short value %s", (_, text) => {
  const manifests = manifestsOf(text);
  const finding = findingAt(
    manifests.find(({ document }) => document.kind === "Pod"),
    [],
  );
  const output = printed("text", reportOf(resultOf([finding]), { manifests }));
  expect(output).toContain("fix it");
  expect(output).not.toContain("p1n");
});

test.each([
  "!hunter2",
  "*hunter2",
  "&hunter2!",
  "!!int hunter2",
  '"hunter2\\q"',
  "hunter2: x",
  "@hunter2",
  "|hunter2",
  "!<hunter2",
])("an error in reading %s does not quote it", (value) => {
  const { errors } = parseManifests({
    name: "a.yaml",
    text: `apiVersion: v1\nkind: Secret\nstringData:\n  a: ${value}\n  b: [`,
  });
  expect(errors).toHaveLength(1);
  expect(printed("text", reportOf(resultOf([], { errors })))).not.toContain("hunter2");
});

test.each([
  "yaml: unknown anchor 'hunter2' referenced",
  "yaml: cannot decode !!str `hunter2` as a !!int",
  'yaml: invalid map key: map[interface {}]interface {}{"hunter2":interface {}(nil)} (Helm counts the lines)',
  'failed parsing --set data: key "hunter2" has no value',
  "- at '/pw': 'hunter2' does not match pattern '^a'",
])("Helm's error is shown without its quotation: %s", (reason) => {
  const note = { file: "chart", reason };
  const hidden = reason.replace(/map\[.*\}|hunter2/, "[hidden]");
  expect(reportOf(resultOf([], { errors: [note] })).errors[0].reason).toBe(hidden);
  expect(describeNote(note)).toBe(`chart: ${hidden}`);
});

test.each([
  ["stringData", "password:hunter2"],
  ["data", "password=hunter2"],
])("a value that has run into a key of %s is in no format's message or field: %s", (field, key) => {
  const report = reportOn(pretty(secretWith({ [field]: { [key]: null } })), [field, key], {
    message: `"${key}" is no key`,
  });
  expect(report.findings[0].path).toEqual([field, key.replace("hunter2", "[hidden]")]);
  for (const format of Object.keys(FORMATS)) expect(printed(format, report)).not.toContain("hunter2");
});
