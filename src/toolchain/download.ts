import { reasonOf } from "../support/errors";
import { environmentVariable } from "./paths";

export const FORBIDDEN_DOWNLOAD = "GATEWRIGHT_OFFLINE forbids downloads";

export interface DownloadLimits {
  readonly seconds: number;
  readonly mebibytes: number;
}

export function isOffline(): boolean {
  return !["0", "false"].includes((environmentVariable("GATEWRIGHT_OFFLINE") ?? "0").toLowerCase());
}

/** Gives undefined for the status 404. Any other failure is an error that starts with the URL. */
export async function download(address: string, limits?: DownloadLimits): Promise<Buffer | undefined> {
  // Node's own fetch ignores HTTPS_PROXY and NO_PROXY.
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent();
  try {
    const url = new URL(address);
    const user = Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString("base64");
    const headers = url.username + url.password === "" ? undefined : { authorization: `Basic ${user}` };
    url.username = url.password = "";
    const signal = limits && AbortSignal.timeout(limits.seconds * 1000);
    const response = await fetch(url, { dispatcher, headers, signal });
    if (response.status === 404) return undefined;
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return await bytesOf((response.body ?? []) as AsyncIterable<Uint8Array>, limits?.mebibytes ?? Infinity);
  } catch (error) {
    throw new Error(`${withoutCredentials(address)}: ${reasonOf(error)}`);
  } finally {
    await dispatcher.destroy();
  }
}

/** A token may stand before the host, or in the query. */
export function withoutCredentials(url: string): string {
  return url.replace(/(?<=:\/\/)[^/]*@|\?.*/gs, "");
}

async function bytesOf(body: AsyncIterable<Uint8Array>, mebibytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > mebibytes * 2 ** 20) throw new Error(`it is larger than ${mebibytes} MiB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
