import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dependencies } from "../../../package.json";
import { digestOf } from "../../toolchain/cache";

/** Packaging defines this as the digest of the bundle that holds it. */
declare const BUNDLE_DIGEST: string | undefined;

/** No cached step uses these, so the shipped output still applies after a user has updated them. */
const UNUSED_BY_STEPS: readonly string[] = [
  "@open-policy-agent/opa-wasm",
  "chokidar",
  "commander",
  "proper-lockfile",
  "pure-rand",
  "signal-exit",
  "tar",
];

/** A digest of the code that builds, or undefined if that code is not the packaged one. */
export function outputVersion(): string | undefined {
  if (typeof BUNDLE_DIGEST !== "string") return undefined;
  const packages = Object.keys(dependencies).filter((name) => !UNUSED_BY_STEPS.includes(name));
  return digestOf(JSON.stringify([BUNDLE_DIGEST, packages.map(installedVersion)]));
}

/** Not every package exports its package.json. Without node_modules, as under Yarn, the path holds the version. */
function installedVersion(name: string): string {
  const file = require.resolve
    .paths(name)
    ?.map((folder) => join(folder, name, "package.json"))
    .find((path) => existsSync(path));
  return file ? (JSON.parse(readFileSync(file, "utf8")) as { version: string }).version : require.resolve(name);
}
