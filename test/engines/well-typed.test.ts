import { onlyWellTyped } from "../../src/engines/parity/well-typed";

const reference = { findings: () => [{ policy: "sample", message: "malformed: spec.tls must be array" }] };
const failing = { name: "template", evaluate: async (requests) => requests.map(() => ({ error: "it ran" })) };

test.each([
  ["networking.k8s.io/v1", "skipped"],
  ["extensions/v1beta1", "skipped"],
  ["example.com/v1", "error"],
])("a malformed Ingress of %s reaches an unguarded template only if its kind is custom", async (apiVersion, key) => {
  const request = { document: { apiVersion, kind: "Ingress" }, inventory: {} };
  const [evaluation] = await onlyWellTyped(failing, [], reference).evaluate([request]);
  expect(evaluation).toHaveProperty(key);
});
