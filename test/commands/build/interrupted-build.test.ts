// Real processes write the output. To be killed at a chosen point, one sends itself SIGKILL before its nth change.
import { buildSync } from "esbuild";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { waitFor } from "../../../src/toolchain/test-server/wait";
import { writeOutputs } from "../../../src/commands/build/output-folder";
import { contentsOf, folderWith } from "../../support/folders";

const WRITER = `
  const [folder, files, { killAt, unguarded, rounds = 1 }] = JSON.parse(process.argv[2]);
  const fs = require("node:fs");
  let changes = 0;
  for (const name of ["appendFileSync", "linkSync", "renameSync", "unlinkSync"]) {
    const real = fs[name];
    fs[name] = (...args) => (++changes === killAt && process.kill(process.pid, "SIGKILL"), real(...args));
  }
  if (unguarded) process.execPath += "-missing";
  const { writeOutputs } = require("../../../src/commands/build/output-folder");
  for (let round = 0; round < rounds; round++) {
    writeOutputs(folder, new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
  }`;

const OLD = { "generated/a/changed": "old", "generated/gone/stale": "old", "bundles/same": "same" };
const NEW = { "generated/a/changed": "new", "generated/new/added": "new", "bundles/same": "same" };
const writer = join(folderWith(), "writer.js");

beforeAll(() => {
  buildSync({ stdin: { contents: WRITER, resolveDir: __dirname }, bundle: true, platform: "node", outfile: writer });
});

function built(files, folder = folderWith({ "generated/a/mine": "mine" })) {
  writeOutputs(folder, new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
  return folder;
}

const stateOf = (folder) => [readdirSync(folder, { recursive: true }).sort(), contentsOf(folder)];

async function write(folder, files, options = {}, [program, ...args] = [process.execPath]) {
  const child = spawn(program, [...args, writer, JSON.stringify([folder, files, options])]);
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const [status, signal] = await once(child, "close");
  return { status, signal, stderr };
}

test("a build that is killed before any one of its steps leaves the earlier output, or the new if it had finished", async () => {
  const states = { old: stateOf(built(OLD)), new: stateOf(built(NEW)) };
  const outcomes = [];
  for (let killAt = 1; outcomes.at(-1) !== "new"; killAt++) {
    const folder = built(OLD);
    expect((await write(folder, NEW, { killAt })).signal).toBe("SIGKILL");
    await waitFor("the guardian", () => Promise.resolve(!existsSync(join(folder, "generated/.gatewright-lock"))));
    outcomes.push(contentsOf(folder)["generated/a/changed"]);
    expect(stateOf(folder)).toEqual(states[outcomes.at(-1)]);
  }
  expect(outcomes).toEqual([...Array(8).fill("old"), "new"]);
}, 120_000);

test("where the guardian is gone too, the next build starts from the earlier output", async () => {
  const folder = built(OLD);
  await write(folder, NEW, { killAt: 7, unguarded: true });
  expect(contentsOf(folder)).toMatchObject(NEW);
  expect(stateOf(built(OLD, folder))).toEqual(stateOf(built(OLD)));
});

test("a write that finds no room fails with its cause, and leaves the earlier output", async () => {
  const folder = built(OLD);
  const limited = ["sh", "-c", 'ulimit -f 8 && exec "$@"', "sh", process.execPath];
  const { stderr } = await write(folder, { ...NEW, "bundles/same": "x".repeat(20_000) }, {}, limited);
  expect(stderr).toContain(`cannot write to ${folder}: EFBIG`);
  expect(stateOf(folder)).toEqual(stateOf(built(OLD)));
});

test("builds at once all succeed, and leave the whole output of one", async () => {
  const versions = ["a", "b", "c"].map((name) =>
    Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`generated/${n % 2 ? name : "shared"}/${n}`, name])),
  );
  const folder = built(OLD);
  const runs = await Promise.all(versions.map((files) => write(folder, files, { rounds: 8 })));
  expect(runs).toEqual(Array(3).fill({ status: 0, signal: null, stderr: "" }));
  expect(versions.map((files) => stateOf(built(files)))).toContainEqual(stateOf(folder));
}, 60_000);
