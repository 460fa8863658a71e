// A chart's files, from a folder or an archive. Helm does the rendering; they are read here to report positions in
// them.
import { readdirSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { gunzipSync } from "node:zlib";
import { Parser } from "tar";
import { UserError } from "../../support/errors";
import { type Json, stringAt } from "../../support/json";
import { arrayAt } from "../../kubernetes/review";
import { firstDocument } from "../yaml/documents";
import { decode, readFileBytes, whyUnreadable } from "../files";
import { MAX_FILE_MEBIBYTES } from "../limits";
import type { SourceFile } from "../manifest";
import { unsearchedFolders } from "../walk";

export const chartFileName = "Chart.yaml";

/** A folder, on disk or in an archive. Paths in it have forward slashes. */
interface Folder {
  read(path: string): Buffer | undefined;
  list(path: string): string[];
}

export class Chart {
  private readonly sources = new Map<string, SourceFile | undefined>();
  private knownSubcharts: readonly Chart[] | undefined;

  /** `root` is the folder or the archive, as the user would write it. */
  constructor(
    readonly root: string,
    private readonly folder: Folder,
  ) {}

  get name(): string | undefined {
    return stringAt(this.settings(chartFileName), "name");
  }

  get isLibrary(): boolean {
    return stringAt(this.settings(chartFileName), "type") === "library";
  }

  get subcharts(): readonly Chart[] {
    return (this.knownSubcharts ??= this.folder.list("charts").flatMap((name) => {
      // Helm ignores these names.
      if (/^[._]/.test(name)) return [];
      const path = `charts/${name}`;
      const folder = isArchiveName(name) ? unpack(this.folder.read(path)) : subfolder(this.folder, path);
      return chartIn(join(this.root, path), folder) ?? [];
    }));
  }

  file(path: string): SourceFile | undefined {
    if (!this.sources.has(path)) {
      const bytes = this.folder.read(path);
      this.sources.set(path, bytes && { name: join(this.root, path), text: decode(bytes).replace(/^\uFEFF/, "") });
    }
    return this.sources.get(path);
  }

  /** Every file below a folder of the chart that a template might use, by its path from the chart's root. */
  filesIn(folder: string): [string, Buffer][] {
    return [...this.walk(folder, unsearchedFolders)];
  }

  /** Reads each file only when it is reached. */
  *walk(folder: string, leftOut: readonly string[]): Generator<[string, Buffer]> {
    for (const name of this.folder.list(folder)) {
      if ([...leftOut, "", ".", ".."].includes(name) || name.includes("\\")) continue;
      const path = posix.join(folder, name);
      const bytes = this.folder.read(path);
      if (bytes) yield [path, bytes];
      else yield* this.walk(path, leftOut);
    }
  }

  /** Resolves a path in Helm's output, which starts with the chart's name and has each subchart's name or alias. */
  fileAtHelmPath(helmPath: string): SourceFile | undefined {
    const [, ...steps] = helmPath.split(/[\\/]/);
    if (steps[0] !== "charts") return this.file(steps.join("/"));
    const dependency = [chartFileName, "requirements.yaml"]
      .flatMap((file) => arrayAt(this.settings(file), "dependencies"))
      .find((one) => stringAt(one, "alias") === steps[1]);
    const name = stringAt(dependency, "name") ?? steps[1];
    return this.subcharts.find((subchart) => subchart.name === name)?.fileAtHelmPath(steps.slice(1).join("/"));
  }

  private settings(path: string): Json | undefined {
    const source = this.file(path);
    return source && firstDocument(source)?.value;
  }
}

/** Returns undefined if the folder or the archive holds no chart. */
export function loadChart(root: string): Chart | { readonly reason: string } | undefined {
  const folder = onDisk(root);
  try {
    return chartIn(root, folder.read(chartFileName) ? folder : unpack(folder.read("")));
  } catch (error) {
    if (error instanceof UserError) return { reason: whyUnreadable(error.cause) };
    throw error;
  }
}

export function isArchiveName(name: string): boolean {
  return /\.(tgz|tar\.gz)$/i.test(name);
}

/** Whether Helm gives a meaning to the file with these path segments below a chart's folder. */
export function isPartOfChart([first = ""]: readonly string[]): boolean {
  return /^(templates|crds|charts|(Chart|requirements)\.(yaml|lock)|values\.(yaml|schema\.json)|\.helmignore)$/.test(
    first,
  );
}

function chartIn(root: string, folder: Folder | undefined): Chart | undefined {
  return folder?.read(chartFileName) && new Chart(root, folder);
}

function onDisk(root: string): Folder {
  const ifExists = <T>(path: string, read: (file: string) => T): T | undefined => {
    try {
      return read(join(root, path));
    } catch (error) {
      if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
      // This must be an error, because Helm may get a copy of the chart and would not notice that the file is missing.
      throw new UserError(`${join(root, path)} ${whyUnreadable(error)}`, { cause: error });
    }
  };
  return {
    read: (path) => ifExists(path, (file) => (statSync(file).isFile() ? readFileBytes(file) : undefined)),
    list: (path) => ifExists(path, (folder) => readdirSync(folder)) ?? [],
  };
}

function subfolder(folder: Folder, prefix: string): Folder {
  return { read: (path) => folder.read(`${prefix}/${path}`), list: (path) => folder.list(posix.join(prefix, path)) };
}

/** The contents of the archive's single top-level folder. */
function unpack(archive: Buffer | undefined): Folder | undefined {
  const tar = archive && gunzipped(archive);
  if (!tar) return undefined;
  const files = new Map<string, Buffer[]>();
  // Given all of its input at once, and uncompressed, the parser has finished when `end` returns.
  new Parser({
    onReadEntry: (entry): void => {
      const pieces: Buffer[] = [];
      if (entry.type === "File") files.set(entry.path.replace(/^[^/]*\//, ""), pieces);
      entry.on("data", (piece) => pieces.push(piece));
    },
  })
    .on("error", () => undefined)
    .end(tar);
  return {
    read: (path): Buffer | undefined => {
      const pieces = files.get(path);
      return pieces && Buffer.concat(pieces);
    },
    list: (path): string[] => {
      const prefix = path === "" ? "" : `${path}/`;
      const inside = [...files.keys()].filter((file) => file.startsWith(prefix));
      return [...new Set(inside.map((file) => file.slice(prefix.length).replace(/\/.*/, "")))];
    },
  };
}

function gunzipped(archive: Buffer): Buffer | undefined {
  try {
    return gunzipSync(archive, { maxOutputLength: MAX_FILE_MEBIBYTES * 2 ** 20 });
  } catch {
    return undefined;
  }
}
