// A fixture of 1 MiB would take half a minute on every engine, so only the TypeScript is tested at the limit.
import policy from "../../policies-src/validation/valid-config-data/policy";

const MEBIBYTE = 1024 * 1024;

function messagesOn(kind, fields) {
  const messages = [];
  policy.check({ metadata: {}, ...fields }, { workload: { kind }, deny: (message) => messages.push(message) });
  return messages;
}

const base64Of = (bytes) => Buffer.alloc(bytes).toString("base64");

test.each([
  ["text in UTF-8", "ConfigMap", (bytes) => ({ data: { a: "é€😀", b: "x".repeat(bytes - 9) } })],
  ["text of wide characters", "ConfigMap", (bytes) => ({ data: { a: "€".repeat(349_525), b: "x".repeat(bytes % 3) } })],
  ["binaryData beside data", "ConfigMap", (bytes) => ({ data: { a: "x" }, binaryData: { b: base64Of(bytes - 1) } })],
  [
    "what stringData leaves of data",
    "Secret",
    (bytes) => ({ stringData: { a: "x" }, data: { a: base64Of(99), b: base64Of(bytes - 1) } }),
  ],
])("counts %s to the byte", (_, kind, fieldsOf) => {
  expect(messagesOn(kind, fieldsOf(MEBIBYTE))).toEqual([]);
  expect(messagesOn(kind, fieldsOf(MEBIBYTE + 1))).toEqual([expect.stringContaining(`take ${MEBIBYTE + 1} bytes`)]);
});
