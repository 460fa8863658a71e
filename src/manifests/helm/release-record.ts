// Estimates the size of the Secret in which Helm stores a release: the chart without its subcharts, the given values
// and all that was rendered, as JSON that is gzipped and then encoded in base64.
import { readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { UserError } from "../../support/errors";
import { type Json, withSortedKeys } from "../../support/json";
import type { ReleaseRecord, SourceFile } from "../manifest";
import { firstDocument } from "../yaml/documents";
import { Chart, isArchiveName, loadChart } from "./chart";
import { piecesOf } from "./output";
import type { RunHelm } from "./templater";

/** Even if it did not compress at all, content of this size would fit in a Secret after both encodings. */
const BYTES_THAT_ALWAYS_FIT = 512 * 1024;

/** A part is named among the largest if it takes this share of the whole. */
const NOTABLE_SHARE = 0.1;

/** Undefined for a chart that is too small to matter. `output` is what `helm template` has printed. */
export async function releaseRecordOf(
  chart: Chart,
  output: string,
  values: readonly SourceFile[],
  run: RunHelm,
  scratch: string,
): Promise<ReleaseRecord | undefined> {
  const manifest = piecesOf(output)
    .filter(({ isFromCrds }) => !isFromCrds)
    .map(({ path, text }) => `---\n# Source: ${path}\n${text}`)
    .join("");
  const givenBytes = Buffer.byteLength([manifest, ...values.map(({ text }) => text)].join(""));
  if (fitsIn(BYTES_THAT_ALWAYS_FIT - givenBytes, chart)) return undefined;

  const loaded = isArchiveName(chart.root) ? chart : await packaged(chart, run, scratch);
  if (!loaded) return undefined;
  const files = [...ownFilesOf(loaded)].map(([name, bytes]): [string, Json] => [
    name,
    /^(Chart|values)\.yaml$/.test(name) ? parsed(loaded.file(name)) : { name, data: bytes.toString("base64") },
  ]);
  const parts: [string, Json][] = [
    ...files,
    ...values.map((file): [string, Json] => [file.name, parsed(file)]),
    ["the rendered manifests", manifest],
  ];
  const bytes = storedSize(parts.map(([, content]) => content));
  const largest = parts
    .map(([name, content]) => ({ name, size: storedSize(content) }))
    .filter(({ size }) => size >= bytes * NOTABLE_SHARE)
    .sort((a, b) => b.size - a.size);
  return { bytes, largest: largest.map(({ name }) => name) };
}

/** Stops reading once the answer is known, because a chart's folder may hold a whole repository. */
function fitsIn(bytes: number, chart: Chart): boolean {
  let left = bytes;
  try {
    for (const [, { length }] of ownFilesOf(chart)) {
      left -= length;
      if (left < 0) break;
    }
  } catch (error) {
    // Helm has rendered the chart, so .helmignore leaves out what cannot be read.
    if (error instanceof UserError) return false;
    throw error;
  }
  return left >= 0;
}

function* ownFilesOf(chart: Chart): Generator<[string, Buffer]> {
  for (const file of chart.walk("", [])) if (!file[0].startsWith("charts/")) yield file;
}

/** Helm itself says which files .helmignore leaves out. */
async function packaged(chart: Chart, run: RunHelm, scratch: string): Promise<Chart | undefined> {
  const folder = join(scratch, "package");
  const { status } = await run(["package", `--destination=${folder}`, "--", resolve(chart.root)]);
  const [archive] = status === 0 ? await readdir(folder) : [];
  const loaded = archive === undefined ? undefined : loadChart(join(folder, archive));
  return loaded instanceof Chart ? loaded : undefined;
}

function parsed(file: SourceFile | undefined): Json {
  return (file && firstDocument(file)?.value) ?? null;
}

function storedSize(content: Json): number {
  return Math.ceil(gzipSync(JSON.stringify(content, withSortedKeys), { level: 9 }).length / 3) * 4;
}
