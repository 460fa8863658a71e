// One build at a time changes an output folder. Each puts a claim in the lock folder, and goes ahead if it is alone there.
import { spawn } from "node:child_process";
import * as crypto from "node:crypto";
import * as fs from "node:fs";
import { hostname } from "node:os";
import * as path from "node:path";
import { settle, SUFFIXES } from "./settle";

const LOCK = "generated/.gatewright-lock";

/** Writing takes about a second. An older claim is that of a build on another machine, or of a process id used again. */
const LONGEST_CLAIM_MS = 60_000;

const MODULES = { crypto, fs, path };
const CLAIM = /^(\d+)-[\da-f]+@(.*)$/;

/** Waits for its input to close, which happens when the build ends, in whatever way. */
const GUARDIAN = `
  const [folder, claim] = process.argv.slice(1);
  const modules = { crypto: require("node:crypto"), fs: require("node:fs"), path: require("node:path") };
  process.stdin.resume().on("close", () => {
    const own = modules.path.join(claim, "..", modules.path.basename(claim).replace(/^\\d+/, process.pid));
    modules.fs.renameSync(claim, own);
    (${settle.toString()})(modules, folder, own, ${JSON.stringify(SUFFIXES)});
  });`;

export function isLocked(folder: string): boolean {
  return fs.existsSync(path.join(folder, LOCK));
}

/** Runs `work` alone in the folder, and then settles the journal that it wrote to its claim, even if it is killed. */
export function withLock<T>(folder: string, work: (claim: string) => T): T {
  const name = `${process.pid}-${crypto.randomBytes(4).toString("hex")}@${thisHost()}`;
  const claim = path.resolve(folder, LOCK, name);
  const guardian = spawn(process.execPath, ["-e", GUARDIAN, path.resolve(folder), claim], {
    cwd: path.dirname(process.execPath),
    env: { ...process.env, NODE_OPTIONS: "" },
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    windowsHide: true,
  });
  // Without a guardian, the next build settles what this one leaves.
  guardian.on("error", () => undefined).unref();
  try {
    while (!tryClaim(folder, claim))
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, crypto.randomInt(10, 100));
    try {
      return work(claim);
    } finally {
      settle(MODULES, folder, claim, SUFFIXES);
    }
  } finally {
    // Node still sends a signal for a child that has just failed to start, to whatever process id it holds in its place.
    if (guardian.pid !== undefined) {
      guardian.kill();
      guardian.stdin.destroy();
    }
  }
}

function tryClaim(folder: string, claim: string): boolean {
  const lock = path.dirname(claim);
  try {
    fs.mkdirSync(lock, { recursive: true });
  } catch {
    // It also fails if another build removes the folder just then.
    fs.mkdirSync(lock, { recursive: true });
  }
  try {
    fs.writeFileSync(claim, "");
    const others = fs.readdirSync(lock).filter((name) => CLAIM.test(name) && name !== path.basename(claim));
    if (others.length === 0) return true;
    fs.unlinkSync(claim);
    const abandoned = others.map((name) => path.join(lock, name)).find(isAbandoned);
    if (abandoned === undefined) return false;
    // Of several builds that find it, only one can rename it.
    const now = new Date();
    fs.renameSync(abandoned, claim);
    fs.utimesSync(claim, now, now);
    settle(MODULES, folder, claim, SUFFIXES);
  } catch (error) {
    // Another build has just removed its claim, or the lock folder.
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
  return false;
}

function isAbandoned(claim: string): boolean {
  if (Math.abs(Date.now() - fs.statSync(claim).mtimeMs) > LONGEST_CLAIM_MS) return true;
  const [, pid, host] = CLAIM.exec(path.basename(claim)) ?? [];
  if (host !== thisHost()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

function thisHost(): string {
  return encodeURIComponent(hostname());
}
