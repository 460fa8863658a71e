import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** Gives each test an empty PATH and cache. The mirror is no URL, so a download that a test did not set up fails. */
export function useSandbox() {
  const sandbox = { root: "", bin: "", cache: "" };
  const original = process.env;
  beforeEach(() => {
    sandbox.root = mkdtempSync(join(tmpdir(), "gatewright toolchain "));
    sandbox.bin = join(sandbox.root, "bin");
    sandbox.cache = join(sandbox.root, "cache");
    process.env = { PATH: sandbox.bin, GATEWRIGHT_CACHE: sandbox.cache, GATEWRIGHT_OPA_MIRROR: "no-mirror" };
  });
  afterEach(() => {
    process.env = original;
    rmSync(sandbox.root, { recursive: true });
  });
  return sandbox;
}

export const printing = (text) => `#!/bin/sh\nprintf '%s\\n' '${text}'\n`;

export const fakeOpa = (version) => printing(`Version: ${version}\nRego Version: v1`);

export function writeProgram(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
  return path;
}
