import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { withTemporaryFolder } from "../../../src/support/temporary-folder";
import { packageRoot } from "../../../src/support/package-root";
import type { Outcome } from "../suite";

/** A run that passes either is ended, and so fails. */
const CAPS = { heapMebibytes: 256, seconds: 60 };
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
  "faults.yaml": "]\n---\n".repeat(200_000),
  "binary.yaml": "\u001f\0\0",
  "infinite.yaml": "version: 1e999",
  "surrogate.yaml": 'version: 1\npresets: ["\\ud800"]',
  "digits.yaml": pod(`, labels: {a: 0x${"f".repeat(1_000_000)}, "\\ud800": b}`),
  "inherited.yaml": pod(`, namespace: __proto__, labels: ${INHERITED}, annotations: ${INHERITED}`),
  "locked.yaml": pod(),
  "chart/Chart.yaml": "apiVersion: v2\nname: a\nversion: 1.0.0",
  "chart/templates/pod.yaml": pod(),
};

interface Case {
  readonly command: string;
  readonly status: number;
  readonly says: RegExp;
  /** Root can read any file, so the file is opened as another user. */
  readonly isUnprivileged?: boolean;
  readonly closesPipe?: boolean;
}

const CHECK = "check --only pod-security-baseline";
const refused = (rest: string, says: RegExp): Case => ({ command: `${CHECK} ${rest}`, status: 2, says });

const CASES: readonly Case[] = [
  refused("pod.yaml /dev/zero", /larger than 128 MiB/),
  refused("dense.yaml", /more than 5 million values/),
  refused("deep.yaml", /deep\.yaml:5:\d+.*nested more than 200 deep/),
  refused("pod.yaml --cluster laughs.yaml", /laughs\.yaml:\d+.*aliases expand/),
  refused("faults.yaml", /after 100 errors/),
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
  { command: "check --only all deepest.yaml digits.yaml inherited.yaml --format json", status: 1, says: /hostPID/ },
  { command: "inventory inherited.yaml", status: 0, says: /"__proto__": ?\{[^]*"__proto__": ?"one"/ },
  { command: "parity --only pss-host-namespaces inherited.yaml deepest.yaml", status: 0, says: /Findings: +2/ },
  { command: `${CHECK} pods.yaml`, status: 1, says: /^$/, closesPipe: true },
];

/** Each bad input ends with the right status and a message that names its cause, within the caps. */
export function tryRefusals(): Promise<Outcome> {
  return withTemporaryFolder(Object.entries(FILES), async (folder) => {
    chmodSync(folder, 0o755);
    chmodSync(join(folder, "locked.yaml"), 0);
    symlinkSync("loop.yaml", join(folder, "loop.yaml"));
    for (const name of ["a", "b"]) symlinkSync(".", join(folder, "chart", "templates", name));
    const failures: string[] = [];
    for (const one of CASES) {
      const { status, output } = await run(one, folder);
      if (status === one.status && one.says.test(output)) continue;
      failures.push(`${one.command} ended with ${String(status)}: ${output.slice(0, 400)}`);
    }
    const caps = `${CAPS.heapMebibytes} MiB of heap and ${CAPS.seconds} s`;
    return {
      report: [`Bad inputs handled within ${caps}: ${CASES.length - failures.length} of ${CASES.length}`],
      failures,
    };
  });
}

async function run(one: Case, cwd: string): Promise<{ status: number | null; output: string }> {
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
