import type * as Crypto from "node:crypto";
import type * as Fs from "node:fs";
import type * as Path from "node:path";

/** What a build is about to do. Its claim holds this as one line of JSON, and a second line once all is in place. */
export interface Journal {
  readonly version: 1;
  /** The files that it adds, with the SHA-256 of each. */
  readonly added: Readonly<Record<string, string>>;
  /** The files that it replaces or removes. */
  readonly displaced: readonly string[];
}

/** Beside a file: what will take its place, and what was there. */
export const SUFFIXES = { draft: ".gatewright-new", backup: ".gatewright-old" } as const;

export interface Modules {
  readonly crypto: typeof Crypto;
  readonly fs: typeof Fs;
  readonly path: typeof Path;
}

/**
 * Puts back the earlier output unless the claim's build finished, and clears away what that build left. It can be
 * interrupted and run again. Its text is also run in another process, so it may refer to nothing outside itself.
 */
export function settle({ crypto, fs, path }: Modules, folder: string, claim: string, suffixes: typeof SUFFIXES): void {
  const lines = fs.readFileSync(claim, "utf8").split("\n");
  let { added, displaced }: Omit<Journal, "version"> = { added: {}, displaced: [] };
  try {
    ({ added, displaced } = JSON.parse(lines[0] ?? "") as Journal);
  } catch {
    // A build touches nothing until its journal is whole.
  }
  const isFinished = lines.length > 2;
  for (const name of [...Object.keys(added), ...displaced]) {
    if (!/^(generated|bundles)(\/\.?\w[\w.-]*)+$/.test(name)) continue;
    const file = path.join(folder, name);
    if (!isFinished && fs.existsSync(file + suffixes.backup)) fs.renameSync(file + suffixes.backup, file);
    else if (!isFinished && name in added && fs.existsSync(file)) {
      if (crypto.createHash("sha256").update(fs.readFileSync(file)).digest("hex") === added[name]) fs.unlinkSync(file);
    }
    for (const suffix of [suffixes.draft, suffixes.backup])
      if (fs.existsSync(file + suffix)) fs.unlinkSync(file + suffix);
    try {
      if (fs.existsSync(file)) continue;
      for (let above = path.dirname(name); above !== "."; above = path.dirname(above))
        fs.rmdirSync(path.join(folder, above));
    } catch {
      // The folder still holds something.
    }
  }
  fs.unlinkSync(claim);
  try {
    fs.rmdirSync(path.dirname(claim));
    fs.rmdirSync(path.dirname(path.dirname(claim)));
  } catch {
    // Another build is waiting, or there is output.
  }
}
