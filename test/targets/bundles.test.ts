import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { extract } from "tar";
import { compress, gatekeeperArchive, opaArchive } from "../../src/targets/bundles";
import { contentsOf, folderWith } from "../support/folders";

function unpacked(tar) {
  const cwd = folderWith();
  extract({ sync: true, strict: true, cwd, file: join(folderWith({ "a.tar": tar }), "a.tar") });
  return contentsOf(cwd);
}

const MODULES = new Map([
  ["main.rego", "package main\n"],
  ["lib/a.rego", "# Helpers\npackage lib.a\n"],
]);

test("the OPA bundle holds all the Rego and the Wasm, and its manifest claims only their packages", () => {
  const { ".manifest": manifest, ...files } = unpacked(opaArchive(MODULES, Buffer.from("wasm")));
  expect(files).toEqual({ ...Object.fromEntries(MODULES), "policy.wasm": "wasm" });
  expect(JSON.parse(manifest)).toEqual({ revision: expect.any(String), roots: ["lib", "main"], rego_version: 1 });
  expect(unpacked(opaArchive(MODULES, undefined))).not.toHaveProperty(["policy.wasm"]);
});

test("long paths and large files survive, and their order does not matter", () => {
  const files = [
    [`templates/${"long".repeat(40)}.yaml`, "a"],
    ["large.yaml", "x".repeat(3_000_001)],
    ["empty.yaml", ""],
  ];
  const tar = gatekeeperArchive(new Map(files));
  expect(unpacked(tar)).toEqual(Object.fromEntries(files));
  expect(tar.equals(gatekeeperArchive(new Map(files.toReversed())))).toBe(true);
});

test("an archive from another zlib is kept, unless it holds anything else", () => {
  const tar = gatekeeperArchive(MODULES);
  const otherwiseCompressed = gzipSync(tar, { level: 1 });
  expect(otherwiseCompressed.equals(compress(tar, undefined))).toBe(false);
  expect(compress(tar, otherwiseCompressed)).toBe(otherwiseCompressed);

  const wrong = [gzipSync(opaArchive(MODULES, undefined)), Buffer.concat([gzipSync(tar), gzipSync("more")]), tar];
  for (const earlier of [...wrong, otherwiseCompressed.subarray(0, -4)]) {
    expect(gunzipSync(compress(tar, earlier)).equals(tar)).toBe(true);
  }
});
