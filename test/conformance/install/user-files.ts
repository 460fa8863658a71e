// What a user adds to the project that `init` made.

const POLICY = `import { allContainers, definePolicy, matchesPattern } from "gatewright";
import type { IContainer } from "kubernetes-models/v1/Container";

function isNamedWell({ name }: Pick<IContainer, "name">): boolean {
  return !matchesPattern(name, "^tmp");
}

export default definePolicy({
  id: "named-well",
  description: "No container has a provisional name.",
  match: "Pod",
  valid: (pod) => allContainers(pod).every(isNamedWell),
  message: "name each container for its job",
});
`;

const podWith = (container: string): string =>
  `{ apiVersion: v1, kind: Pod, metadata: { name: web }, spec: { containers: [{ name: ${container}, image: "nginx:1.27" }] } }\n`;

const CHECK_POD = `const pod = { apiVersion: "v1", kind: "Pod", metadata: { name: "web" }, spec: { containers: [container] } };
loadBundle("bundles/opa.tar.gz").then((bundle) => console.log(JSON.stringify(bundle.check(pod))));`;

const USE_EXPORTS = `assert.equal(units("1Ki"), 1024);
assert.equal(typeof testPolicies, "function");
const container = { name: "web", resources: { limits: { memory: "1Ti" } } };
${CHECK_POD}
`;

const TYPES = `import { units } from "gatewright";
import { testPolicies } from "gatewright/test";
import { loadBundle } from "gatewright/wasm";

export const passed: boolean = testPolicies().passed;
// @ts-expect-error -- none of the types is any
export const wrong: [string, string, string] = [units("1Ki"), passed, loadBundle("opa.tar.gz")];
`;

export const USER_FILES: Readonly<Record<string, string>> = {
  "policies-src/named-well/policy.ts": POLICY,
  "policies-src/named-well/fixtures/allowed.yaml": podWith("web"),
  "policies-src/named-well/fixtures/denied.yaml": `# expect: name each container for its job\n${podWith("tmp")}`,
  "exports.cjs": `const assert = require("node:assert");
const { units } = require("gatewright");
const { testPolicies } = require("gatewright/test");
const { loadBundle } = require("gatewright/wasm");
assert.throws(() => require("gatewright/dist/main.js"), { code: "ERR_PACKAGE_PATH_NOT_EXPORTED" });
assert.equal(testPolicies({ only: ["named-well"] }).policies.length, 1);
${USE_EXPORTS}`,
  "exports.mjs": `import assert from "node:assert";
import { units } from "gatewright";
import { testPolicies } from "gatewright/test";
import { loadBundle } from "gatewright/wasm";
${USE_EXPORTS}`,
  "types.cts": TYPES,
  "types.mts": TYPES,
  // Unlike init's, it also checks our declarations.
  "tsconfig.node.json": JSON.stringify({
    compilerOptions: { module: "NodeNext", target: "ES2022", types: [], strict: true, noEmit: true },
    include: ["types.cts", "types.mts", "policies-src"],
  }),
};
