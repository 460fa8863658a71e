import { ChildProcess } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { changesIn, writeOutputs } from "../../../src/commands/build/output-folder";
import { checksums } from "../../../src/targets/bundles";
import { contentsOf, folderWith } from "../../support/folders";

const outputs = (files) => new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));
const FIRST = outputs({ "generated/a/one": "1", "generated/b/two": "2", "generated/c/three": "3" });
const RECORD = "generated/.gatewright-files";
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

test("a build whose guardian cannot start sends no signal", () => {
  const folder = folderWith();
  const kill = jest.spyOn(ChildProcess.prototype, "kill").mockReturnValue(false);
  const execPath = jest.replaceProperty(process, "execPath", `${process.execPath}-missing`);
  try {
    expect(writeOutputs(folder, FIRST).added).toContain("generated/a/one");
    expect(kill).not.toHaveBeenCalled();
  } finally {
    execPath.restore();
    kill.mockRestore();
  }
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
])("%s fails the build and leaves the earlier output whole", (_, obstruct) => {
  const folder = folderWith();
  writeOutputs(folder, FIRST);
  obstruct(join(folder, "bundles"));
  const before = contentsOf(folder);
  expect(() => writeOutputs(folder, outputs({ "generated/a/one": "new", "bundles/last": "x" }))).toThrow(/bundles/);
  expect(contentsOf(folder)).toEqual(before);
});

test("a line added to the record does not get a file removed, even through a link", () => {
  const elsewhere = folderWith({ secret: "kept" });
  const folder = folderWith({ "generated/mine": "kept" });
  writeOutputs(folder, FIRST);
  symlinkSync(elsewhere, join(folder, "generated/link"));
  appendFileSync(join(folder, RECORD), "generated/mine 0000000000000000\ngenerated/link/secret\ngenerated/link\n");
  const warn = jest.fn();
  expect(writeOutputs(folder, FIRST, warn).removed).toEqual([]);
  expect(warn.mock.calls.flat()).toEqual([expect.stringContaining("mine"), expect.stringContaining("secret")]);
  expect([contentsOf(folder)["generated/mine"], contentsOf(elsewhere).secret]).toEqual(["kept", "kept"]);
});

test("the record of a release that kept no digests still gets its stale files removed, but none through a link", () => {
  const elsewhere = folderWith({ secret: "kept" });
  const listed = ["generated/a/one", "generated/link/secret", "generated/stale"];
  const folder = folderWith({
    [RECORD]: ["# The files that `gatewright build` wrote, and may remove.", ...listed, ""].join("\r\n"),
    "generated/a/one": "old",
    "generated/stale": "old",
    "generated/mine": "kept",
  });
  symlinkSync(elsewhere, join(folder, "generated/link"));
  expect(writeOutputs(folder, FIRST, jest.fn()).removed).toEqual(["generated/stale"]);
  expect([contentsOf(folder)["generated/mine"], contentsOf(elsewhere).secret]).toEqual(["kept", "kept"]);
  expect(changesIn(folder, FIRST)).toEqual(NO_CHANGES);
});

test("a stale file is removed after Git has changed its line ends, but not after someone has edited it", () => {
  const folder = folderWith();
  writeOutputs(folder, outputs({ "generated/converted": "a\n", "generated/edited": "a\n" }));
  writeFileSync(join(folder, "generated/converted"), "a\r\n");
  writeFileSync(join(folder, "generated/edited"), "a\nmine\n");
  const warn = jest.fn();
  expect(writeOutputs(folder, FIRST, warn).removed).toEqual(["generated/converted"]);
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/edited is no longer built/));
  expect(contentsOf(folder)["generated/edited"]).toBe("a\nmine\n");
});

test("bundles are replaced after the generated folder has been deleted", () => {
  const withBundles = (text) => {
    const archives = Object.entries({ "gatekeeper.tar.gz": text, "opa.tar.gz": text });
    const files = [...archives, ["SHA256SUMS", checksums(archives)]];
    return outputs(Object.fromEntries(files.map(([name, content]) => [`bundles/${name}`, content])));
  };
  const folder = folderWith();
  writeOutputs(folder, withBundles("old"));
  rmSync(join(folder, "generated"), { recursive: true });
  expect(writeOutputs(folder, withBundles("new")).changed).toHaveLength(3);
});
