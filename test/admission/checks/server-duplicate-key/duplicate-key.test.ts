import { duplicateKeys } from "../../../../src/admission/checks/server-duplicate-key";
import { checkFindings } from "../../../support/built-in-checks";

/** With the separator that the helper adds, the text after this begins on line 5. */
const head = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a, labels: &base {x: '1', z: '1'}}\n";
const findingsFor = (text) =>
  checkFindings(duplicateKeys, text).map(({ level, path, position }) => `${level} ${path} ${position.line}`);

test.each([
  ["each repeat of a key", "data:\n  x: a\n  x: b\n  x: c\n", ["deny data.x 7", "deny data.x 8"]],
  ["a merge that overwrites a key", "data:\n  x: a\n  <<: *base\n", ["warn data.x 7"]],
  ["a list of merges", "data:\n  z: a\n  <<: [{w: a}, *base]\n", ["warn data.z 7"]],
  ["a merge that comes first", "data:\n  <<: *base\n  x: a\n", []],
  ["a merge that brings the same value", "data:\n  x: '1'\n  <<: *base\n", []],
  ["a merge once, however often it is aliased", "data: &own\n  x: a\n  <<: *base\nother: *own\n", ["warn data.x 7"]],
])("%s", (_, text, findings) => {
  expect(findingsFor(head + text)).toEqual(findings);
});

test("a path starts at the object, in a List and in an AdmissionReview", () => {
  const object = "{apiVersion: v1, kind: Secret, stringData: {key: hunter2, key: hunter3}}";
  const review = `apiVersion: admission.k8s.io/v1\nkind: AdmissionReview\nrequest: {object: ${object}}\n`;
  const findings = checkFindings(duplicateKeys, `kind: List\nitems: [${object}]\n---\n${review}`);
  expect(findings.map(({ path }) => path)).toEqual(["stringData.key", "stringData.key"]);
  expect(findings[0].message).toMatch(
    /^stringData\.key is written more than once, and the last value is the one checked/,
  );
  expect(JSON.stringify(findings)).not.toContain("hunter");
});
