import Ajv from "ajv";
import { createHash } from "node:crypto";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { extract } from "tar";
import { parse } from "yaml";
import { gatewright } from "../../scripts/command-line";
import { regoComplaints } from "../../scripts/lint-rego/linters";
import { hostBuiltinsOf } from "../../src/engines/wasm";
import { packageRoot } from "../../src/support/package-root";
import { runProgram } from "../../src/toolchain";
import { contentsOf, folderWith } from "../support/folders";
import { deployment, replicaLimitSource } from "../support/policy-samples";
import { program } from "../support/programs";

const example = (path) => join(packageRoot, "examples", "gpu", path);
const run = (name, args, cwd) => runProgram(program(name), args, { cwd });

function differences(...folders) {
  const [first, second] = folders.map(contentsOf);
  return Object.keys({ ...first, ...second }).filter((path) => first[path] !== second[path]);
}

function unpacked(archive) {
  const cwd = folderWith();
  extract({ sync: true, strict: true, cwd, file: archive });
  return cwd;
}

// CI holds the whole library's output, which is committed, to `build --check` and to the same linters.
describe("a build of the GPU policies", () => {
  const out = folderWith();
  const rego = join(out, "generated", "conftest");
  const bundle = join(out, "bundles", "opa.tar.gz");
  const consumer = folderWith();

  beforeAll(async () => {
    expect(await gatewright(["build", "--only", "gpu", "--out", out])).toMatchObject({ status: 0 });
    expect(await run("conftest", ["pull", bundle], consumer)).toMatchObject({ status: 0 });
  });

  describe.each([
    ["generated/conftest", rego],
    ["the pulled bundle", join(consumer, "policy")],
  ])("conftest on %s", (_, policy) => {
    async function deniers(...args) {
      const { status, stdout } = await run("conftest", ["test", "-o", "json", "-p", policy, ...args]);
      const failures = JSON.parse(stdout).flatMap((report) => report.failures ?? []);
      expect(status).toBe(failures.length > 0 ? 1 : 0);
      for (const { msg, metadata } of failures) expect(msg).toContain(metadata.name);
      return failures.map(({ metadata }) => metadata.policy);
    }

    test.each([
      ["broken/deployment.yaml", "gpu-resource-name"],
      ["broken/deployment-mixed.yaml", "gpu-mixed-containers"],
      ["advised/deployment.yaml", "gpu-pod-level"],
    ])("denies %s", async (path, policy) => {
      expect(await deniers(example(path))).toContain(policy);
    });

    test("passes the fix, and sees the cluster that `inventory` writes", async () => {
      const dataFor = async (...paths) => {
        const { stdout } = await gatewright(["inventory", ...paths.map(example)]);
        return ["--data", join(folderWith({ "inventory.json": stdout }), "inventory.json")];
      };
      expect(await deniers(example("fixed"))).toEqual([]);
      expect(await deniers(example("fixed"), ...(await dataFor("cluster", "fixed")))).toEqual([]);
      expect(await deniers(example("fixed"), ...(await dataFor("cluster")))).toEqual(["gpu-namespace-enabled"]);
    });
  });

  test("opa loads the bundle", async () => {
    const args = ["eval", "-b", bundle, "-i", example("broken/deployment.yaml"), "-f", "raw", "data.main.deny"];
    expect(JSON.parse((await run("opa", args)).stdout)).toContainEqual(
      expect.objectContaining({ policy: "gpu-resource-name" }),
    );
  });

  test("opa fmt, opa check and regal find nothing in the Rego", async () => {
    expect(await regoComplaints(rego)).toEqual([]);
  });

  test("the Wasm needs no host builtin", async () => {
    expect(await hostBuiltinsOf(readFileSync(join(unpacked(bundle), "policy.wasm")))).toEqual([]);
  });

  test("the Gatekeeper bundle is generated/gatekeeper, and SHA256SUMS lists both bundles", () => {
    const gatekeeper = contentsOf(unpacked(join(out, "bundles", "gatekeeper.tar.gz")));
    expect(gatekeeper).toEqual(contentsOf(join(out, "generated", "gatekeeper")));
    const { "kustomization.yaml": kustomization, "library/kustomization.yaml": library, ...resources } = gatekeeper;
    const apart = parse(library).resources.map((path) => `library/${path}`);
    expect(
      Object.keys(resources)
        .filter((path) => path.startsWith("library/"))
        .sort(),
    ).toEqual(apart.sort());
    const applied = Object.keys(resources).filter((path) => !/^(tests|library)\//.test(path));
    expect(parse(kustomization).resources.sort()).toEqual(applied.sort());
    expect(resources).toHaveProperty(["tests/suite.yaml"]);

    const read = (name) => readFileSync(join(out, "bundles", name));
    const line = (name) => `${createHash("sha256").update(read(name)).digest("hex")}  ${name}\n`;
    expect(read("SHA256SUMS").toString()).toBe(line("gatekeeper.tar.gz") + line("opa.tar.gz"));
  });

  test("the configuration's schema knows the policies and their parameters", () => {
    const schema = JSON.parse(readFileSync(join(out, "generated/schemas/gatewright.yaml.schema.json"), "utf8"));
    const accepts = new Ajv({ strict: false }).compile(schema);
    const withEntry = (id, params) => ({ version: 1, policies: [{ id, params }] });
    expect(accepts(parse(readFileSync(join(packageRoot, "gatewright.yaml"), "utf8")))).toBe(true);
    expect(accepts(withEntry("gpu-namespace-ceiling", { maxGpus: 8 }))).toBe(true);
    expect(accepts(withEntry("gpu-namespace-ceiling", { maxGpus: "8" }))).toBe(false);
    expect(accepts(withEntry("unknown", {}))).toBe(false);
  });

  test("a build from another folder is identical", async () => {
    const again = folderWith();
    expect(
      await gatewright(
        ["build", "--config", join(packageRoot, "gatewright.yaml"), "--only", "gpu", "--out", again],
        folderWith(),
      ),
    ).toMatchObject({ status: 0 });
    expect(differences(out, again)).toEqual([]);
  });
});

test("a project builds the same wherever it is", async () => {
  const files = { "policies-src/limit.ts": replicaLimitSource() };
  const [one, other] = [folderWith(files), folderWith(files)];
  for (const folder of [one, other]) {
    expect(await gatewright(["build", "--only", "replica-limit"], folder)).toMatchObject({ status: 0 });
  }
  expect(differences(one, other)).toEqual([]);
});

test("a user's project: --check, --no-wasm and a failed build", async () => {
  const project = folderWith({
    "gatewright.yaml": "version: 1\npolicies:\n  - { id: replica-limit, enforcement: dryrun, params: { most: 1 } }",
    "policies-src/limit.ts": replicaLimitSource(),
    "web.yaml": deployment("web", 2),
  });
  const build = (...args) => gatewright(["build", ...args], project);
  const bundled = () => Object.keys(contentsOf(unpacked(join(project, "bundles", "opa.tar.gz"))));

  expect(await build()).toMatchObject({ status: 0 });
  expect(bundled()).toContain("policy.wasm");
  const gatekeeper = contentsOf(join(project, "generated", "gatekeeper"));
  expect(parse(gatekeeper["kustomization.yaml"]).resources).toEqual([
    "sync.yaml",
    "templates/replica-limit.yaml",
    "constraints/replica-limit.yaml",
  ]);
  expect(parse(gatekeeper["constraints/replica-limit.yaml"]).spec).toEqual({
    enforcementAction: "dryrun",
    match: { kinds: [{ apiGroups: ["apps"], kinds: ["Deployment"] }] },
    parameters: { most: 1 },
  });
  expect(await run("conftest", ["test", "-p", "generated/conftest", "web.yaml"], project)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/WARN.*too many replicas/),
  });

  expect(await build("--check")).toMatchObject({ status: 0 });
  expect(await build("--check", "--no-wasm")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/differs: +bundles.opa\.tar\.gz/),
  });
  expect(bundled()).toContain("policy.wasm");
  expect(await build("--no-wasm")).toMatchObject({ status: 0 });
  expect(bundled()).not.toContain("policy.wasm");

  appendFileSync(join(project, "policies-src", "limit.ts"), "export const wrong: string = 1;\n");
  const before = contentsOf(project);
  expect(await build()).toMatchObject({ status: 2, stderr: expect.stringMatching(/^error.*\n.*limit\.ts:17:/) });
  expect(contentsOf(project)).toEqual(before);
});
