import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "@jest/globals";
import { packageRoot } from "../../../src/support/package-root";
import { folderWith } from "../../support/folders";

/** A run that exceeds either limit is killed, and so fails. */
export const CAPS = { heapMebibytes: 256, seconds: 60 };
const NOBODY = 65534;

const pod = (rest = ""): string =>
  `apiVersion: v1\nkind: Pod\nmetadata: {name: a${rest}}\nspec: {hostPID: true, containers: [{name: a, image: a:1}]}\n`;
const nested = (depth: number): string => "[".repeat(depth) + "]".repeat(depth);
const laughs = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]\n`).join("");
const INHERITED = "{__proto__: one, constructor: two}";

const FILES = {
  "pod.yaml": pod(),
  "pods.yaml": `${pod()}---\n`.repeat(500),
  "dense.yaml": `a: &a [${"0,".repeat(6_000_000)}]`,
  "deep.yaml": `${pod()}a: ${nested(100_000)}`,
  "deepest.yaml": `${pod()}a: ${nested(199)}`,
  "laughs.yaml": `a0: &a0 x\n${laughs}`,
  "errors.yaml": "]\n---\n".repeat(200_000),
  "binary.yaml": "\u001f\0\0",
  "infinite.yaml": "version: 1e999",
  "surrogate.yaml": 'version: 1\npresets: ["\\ud800"]',
  "digits.yaml": pod(`, labels: {a: 0x${"f".repeat(1_000_000)}, "\\ud800": b}`),
  "inherited.yaml": pod(`, namespace: __proto__, labels: ${INHERITED}, annotations: ${INHERITED}`),
  "locked.yaml": pod(),
  "chart/Chart.yaml": "apiVersion: v2\nname: a\nversion: 1.0.0",
  "chart/templates/pod.yaml": pod(),
};

interface BadInput {
  readonly command: string;
  readonly status: number;
  readonly output: RegExp;
  /** Root can read any file, so the file is opened as another user. */
  readonly isUnprivileged?: boolean;
  readonly closesPipe?: boolean;
}

const CHECK = "check --only pod-security-baseline";
const refused = (rest: string, output: RegExp): BadInput => ({ command: `${CHECK} ${rest}`, status: 2, output });

export const CASES: readonly BadInput[] = [
  refused("pod.yaml /dev/zero", /larger than 128 MiB/),
  refused("dense.yaml", /more than 5 million values/),
  refused("deep.yaml", /deep\.yaml:5:\d+.*nested more than 200 deep/),
  refused("pod.yaml --cluster laughs.yaml", /laughs\.yaml:\d+.*aliases expand/),
  refused("errors.yaml", /after 100 errors/),
  refused("pod.yaml binary.yaml", /binary file/),
  refused("pod.yaml loop.yaml", /too many symbolic links/),
  refused("chart", /too many symbolic links/),
  { ...refused("locked.yaml", /locked\.yaml.*permission denied/), isUnprivileged: true },
  refused("pod.yaml --config /dev/zero", /larger than 1 MiB/),
  refused("pod.yaml --config deep.yaml", /nested more than 200 deep/),
  refused("pod.yaml --config laughs.yaml", /aliases expand/),
  refused("pod.yaml --config binary.yaml", /binary file/),
  refused("pod.yaml --config infinite.yaml", /infinite\.yaml:1:10: a number must/),
  refused("pod.yaml --config surrogate.yaml", /half a surrogate pair/),
  { command: "check --only all deepest.yaml digits.yaml inherited.yaml --format json", status: 1, output: /hostPID/ },
  { command: "inventory inherited.yaml", status: 0, output: /"__proto__": ?\{[^]*"__proto__": ?"one"/ },
  { command: "parity --only pss-host-namespaces inherited.yaml deepest.yaml", status: 0, output: /Findings: +2/ },
  { command: `${CHECK} pods.yaml`, status: 1, output: /^$/, closesPipe: true },
];

const folder = folderWith(FILES);
chmodSync(folder, 0o755);
chmodSync(join(folder, "locked.yaml"), 0);
symlinkSync("loop.yaml", join(folder, "loop.yaml"));
for (const name of ["a", "b"]) symlinkSync(".", join(folder, "chart", "templates", name));

/** Expects the right exit status, and a message that names the cause. */
export async function expectHandled(one: BadInput): Promise<void> {
  expect(await run(one, folder)).toEqual({ status: one.status, output: expect.stringMatching(one.output) });
}

async function run(one: BadInput, cwd: string): Promise<{ status: number | null; output: string }> {
  const cli = [`--max-old-space-size=${CAPS.heapMebibytes}`, join(packageRoot, "dist", "cli.js")];
  // The user changes for that one call, since the package may be in a folder that only root can read.
  const drop = `data:text/javascript,import fs from "fs"; const { openSync } = fs; fs.openSync = (path, ...rest) => { if (path === "locked.yaml") process.seteuid(${NOBODY}); try { return openSync(path, ...rest); } finally { process.seteuid(0); } };`;
  const first = one.isUnprivileged && process.getuid?.() === 0 ? [`--import=${drop}`] : [];
  const child = spawn(process.execPath, [...first, ...cli, ...one.command.split(" ")], {
    cwd,
    timeout: CAPS.seconds * 1000,
  });
  if (one.closesPipe) child.stdout.destroy();
  const [stdout, stderr] = await Promise.all([
    one.closesPipe ? "" : text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { status: child.exitCode, output: stdout + stderr };
}
