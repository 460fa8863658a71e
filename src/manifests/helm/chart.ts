// A chart's files, from a folder or an archive. Helm renders them; they are read here to point into them.
import { readdirSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { gunzipSync } from "node:zlib";
import { Parser } from "tar";
import { UserError } from "../../support/errors";
import { type Json, stringAt } from "../../support/json";
import { arrayAt } from "../../kubernetes/review";
import { firstDocument } from "../yaml/documents";
import { decode, readFileBytes, whyUnreadable } from "../files";
import { maxFileMebibytes } from "../limits";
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
      // Helm passes over these.
      if (/^[._]/.test(name)) return [];
      const path = `charts/${name}`;
      const folder = isArchiveName(name) ? unpack(this.folder.read(path)) : below(this.folder, path);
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

  /** Every file below a folder of the chart, by its path from the chart's root. */
  filesIn(folder: string): [string, Buffer][] {
    return this.folder
      .list(folder)
      .filter((name) => ![...unsearchedFolders, "", ".", ".."].includes(name) && !name.includes("\\"))
      .flatMap((name): [string, Buffer][] => {
        const path = posix.join(folder, name);
        const bytes = this.folder.read(path);
        return bytes ? [[path, bytes]] : this.filesIn(path);
      });
  }

  /** Helm begins a path with the chart's name, and calls a subchart by its name or alias, whatever its folder is. */
  fileThatHelmCalls(helmPath: string): SourceFile | undefined {
    const [, ...steps] = helmPath.split(/[\\/]/);
    if (steps[0] !== "charts") return this.file(steps.join("/"));
    const dependency = [chartFileName, "requirements.yaml"]
      .flatMap((file) => arrayAt(this.settings(file), "dependencies"))
      .find((one) => stringAt(one, "alias") === steps[1]);
    const name = stringAt(dependency, "name") ?? steps[1];
    return this.subcharts.find((subchart) => subchart.name === name)?.fileThatHelmCalls(steps.slice(1).join("/"));
  }

  private settings(path: string): Json | undefined {
    const source = this.file(path);
    return source && firstDocument(source)?.value;
  }
}

/** Undefined if the folder or the archive holds no chart. */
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

/** Whether Helm gives a meaning to the file at these steps from a chart's folder. */
export function isPartOfChart([first = ""]: readonly string[]): boolean {
  return /^(templates|crds|charts|(Chart|requirements)\.(yaml|lock)|values\.(yaml|schema\.json)|\.helmignore)$/.test(
    first,
  );
}

function chartIn(root: string, folder: Folder | undefined): Chart | undefined {
  return folder?.read(chartFileName) && new Chart(root, folder);
}

function onDisk(root: string): Folder {
  const ifThere = <T>(path: string, read: (file: string) => T): T | undefined => {
    try {
      return read(join(root, path));
    } catch (error) {
      if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
      // Helm may be given a copy of the chart, in which it would never miss the file.
      throw new UserError(`${join(root, path)} ${whyUnreadable(error)}`, { cause: error });
    }
  };
  return {
    read: (path) => ifThere(path, (file) => (statSync(file).isFile() ? readFileBytes(file) : undefined)),
    list: (path) => ifThere(path, (folder) => readdirSync(folder)) ?? [],
  };
}

function below(folder: Folder, prefix: string): Folder {
  return { read: (path) => folder.read(`${prefix}/${path}`), list: (path) => folder.list(posix.join(prefix, path)) };
}

/** What is in the one folder at the top of an archive. */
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
    return gunzipSync(archive, { maxOutputLength: maxFileMebibytes * 2 ** 20 });
  } catch {
    return undefined;
  }
}
