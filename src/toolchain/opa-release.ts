import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { download } from "./download";
import { executableName, environmentVariable } from "./paths";

const OFFICIAL_RELEASES = "https://github.com/open-policy-agent/opa/releases/download";

const ASSETS: Readonly<Record<string, string>> = {
  "linux x64": "opa_linux_amd64_static",
  "linux arm64": "opa_linux_arm64_static",
  "darwin x64": "opa_darwin_amd64",
  "darwin arm64": "opa_darwin_arm64_static",
  "win32 x64": "opa_windows_amd64.exe",
};

export function opaReleases(): string {
  return (environmentVariable("GATEWRIGHT_OPA_MIRROR") ?? OFFICIAL_RELEASES).replace(/\/+$/, "");
}

/** Downloads opa into `folder`, and returns its path. Nothing is written unless it matches the published checksum. */
export async function fetchOpaRelease(version: string, folder: string): Promise<string> {
  const machine = `${process.platform} ${process.arch}`;
  const asset = ASSETS[machine];
  if (asset === undefined) throw new Error(`the OPA project publishes no build for ${machine}`);
  const url = `${opaReleases()}/v${version}/${asset}`;

  const published = /^[0-9a-f]{64}\b/.exec((await requireDownload(`${url}.sha256`)).toString().toLowerCase())?.[0];
  if (published === undefined) throw new Error(`${url}.sha256 holds no SHA-256 checksum`);
  const bytes = await requireDownload(url);
  const actual = createHash("sha256").update(bytes).digest("hex");
  if (actual !== published) throw new Error(`${url} has the checksum ${actual}, not the published ${published}`);

  const path = join(folder, executableName("opa"));
  await writeFile(path, bytes, { mode: 0o755 });
  return path;
}

async function requireDownload(url: string): Promise<Buffer> {
  const bytes = await download(url);
  if (bytes === undefined) throw new Error(`${url}: HTTP status 404`);
  return bytes;
}
