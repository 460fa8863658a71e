// Downloads schemas, and keeps them in the cache.
import { reasonOf, UserError } from "../../support/errors";
import { type Archive, CacheEntry, decodeArchive, digestOf, encodeArchive } from "../../toolchain/cache";
import { download, FORBIDDEN_DOWNLOAD, isOffline, withoutCredentials } from "../../toolchain/download";

const LIMITS = { seconds: 30, mebibytes: 32 };
const FRESH_MS = 24 * 60 * 60 * 1000;

/** An entry is the time of its download, and then the body. One without a body stands for the status 404. */
const TIME_BYTES = 8;

/** The schemas of one location share a file of the cache, which keeps only so many files. */
export class Downloads {
  private readonly entry: CacheEntry;
  private readonly archive: Archive;
  private hasChanged = false;

  constructor(templates: readonly string[]) {
    this.entry = new CacheEntry("schemas", ["downloads 1", ...templates]);
    this.archive = decodeArchive(this.entry.read());
  }

  /** `parse` throws for a body that must not be kept. A schema that was missing is asked for again on each run. */
  async get<Parsed>(url: string, parse: (text: string) => Parsed): Promise<Parsed | undefined> {
    const stored = this.archive.get(digestOf(url));
    if (stored) {
      const bytes = Buffer.from(stored);
      const text = bytes.toString("utf8", TIME_BYTES);
      const age = Date.now() - bytes.readDoubleBE();
      if (text !== "" && (isOffline() || (age >= 0 && age < FRESH_MS))) return parse(text);
      if (isOffline()) return undefined;
    }
    if (isOffline()) {
      throw new UserError(
        `${withoutCredentials(url)} is not in the cache, and ${FORBIDDEN_DOWNLOAD}; use a folder as the schema location`,
      );
    }
    const body = await download(url, LIMITS).catch((error: unknown) => {
      throw new UserError(`a schema could not be downloaded: ${reasonOf(error)}`);
    });
    const parsed = body && parse(body.toString());
    const time = Buffer.alloc(TIME_BYTES);
    time.writeDoubleBE(Date.now());
    this.archive.set(digestOf(url), Buffer.concat([time, body ?? Buffer.alloc(0)]));
    this.hasChanged ||= body !== undefined || stored?.length !== TIME_BYTES;
    return parsed;
  }

  save(): void {
    if (this.hasChanged) this.entry.write(encodeArchive(this.archive));
    this.hasChanged = false;
  }
}
