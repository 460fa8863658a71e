import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { findProgram, installProgram, requireOpa } from "../../src/toolchain";
import { fakeOpa, printing, useSandbox, writeProgram } from "./sandbox";

const sandbox = useSandbox();
const opaFolder = () => join(sandbox.cache, "programs/opa-1.17.0");
const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const quietly = () => {};

let server, requests, release;

beforeEach(async () => {
  requests = [];
  release = { status: 200, program: fakeOpa("1.17.0"), checksum: undefined };
  server = createServer((request, response) => {
    requests.push(request.url);
    const checksum = release.checksum ?? `${sha256(release.program)}  opa\n`;
    response.writeHead(release.status, { connection: "close" });
    response.end(request.url.endsWith(".sha256") ? checksum : release.program);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  process.env.GATEWRIGHT_OPA_MIRROR = `http://127.0.0.1:${server.address().port}/`;
});

afterEach(() => new Promise((resolve) => server.close(resolve)));

describe("from OPA's official release", () => {
  test("opa is installed once, and the user is told", async () => {
    const notify = jest.fn();
    const path = await requireOpa(notify);
    expect(await requireOpa(notify)).toBe(path);
    expect(findProgram("opa")).toBe(path);
    expect(readFileSync(path, "utf8")).toBe(release.program);
    expect(requests).toEqual([`${requests[1]}.sha256`, expect.stringMatching(/^\/v1\.17\.0\/opa_\w+$/)]);
    expect(notify.mock.calls).toEqual([[expect.stringContaining("Installing opa 1.17.0 from http://127.0.0.1")]]);
  });

  test.each([
    [{ HTTP_PROXY: true }, true],
    [{ http_proxy: true }, true],
    [{ HTTP_PROXY: true, NO_PROXY: "127.0.0.1" }, false],
  ])("the download honours %j", async (variables, isProxied) => {
    const tunnels = [];
    const proxy = createServer().on("connect", (request, client) => {
      tunnels.push(request.url);
      const upstream = connect(server.address().port, "127.0.0.1", () => {
        client.write("HTTP/1.1 200 OK\r\n\r\n");
        pipeline(client, upstream, client, quietly);
      });
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    for (const [name, value] of Object.entries(variables))
      process.env[name] = value === true ? `http://127.0.0.1:${proxy.address().port}` : value;
    const path = await requireOpa(quietly).finally(() => proxy.close());
    expect(readFileSync(path, "utf8")).toBe(release.program);
    expect(tunnels).toHaveLength(isProxied ? 2 : 0);
  });

  test("an https release is asked for through HTTPS_PROXY", async () => {
    const tunnels = [];
    server.on("connect", (request, client) => {
      tunnels.push(request.url);
      client.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
    const address = `127.0.0.1:${server.address().port}`;
    Object.assign(process.env, { HTTPS_PROXY: `http://${address}`, GATEWRIGHT_OPA_MIRROR: `https://${address}` });
    await expect(requireOpa(quietly)).rejects.toThrow("403");
    expect(tunnels).toEqual([address]);
  });

  test.each([
    [{ checksum: sha256("something else") }, /has the checksum \w+, not the published/],
    [{ checksum: "<html>" }, /holds no SHA-256 checksum/],
    [{ status: 404 }, /HTTP status 404/],
    [{ program: printing("hello") }, /is unusable/],
  ])("a bad release leaves nothing behind (%#)", async (change, cause) => {
    Object.assign(release, change);
    await expect(requireOpa(quietly)).rejects.toMatchObject({
      name: "UserError",
      message: expect.stringMatching(cause),
    });
    expect(readdirSync(opaFolder())).toEqual([]);
  });

  test("concurrent runs all succeed", async () => {
    const paths = await Promise.all([1, 2, 3, 4].map(() => requireOpa(quietly)));
    expect(new Set(paths)).toEqual(new Set([findProgram("opa")]));
    expect(readdirSync(opaFolder())).toEqual(["opa"]);
  });

  test("a damaged copy is replaced", async () => {
    const path = await requireOpa(quietly);
    writeFileSync(path, "");
    expect(readFileSync(await requireOpa(quietly), "utf8")).toBe(release.program);
  });

  test("no other program comes from there", async () => {
    await expect(installProgram("conftest", quietly)).rejects.toThrow("none of micromamba, mamba and conda");
    await expect(installProgram("gator", quietly)).rejects.toThrow("does not install gator");
    expect(requests).toEqual([]);
  });
});

describe("from conda-forge", () => {
  const argumentsFile = () => join(sandbox.root, "arguments.json");
  const writeClient = (name) =>
    writeProgram(
      join(sandbox.bin, name),
      `#!${process.execPath}
      const fs = require("node:fs");
      const bin = process.argv[process.argv.indexOf("--prefix") + 1] + "/bin";
      fs.writeFileSync(${JSON.stringify(argumentsFile())}, process.argv.slice(2).join(" "));
      fs.mkdirSync(bin, { recursive: true });
      fs.writeFileSync(bin + "/opa", ${JSON.stringify(fakeOpa("1.17.0"))}, { mode: 0o755 });`,
    );

  test.each(["micromamba", "mamba", "conda"])(
    "%s is asked for the pinned version from no other channel",
    async (name) => {
      writeClient(name);
      expect(await requireOpa(quietly)).toBe(join(opaFolder(), "opa"));
      expect(readFileSync(argumentsFile(), "utf8")).toMatch(/--override-channels --channel conda-forge opa==1\.17\.0$/);
      expect(readdirSync(opaFolder())).toEqual(["opa"]);
      expect(requests).toEqual([]);
    },
  );

  test("a program is asked for by the name of its package", async () => {
    writeClient("micromamba");
    await expect(installProgram("helm", quietly)).rejects.toThrow("holds no program called helm");
    expect(readFileSync(argumentsFile(), "utf8")).toMatch(/ kubernetes-helm==4\.2\.0$/);
  });

  test("a client's failure is passed on", async () => {
    writeProgram(join(sandbox.bin, "conda"), "#!/bin/sh\necho nothing provides opa >&2\nexit 1\n");
    await expect(requireOpa(quietly)).rejects.toThrow(/status 1:\nnothing provides opa/);
    expect(requests).toEqual([]);
  });

  test("GATEWRIGHT_OFFLINE forbids both ways of downloading", async () => {
    process.env.GATEWRIGHT_OFFLINE = "1";
    await expect(requireOpa(quietly)).rejects.toThrow("GATEWRIGHT_OFFLINE forbids downloads");
    writeClient("micromamba");
    await expect(requireOpa(quietly)).rejects.toThrow("GATEWRIGHT_OFFLINE forbids downloads");
    expect(requests).toEqual([]);
    expect(existsSync(argumentsFile())).toBe(false);
  });
});
