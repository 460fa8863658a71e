import { buildSync } from "esbuild";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { readManifests } from "../../src/manifests";
import { runProgram } from "../../src/toolchain";
import { jsonThing, namesIn, yamlThing } from "./support";

let root;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "gatewright manifests "));
});
afterEach(() => rmSync(root, { recursive: true }));

function write(name, contents) {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

const named = (notes) => notes.map(({ file }) => relative(root, file));

test("a folder is walked by name, and all that is left out is named", () => {
  for (const name of ["b.yml", "a/z.yaml", "C.YAML", ".hidden/h.yaml", "node_modules/n.yaml", "notes.txt"]) {
    write(name, yamlThing(name));
  }
  write("c.json", jsonThing("c.json"));
  const set = readManifests([root]);
  expect(namesIn(set)).toEqual([".hidden/h.yaml", "C.YAML", "a/z.yaml", "b.yml", "c.json"]);
  expect(named(set.skipped)).toEqual(["node_modules", "notes.txt"]);
  expect(set.errors).toEqual([]);
});

test("a file that is named is read whatever it is called, once, in its last place", () => {
  const [a, text] = [write("a.yaml", yamlThing("a")), write("m.txt", yamlThing("text"))];
  write("b.yaml", yamlThing("b"));
  const set = readManifests([text, root, a]);
  expect(namesIn(set)).toEqual(["text", "b", "a"]);
  expect(set.skipped).toEqual([]);
});

test("what cannot be read is an error, and stops nothing else", () => {
  write("a-binary.yaml", Buffer.from([0x1f, 0x8b, 0, 0]));
  write("b-broken.yaml", "a: 1\n b: 2\n");
  symlinkSync("nowhere", join(root, "c-dangling.yaml"));
  truncateSync(write("d-huge.yaml", ""), 129 * 2 ** 20);
  write("e-fine.yaml", yamlThing("fine"));
  const set = readManifests([join(root, "absent"), root]);
  expect(namesIn(set)).toEqual(["fine"]);
  expect(set.errors.map((note) => [relative(root, note.file), note.position?.line, note.reason])).toEqual([
    ["absent", undefined, "cannot be read: no such file or directory"],
    ["a-binary.yaml", undefined, expect.stringContaining("binary file")],
    ["b-broken.yaml", 2, expect.stringContaining("indented below a line that has its value")],
    ["c-dangling.yaml", undefined, "cannot be read: no such file or directory"],
    ["d-huge.yaml", undefined, "cannot be read: it is larger than 128 MiB"],
  ]);
});

test("links are followed, but not around a loop", () => {
  write("outside/o.yaml", yamlThing("o"));
  write("inside/i.yaml", yamlThing("i"));
  symlinkSync("../outside", join(root, "inside/link"));
  symlinkSync(".", join(root, "inside/loop"));
  symlinkSync("self", join(root, "inside/self"));
  const set = readManifests([join(root, "inside")]);
  expect(namesIn(set)).toEqual(["i", "o"]);
  expect(named(set.skipped)).toEqual(["inside/loop", "inside/self"]);
  expect(set.errors).toEqual([]);
});

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16LE", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(text, "utf16le").swap16()],
])("%s with a byte order mark", (_, encode) => {
  expect(namesIn(readManifests([write("a.yaml", encode(`\ufeff${yamlThing("é😀")}`))]))).toEqual(["é😀"]);
});

test('"-" is standard input, also when Node has made it non-blocking', async () => {
  const contents = `import { readManifests } from "../../src/manifests";
    process.stdin;
    const { manifests, errors } = readManifests(["-", "-"]);
    console.log(manifests.length, manifests[0].source.name, errors.length);`;
  const outfile = join(root, "reader.js");
  buildSync({ stdin: { contents, resolveDir: __dirname }, bundle: true, platform: "node", outfile });
  const input = `---\n${yamlThing("a")}`.repeat(20_000);
  expect((await runProgram(process.execPath, [outfile], { input })).stdout).toBe("20000 <stdin> 0\n");
});
