import { execFile, spawn } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gunzipSync, gzipSync } from "node:zlib";
import { parse } from "yaml";
import { gatewright } from "../../scripts/command-line";
import { waitFor } from "../../src/toolchain/test-server/wait";
import { inventoryOf } from "../../src/kubernetes/inventory";
import { packageRoot } from "../../src/support/package-root";
import { loadBundle } from "../../src/engines/wasm/api";
import { runProgram } from "../../src/toolchain";
import { folderWith } from "../support/folders";
import { deployment, namespace, replicaLimitSource } from "../support/policy-samples";
import { program } from "../support/programs";

const [large, small] = [parse(deployment("web", 5, "shop")), parse(deployment("web", 1, "shop"))];
const roomy = parse(namespace("shop", "large"));
const denial = {
  policy: "replica-limit",
  enforcement: "deny",
  message: "too many replicas",
  kind: "Deployment",
  name: "web",
};
const reviewOf = (request) => ({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request });

const project = folderWith({
  "gatewright.yaml":
    "version: 1\npolicies:\n  - { id: replica-limit }\n" +
    "  - { id: replica-limit, name: advice, enforcement: warn, params: { most: 8 } }\n",
  "policies-src/limit.ts": replicaLimitSource(),
  "deployment.json": JSON.stringify(large),
  "namespaces.json": JSON.stringify({ apiVersion: "v1", kind: "List", items: [parse(namespace("shop", "small"))] }),
});
const archive = join(project, "bundles", "opa.tar.gz");

/** The block of code on a page of the docs that mentions `words`. */
function snippet(page, words) {
  const blocks = readFileSync(join(packageRoot, "docs", page), "utf8").matchAll(/^```\w+\n(.*?)^```/gms);
  return [...blocks].map(([, code]) => code).find((code) => code.includes(words));
}

beforeAll(async () => {
  expect(await gatewright(["build"], project)).toMatchObject({ status: 0 });
  mkdirSync(join(project, "node_modules"));
  symlinkSync(packageRoot, join(project, "node_modules", "gatewright"), "junction");
});

describe("conftest pull", () => {
  async function expectPullable(source) {
    const cwd = folderWith({ "large.json": JSON.stringify(large), "small.json": JSON.stringify(small) });
    const conftest = (...args) => runProgram(program("conftest"), args, { cwd });
    expect(await conftest("pull", source)).toMatchObject({ status: 0 });
    const { status, stdout } = await conftest("test", "--output", "json", "large.json", "small.json");
    const failures = JSON.parse(stdout).map(({ filename, failures = [] }) => [filename, failures]);
    expect([status, Object.fromEntries(failures)]).toMatchObject([
      1,
      { "large.json": [{ metadata: denial }], "small.json": [] },
    ]);
  }

  test("from the archive", () => expectPullable(archive));

  test("from a tag in git", async () => {
    const repository = folderWith();
    const git = (...args) =>
      promisify(execFile)("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
        cwd: repository,
        env: { PATH: process.env.PATH, HOME: repository },
      });
    await git("init");
    await git("--work-tree", project, "add", "generated");
    await git("commit", "-m", "Publish");
    await git("tag", "v1");
    await expectPullable(`git::${pathToFileURL(repository)}//generated/conftest?ref=v1`);
  });
});

describe("opa run", () => {
  /** Runs `work` with a function that sends a request to a server on loopback. */
  async function withServer(args, work) {
    const placeholder = createServer().listen(0, "127.0.0.1");
    await once(placeholder, "listening");
    const address = `127.0.0.1:${placeholder.address().port}`;
    await once(placeholder.close(), "close");

    const options = ["--server", "--addr", address, "--skip-version-check", "--log-level", "error"];
    const server = spawn(program("opa"), ["run", ...options, ...args], { cwd: project });
    const closed = once(server, "close");
    let log = "";
    for (const output of [server.stdout, server.stderr]) output.on("data", (chunk) => (log += chunk));
    const send = (method, path, body) => fetch(`http://${address}${path}`, { method, body: JSON.stringify(body) });
    try {
      await waitFor("opa", async () => {
        if (server.exitCode === null) return (await send("GET", "/health").catch(() => undefined))?.ok === true;
        await closed;
        throw new Error(log);
      });
      await work(send);
    } finally {
      server.kill("SIGKILL");
      await closed;
    }
  }
  const denialsOf = async (send, input) => (await (await send("POST", "/v1/data/main/deny", { input })).json()).result;

  test("serves decisions, and takes the cluster's state beside the bundle", () =>
    withServer(["--bundle", archive], async (send) => {
      expect(await denialsOf(send, large)).toMatchObject([denial]);
      expect(await denialsOf(send, reviewOf({ object: large }))).toMatchObject([denial]);
      expect(await denialsOf(send, small)).toEqual([]);
      expect((await send("PUT", "/v1/data/inventory", inventoryOf([roomy]))).status).toBe(204);
      expect(await denialsOf(send, large)).toEqual([]);
    }));

  test("verifies a bundle that is signed as the docs say, whose Wasm is kept and covered", async () => {
    const keys = generateKeyPairSync("rsa", { modulusLength: 2048 });
    writeFileSync(join(project, "private.pem"), keys.privateKey.export({ type: "pkcs8", format: "pem" }));
    writeFileSync(join(project, "public.pem"), keys.publicKey.export({ type: "spki", format: "pem" }));
    const env = { PATH: dirname(program("opa")) + delimiter + process.env.PATH };
    const verifying = (bundle, work) => withServer(["--verification-key", "public.pem", "--bundle", bundle], work);

    const script = snippet("guide/shipping.md", "--signing-key");
    expect(await runProgram("sh", ["-ec", script], { cwd: project, env })).toMatchObject({ status: 0 });
    await verifying("signed.tar.gz", async (send) => expect(await denialsOf(send, large)).toMatchObject([denial]));
    expect((await loadBundle(join(project, "signed.tar.gz"))).check(large)).toEqual([denial]);

    const changed = gunzipSync(readFileSync(join(project, "signed.tar.gz")));
    changed[changed.indexOf("\0asm") + 100] ^= 1;
    writeFileSync(join(project, "changed.tar.gz"), gzipSync(changed));
    await expect(verifying("changed.tar.gz", () => undefined)).rejects.toThrow(/policy\.wasm: digest mismatch/);
  });
});

describe("gatewright/wasm", () => {
  const node = (...args) => runProgram(process.execPath, args, { cwd: project });
  let bundle;

  beforeEach(async () => {
    bundle = await loadBundle(readFileSync(archive));
  });

  test("the docs' snippet runs", async () => {
    writeFileSync(join(project, "check.mjs"), snippet("guide/opa-and-wasm.md", "loadBundle"));
    expect(await node("check.mjs")).toEqual({
      status: 1,
      stdout: "deny [replica-limit] Deployment web: too many replicas\n",
      stderr: "",
    });
  });

  test("it exports one function, beside the SDK, and neither loads a compiler", async () => {
    const { stdout } = await node(
      "-p",
      `JSON.stringify([Object.keys(require("gatewright/wasm")), require("gatewright").units("1Ki"),
        Object.keys(require.cache).filter((file) => /node_modules.(typescript|esbuild)/.test(file))])`,
    );
    expect(JSON.parse(stdout)).toEqual([["loadBundle"], 1024, []]);
    const { exports } = JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8"));
    expect(readFileSync(join(packageRoot, exports["./wasm"].types), "utf8")).toContain("function loadBundle(");
  });

  test("checks manifests, reviews, Lists and a client's classes", () => {
    const huge = parse(deployment("api", 9));
    expect(bundle.check(small)).toEqual([]);
    expect(bundle.check(reviewOf({ operation: "UPDATE", object: large, oldObject: small }))).toEqual([denial]);
    expect(bundle.check(reviewOf({ operation: "DELETE", object: null, oldObject: large }))).toEqual([]);
    expect(bundle.check({ toJSON: () => large })).toEqual([denial]);
    expect(bundle.check({ apiVersion: "v1", kind: "List", items: [large, small, huge] })).toEqual([
      { ...denial, name: "api" },
      { ...denial, name: "api", enforcement: "warn" },
      denial,
    ]);
  });

  test("the cluster is replaced entirely, and is kept when the new one is refused", () => {
    bundle.setCluster([{ apiVersion: "v1", kind: "NamespaceList", items: [{ metadata: roomy.metadata }] }]);
    expect(bundle.check(large)).toEqual([]);
    expect(() => bundle.setCluster([{ ...roomy, metadata: {} }])).toThrow("cluster[0] has no metadata.name");
    expect(() => bundle.setCluster([{ metadata: roomy.metadata }])).toThrow("cluster[0] has no apiVersion");
    expect(() => bundle.setCluster(roomy)).toThrow("the cluster is not an array");
    expect(bundle.check(large)).toEqual([]);
    bundle.setCluster([]);
    expect(bundle.check(large)).toEqual([denial]);
  });

  test.each([
    [deployment("web", 5), "the document is not an object"],
    [undefined, "the document is not an object"],
    [[large], "the document is not an object"],
    [{ ...large, apiVersion: undefined }, "the document has no apiVersion"],
    [{ apiVersion: "v1", kind: "List", items: [{ ...large, kind: "" }] }, "items[0] of the document has no kind"],
    [reviewOf(undefined), "nothing to check"],
    [reviewOf({ operation: "CREATE" }), "nothing to check"],
    [reviewOf({ object: { spec: large.spec } }), "nothing to check"],
  ])("what cannot be checked does not pass (%#)", (document, message) => {
    expect(() => bundle.check(document)).toThrow(message);
  });

  test("refuses what is not a bundle with Wasm", async () => {
    await expect(loadBundle(join(project, "bundles", "gatekeeper.tar.gz"))).rejects.toThrow("holds no policy.wasm");
    await expect(loadBundle(join(project, "absent.tar.gz"))).rejects.toThrow("ENOENT");
    for (const bytes of [readFileSync(archive).subarray(0, 5000), gzipSync("text"), Buffer.alloc(0)]) {
      await expect(loadBundle(bytes)).rejects.toThrow("the bundle is damaged or is no archive");
    }
  });
});
