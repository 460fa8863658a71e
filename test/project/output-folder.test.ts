import { appendFileSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { changesIn, writeOutputs } from "../../src/project/output-folder";
import { contentsOf, folderWith } from "../support/folders";

const outputs = (files) => new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));
const FIRST = outputs({ "generated/a/one": "1", "generated/b/two": "2", "generated/c/three": "3" });
const NO_CHANGES = { added: [], changed: [], removed: [] };

test("a build removes its own stale files and the folders that they leave empty, and nothing else", () => {
  const folder = folderWith({ "generated/b/mine": "kept" });
  writeOutputs(folder, FIRST);
  const second = outputs({ "generated/a/one": "new" });
  expect(writeOutputs(folder, second).removed).toEqual(["generated/b/two", "generated/c/three"]);
  expect(contentsOf(folder)).toEqual({
    "generated/.gatewright-files": expect.any(String),
    "generated/a/one": "new",
    "generated/b/mine": "kept",
  });
  expect(existsSync(join(folder, "generated/c"))).toBe(false);
  expect(changesIn(folder, second)).toEqual(NO_CHANGES);
});

test("missing and edited files are found", () => {
  const folder = folderWith();
  writeOutputs(folder, FIRST);
  rmSync(join(folder, "generated/a/one"));
  writeFileSync(join(folder, "generated/b/two"), "edited");
  expect(changesIn(folder, FIRST)).toEqual({ added: ["generated/a/one"], changed: ["generated/b/two"], removed: [] });
});

test("an edited record cannot reach outside the output", () => {
  const folder = folderWith({ "source.ts": "kept" });
  writeOutputs(folder, FIRST);
  appendFileSync(join(folder, "generated/.gatewright-files"), "source.ts\ngenerated/../source.ts\ngenerated/a\n");
  expect(writeOutputs(folder, FIRST).removed).toEqual([]);
  expect(contentsOf(folder)["source.ts"]).toBe("kept");
});

test.each([
  ["a folder in a file's place", (path) => mkdirSync(join(path, "last"), { recursive: true })],
  ["a file in a folder's place", (path) => writeFileSync(path, "")],
  ["a link that leads nowhere", (path) => symlinkSync(`${path}-gone/deeper`, path)],
])("%s fails the build and leaves the earlier output whole", (_, obstruct) => {
  const folder = folderWith();
  writeOutputs(folder, FIRST);
  obstruct(join(folder, "bundles"));
  const before = contentsOf(folder);
  expect(() => writeOutputs(folder, outputs({ "generated/a/one": "new", "bundles/last": "x" }))).toThrow(/bundles/);
  expect(contentsOf(folder)).toEqual(before);
});
