import {
  appendFileSync,
  existsSync,
  mkdirSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { changesIn, writeOutputs } from "../../../src/commands/build/output-folder";
import { checksums } from "../../../src/targets/bundles";
import { contentsOf, folderWith } from "../../support/folders";

const outputs = (files) => new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));
const FIRST = outputs({ "generated/a/one": "1", "generated/b/two": "2", "generated/c/three": "3" });
const FILE_LIST = "generated/.gatewright-files";
const NO_CHANGES = { added: [], changed: [], removed: [] };

test("a build removes its own stale files and the folders that they leave empty, and nothing else", async () => {
  const folder = folderWith({ "generated/b/mine": "kept" });
  await writeOutputs(folder, FIRST);
  const second = outputs({ "generated/a/one": "new" });
  expect((await writeOutputs(folder, second)).removed).toEqual(["generated/b/two", "generated/c/three"]);
  expect(contentsOf(folder)).toEqual({
    "generated/.gatewright-files": expect.any(String),
    "generated/a/one": "new",
    "generated/b/mine": "kept",
  });
  expect(existsSync(join(folder, "generated/c"))).toBe(false);
  expect(await changesIn(folder, second)).toEqual(NO_CHANGES);
});

test("a folder that is up to date is not written to, even for the lock", async () => {
  const folder = folderWith();
  await writeOutputs(folder, FIRST);
  utimesSync(join(folder, "generated"), 0, 0);
  expect(await writeOutputs(folder, FIRST)).toEqual(NO_CHANGES);
  expect(statSync(join(folder, "generated")).mtimeMs).toBe(0);
});

test("a draft that no file list names does not fail the build", async () => {
  const folder = folderWith({ "generated/a/one.gatewright-new": "half" });
  await writeOutputs(folder, FIRST);
  expect(Object.keys(contentsOf(folder)).sort()).toEqual([FILE_LIST, ...FIRST.keys()]);
});

test("missing and edited files are found", async () => {
  const folder = folderWith();
  await writeOutputs(folder, FIRST);
  rmSync(join(folder, "generated/a/one"));
  writeFileSync(join(folder, "generated/b/two"), "edited");
  expect(await changesIn(folder, FIRST)).toEqual({
    added: ["generated/a/one"],
    changed: ["generated/b/two"],
    removed: [],
  });
});

test("an edited file list cannot reach outside the output", async () => {
  const folder = folderWith({ "source.ts": "kept" });
  await writeOutputs(folder, FIRST);
  appendFileSync(join(folder, "generated/.gatewright-files"), "source.ts\ngenerated/../source.ts\ngenerated/a\n");
  expect((await writeOutputs(folder, FIRST)).removed).toEqual([]);
  expect(contentsOf(folder)["source.ts"]).toBe("kept");
});

function inFolder(path, make) {
  mkdirSync(path);
  make(join(path, "last"));
}

test.each([
  ["a folder in a file's place", (path) => mkdirSync(join(path, "last"), { recursive: true })],
  ["a file in a folder's place", (path) => writeFileSync(path, "")],
  ["someone else's file in a file's place", (path) => inFolder(path, (last) => writeFileSync(last, "mine"))],
  ["a link in a file's place", (path) => inFolder(path, (last) => symlinkSync("../generated/b/two", last))],
  ["a link that leads nowhere", (path) => symlinkSync(`${path}-gone/deeper`, path)],
])("%s fails the build and leaves the earlier output whole", async (_, obstruct) => {
  const folder = folderWith();
  await writeOutputs(folder, FIRST);
  obstruct(join(folder, "bundles"));
  const before = contentsOf(folder);
  await expect(writeOutputs(folder, outputs({ "generated/a/one": "new", "bundles/last": "x" }))).rejects.toThrow(
    /bundles/,
  );
  expect(contentsOf(folder)).toEqual(before);
});

test("a line added to the file list does not get a file removed, even through a link", async () => {
  const elsewhere = folderWith({ secret: "kept" });
  const folder = folderWith({ "generated/mine": "kept" });
  await writeOutputs(folder, FIRST);
  symlinkSync(elsewhere, join(folder, "generated/link"));
  appendFileSync(join(folder, FILE_LIST), "generated/mine 0000000000000000\ngenerated/link/secret\ngenerated/link\n");
  const warn = jest.fn();
  expect((await writeOutputs(folder, FIRST, warn)).removed).toEqual([]);
  expect(warn.mock.calls.flat()).toEqual([expect.stringContaining("mine"), expect.stringContaining("secret")]);
  expect([contentsOf(folder)["generated/mine"], contentsOf(elsewhere).secret]).toEqual(["kept", "kept"]);
});

test("the file list of a release that kept no digests still gets its stale files removed, but none through a link", async () => {
  const elsewhere = folderWith({ secret: "kept" });
  const listed = ["generated/a/one", "generated/link/secret", "generated/stale"];
  const folder = folderWith({
    [FILE_LIST]: ["# The files that `gatewright build` wrote, and may remove.", ...listed, ""].join("\r\n"),
    "generated/a/one": "old",
    "generated/stale": "old",
    "generated/mine": "kept",
  });
  symlinkSync(elsewhere, join(folder, "generated/link"));
  expect((await writeOutputs(folder, FIRST, jest.fn())).removed).toEqual(["generated/stale"]);
  expect([contentsOf(folder)["generated/mine"], contentsOf(elsewhere).secret]).toEqual(["kept", "kept"]);
  expect(await changesIn(folder, FIRST)).toEqual(NO_CHANGES);
});

test("a stale file is removed after Git has changed its line endings, but not after someone has edited it", async () => {
  const folder = folderWith();
  await writeOutputs(folder, outputs({ "generated/converted": "a\n", "generated/edited": "a\n" }));
  writeFileSync(join(folder, "generated/converted"), "a\r\n");
  writeFileSync(join(folder, "generated/edited"), "a\nmine\n");
  const warn = jest.fn();
  expect((await writeOutputs(folder, FIRST, warn)).removed).toEqual(["generated/converted"]);
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/edited is no longer built/));
  expect(contentsOf(folder)["generated/edited"]).toBe("a\nmine\n");
});

test("bundles are replaced after the generated folder has been deleted", async () => {
  const withBundles = (text) => {
    const archives = Object.entries({ "gatekeeper.tar.gz": text, "opa.tar.gz": text });
    const files = [...archives, ["SHA256SUMS", checksums(archives)]];
    return outputs(Object.fromEntries(files.map(([name, content]) => [`bundles/${name}`, content])));
  };
  const folder = folderWith();
  await writeOutputs(folder, withBundles("old"));
  rmSync(join(folder, "generated"), { recursive: true });
  expect((await writeOutputs(folder, withBundles("new"))).changed).toHaveLength(3);
});
