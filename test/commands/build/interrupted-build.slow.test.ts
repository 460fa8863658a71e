// Real processes write the output. Each counts its changes to the file system, and can kill itself, stop itself or
// fail just before a chosen one. Taking and releasing the lock count as changes, and so does half a write.
import { buildSync } from "esbuild";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { writeOutputs } from "../../../src/commands/build/output-folder";
import { mapConcurrently } from "../../../src/support/concurrency";
import { waitFor } from "../../../src/toolchain/test-server/wait";
import { contentsOf, folderWith } from "../../support/folders";

const WRITER = `
  const [folder, files, { killAt, failAt, stallAt, slowBy = 0, repeat = 1 }] = JSON.parse(process.argv[2]);
  const fs = require("node:fs");
  const { relative } = require("node:path");
  let count = 0;
  function step(name, path) {
    const label = name + " " + relative(folder, path);
    fs.writeSync(1, label + "\\n");
    if (++count === killAt) process.kill(process.pid, "SIGKILL");
    if (count === failAt) throw new Error("the disk failed");
    if (label === stallAt) process.kill(process.pid, "SIGSTOP");
  }
  for (const name of ["mkdir", "rmdir"]) {
    const real = fs[name];
    fs[name] = (path, ...rest) => (step("lock-" + name, path), real(path, ...rest));
  }
  for (const name of ["mkdir", "writeFile", "rename", "unlink", "rmdir"]) {
    const real = fs.promises[name];
    fs.promises[name] = async (path, ...rest) => {
      step(name, path);
      if (name === "rename") await new Promise((resolve) => setTimeout(resolve, slowBy));
      if (name !== "writeFile") return real(path, ...rest);
      const [bytes, options] = rest;
      await real(path, bytes.subarray(0, bytes.length / 2), options);
      step("finishFile", path);
      return real(path, bytes);
    };
  }
  const { writeOutputs } = require("../../../src/commands/build/output-folder");
  const outputs = new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));
  (async () => {
    for (let time = 0; time < repeat; time++) await writeOutputs(folder, outputs);
  })();`;

const OLD = { "generated/a/changed": "old", "generated/gone/stale": "old", "bundles/same": "same" };
const NEW = { "generated/a/changed": "new", "generated/new/added": "new", "bundles/same": "same" };
const OTHER = { "generated/new/added": "other", "bundles/same": "other" };
const LIST = "generated/.gatewright-files";
const LOCKS = ["generated/.gatewright.lock", "generated/.gatewright-acquire.lock"];
const writer = join(folderWith(), "writer.js");
let steps;

beforeAll(async () => {
  buildSync({ stdin: { contents: WRITER, resolveDir: __dirname }, bundle: true, platform: "node", outfile: writer });
  ({ steps } = await write(await built(OLD), NEW));
});

async function built(files, folder = folderWith({ "generated/a/mine": "mine" })) {
  const warn = jest.fn();
  await writeOutputs(folder, new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])), warn);
  expect(warn).not.toHaveBeenCalled();
  return folder;
}

const stateOf = (folder) => [readdirSync(folder, { recursive: true }).sort(), contentsOf(folder)];
const withoutDrafts = (folder) =>
  Object.fromEntries(Object.entries(contentsOf(folder)).filter(([path]) => !path.endsWith(".gatewright-new")));

function start(folder, files, options = {}, [program, ...args] = [process.execPath]) {
  const child = spawn(program, [...args, writer, JSON.stringify([folder, files, options])]);
  let [stdout, stderr] = ["", ""];
  child.stdout.on("data", (chunk) => (stdout += chunk));
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const ended = once(child, "close").then(([status, signal]) => {
    return { status, signal, stderr, steps: stdout.trim().split("\n") };
  });
  return { child, ended, reaches: (label) => waitFor(label, async () => stdout.includes(label)) };
}

const write = (...args) => start(...args).ended;

/** Saves the tests from waiting five seconds for each lock to become stale. */
function withStaleLocks(folder) {
  for (const lock of LOCKS) if (existsSync(join(folder, lock))) utimesSync(join(folder, lock), 0, 0);
  return folder;
}

function copyOf(folder) {
  const copy = folderWith();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

test("a build that is killed at any step leaves only whole files, and any next build repairs the rest", async () => {
  const expected = await Promise.all([OLD, NEW, OTHER].map(async (files) => [files, stateOf(await built(files))]));
  const firstRename = steps.findIndex((step) => step.startsWith("rename"));
  expect(new Set(steps.map((step) => step.split(" ")[0]))).toEqual(
    new Set(["lock-mkdir", "lock-rmdir", "mkdir", "writeFile", "finishFile", "rename", "unlink", "rmdir"]),
  );
  await mapConcurrently([...steps.keys()], 2, async (index) => {
    const folder = await built(OLD);
    const before = contentsOf(folder);
    expect((await write(folder, NEW, { killAt: index + 1 })).signal).toBe("SIGKILL");

    if (index <= firstRename) expect(withoutDrafts(folder)).toEqual(before);
    const { [LIST]: list, ...files } = withoutDrafts(folder);
    expect(list).toMatch(/^# Version 1\. .*\n(\S+ [\da-f]{16}\n)+$/);
    expect(Object.keys(files)).toEqual(expect.arrayContaining(["generated/a/changed", "bundles/same"]));
    for (const [path, text] of Object.entries(files)) expect([before[path], NEW[path]]).toContain(text);

    for (const [next, state] of expected) {
      expect([steps[index], stateOf(await built(next, withStaleLocks(copyOf(folder))))]).toEqual([steps[index], state]);
    }
  });
});

test("a build that is killed at any step of a repair can be repaired too", async () => {
  const killed = await built(OLD);
  await write(killed, NEW, { killAt: steps.indexOf("rename generated/a/changed.gatewright-new") + 1 });
  const repair = (await write(withStaleLocks(copyOf(killed)), OTHER)).steps;
  expect(repair).toContain("unlink generated/a/changed.gatewright-new");
  const expected = stateOf(await built(OLD));
  await mapConcurrently([...repair.keys()], 2, async (index) => {
    const folder = withStaleLocks(copyOf(killed));
    expect((await write(folder, OTHER, { killAt: index + 1 })).signal).toBe("SIGKILL");
    expect([repair[index], stateOf(await built(OLD, withStaleLocks(folder)))]).toEqual([repair[index], expected]);
  });
});

test("a build that fails at any write, rename or removal leaves the earlier output", async () => {
  const expected = stateOf(await built(OLD));
  const fallible = [...steps.keys()].filter((index) => !/^(lock-|rmdir)/.test(steps[index]));
  await mapConcurrently(fallible, 2, async (index) => {
    const folder = await built(OLD);
    const { stderr } = await write(folder, NEW, { failAt: index + 1 });
    expect(stderr).toContain(`cannot write to ${folder}: the disk failed`);
    expect([steps[index], stateOf(folder)]).toEqual([steps[index], expected]);
  });
});

test("a write that finds no room fails with its cause, and leaves the earlier output", async () => {
  const folder = await built(OLD);
  const limited = ["sh", "-c", 'ulimit -f 8 && exec "$@"', "sh", process.execPath];
  const { stderr } = await write(folder, { ...NEW, "bundles/same": "x".repeat(20_000) }, {}, limited);
  expect(stderr).toContain(`cannot write to ${folder}: EFBIG`);
  expect(stateOf(folder)).toEqual(stateOf(await built(OLD)));
});

test("a build that stalls loses the lock within seconds, and stops when it resumes", async () => {
  const folder = await built(OLD);
  const stallAt = "mkdir generated/a";
  const stalled = start(folder, NEW, { stallAt, slowBy: 200 });
  try {
    await stalled.reaches(`${stallAt}\n`);
    const started = Date.now();
    await built(OTHER, folder);
    expect(Date.now() - started).toBeLessThan(15_000);
  } finally {
    stalled.child.kill("SIGCONT");
  }
  expect((await stalled.ended).stderr).toContain("another build took over the lock");
  expect(withoutDrafts(folder)).toEqual(contentsOf(await built(OTHER)));
});

test("a slow build keeps its lock for longer than it takes a lock to become stale", async () => {
  const folder = await built(OLD);
  const slow = start(folder, NEW, { slowBy: 1800 });
  await slow.reaches("rename");
  await built(OTHER, folder);
  expect(await slow.ended).toMatchObject({ status: 0, stderr: "" });
  expect(stateOf(folder)).toEqual(stateOf(await built(OTHER)));
});

test("concurrent builds that find a stale lock all succeed, and leave the whole output of one", async () => {
  const versions = ["a", "b", "c"].map((name) =>
    Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`generated/${n % 2 ? name : "shared"}/${n}`, name])),
  );
  const folder = await built(OLD);
  mkdirSync(join(folder, LOCKS[0]));
  withStaleLocks(folder);
  const runs = await Promise.all(versions.map((files) => write(folder, files, { repeat: 8 })));
  expect(runs).toMatchObject(Array(3).fill({ status: 0, signal: null, stderr: "" }));
  expect(await Promise.all(versions.map(async (files) => stateOf(await built(files))))).toContainEqual(stateOf(folder));
});
