import { readFileSync, renameSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadReference } from "../../src/engines/reference";
import { fromPortablePath, packageRoot } from "../../src/support/package-root";
import { loadSelection } from "../../src/project/load-cached";
import { compilerDigest } from "../../src/project/cache/compiler-digest";
import { decode, mapPaths } from "../../src/project/cache/format";
import { SHIPPED_LIBRARY } from "../../src/project/cache/library";
import { compileLibraryForCache } from "../../src/project/cache/compile";
import { internEqualParts } from "../../src/project/cache/interning";
import { readChecksummed } from "../../src/toolchain/cache";
import { contentsOf, folderWith } from "../support/folders";

const policy = (id) => `import { definePolicy } from "gatewright";
import type { Tier } from "../shared/types";
import { WORD } from "../shared/words";
import { END } from "../shared/end.js";
export default definePolicy({
  id: "${id}", description: "Mine.", match: "Namespace", params: {} as { tier?: Tier },
  check(_, { deny }) { deny(WORD + END); },
});`;
const words = (word) => `export const WORD = "${word}";`;
const project = folderWith({
  "rules/mine.ts": policy("mine"),
  "shared/words/index.ts": words("first"),
  "shared/linked.ts": words("linked"),
  "shared/other.ts": words("relinked"),
  "shared/end.ts": 'export const END = "";',
  "shared/end.js": 'export const END = " from an old build";',
  "shared/types.d.ts": "export type Tier = string;",
});
const at = (path) => join(project, path);
const cache = folderWith();
const entries = () =>
  Object.keys(contentsOf(cache)).flatMap((name) => (name.startsWith("policies/") ? join(cache, name) : []));
const stamps = () =>
  entries()
    .map((entry) => statSync(entry).mtimeMs)
    .join();

/** Gives the policies' messages, and whether the policies had to be compiled and cached again. */
async function load() {
  const before = stamps();
  const { instances } = await loadSelection({ policies: at("rules"), only: ["own"] });
  const [{ findings }] = await (await loadReference(instances)).evaluate([{ apiVersion: "v1", kind: "Namespace" }], {});
  const messages = findings.map(({ policy, message }) => `${policy}: ${message}`).join();
  return { messages, schema: instances[0].policy.paramsSchema, compiled: stamps() !== before };
}

beforeAll(() => {
  process.env.GATEWRIGHT_CACHE = cache;
});

describe("the user's policies", () => {
  test("are compiled once, and run the sources that the compiler read", async () => {
    expect(await load()).toMatchObject({ compiled: true, messages: "mine: first" });
    expect(await load()).toMatchObject({ compiled: false, messages: "mine: first" });
  });

  test("follow an edit that keeps a file's size and time", async () => {
    const file = at("shared/words/index.ts");
    const { atime, mtime } = statSync(file);
    writeFileSync(file, words("other"));
    utimesSync(file, atime, mtime);
    expect((await load()).messages).toBe("mine: other");
  });

  test("follow a change to a type", async () => {
    writeFileSync(at("shared/types.d.ts"), "export type Tier = number;");
    expect((await load()).schema.properties.tier.type).toBe("number");
  });

  test("follow an import to a new file, and a link to a new target", async () => {
    symlinkSync(at("shared/linked.ts"), at("shared/words.ts"));
    expect((await load()).messages).toBe("mine: linked");
    rmSync(at("shared/words.ts"));
    symlinkSync(at("shared/other.ts"), at("shared/words.ts"));
    expect((await load()).messages).toBe("mine: relinked");
    rmSync(at("shared/words.ts"));
  });

  test("follow a new policy, and a deleted one", async () => {
    writeFileSync(at("rules/new.ts"), policy("new"));
    expect((await load()).messages).toBe("mine: other,new: other");
    rmSync(at("rules/new.ts"));
    expect((await load()).messages).toBe("mine: other");
  });

  test("fail once an import is gone", async () => {
    renameSync(at("shared/types.d.ts"), at("shared/moved.d.ts"));
    await expect(load()).rejects.toMatchObject({ diagnostics: [{ code: "type-error" }] });
    renameSync(at("shared/moved.d.ts"), at("shared/types.d.ts"));
  });

  test("are compiled again if their entry is damaged", async () => {
    const { messages } = await load();
    for (const entry of entries()) {
      const bytes = readFileSync(entry);
      bytes[bytes.length >> 1] ^= 1;
      writeFileSync(entry, bytes);
    }
    expect(await load()).toMatchObject({ compiled: true, messages });
  });

  test("need no cache that can be written", async () => {
    process.env.GATEWRIGHT_CACHE = at("rules/mine.ts");
    expect((await load()).messages).toBe("mine: other");
  });
});

test("a failure is located in a folder whose name a URL would escape", async () => {
  const folder = folderWith({
    "é #%20/boom.ts": `import { definePolicy } from "gatewright";
export default definePolicy({ id: "boom", description: "Fails.", match: "Namespace", message: "no",
  valid: (namespace) => namespace.metadata.finalizers!.length > 0 });`,
  });
  const { instances } = await loadSelection({ policies: join(folder, "é #%20"), only: ["boom"] });
  const [{ findings }] = await (await loadReference(instances)).evaluate([{ apiVersion: "v1", kind: "Namespace" }], {});
  expect(findings.map(({ message }) => message)).toEqual(["policy failed at é #%20/boom.ts:3"]);
});

describe("the shipped library", () => {
  const shipped = async () => decode(readChecksummed(SHIPPED_LIBRARY), await compilerDigest());

  test("names no path outside the package's own files", async () => {
    expect(readFileSync(SHIPPED_LIBRARY).includes(`${packageRoot}/policies-src`)).toBe(false);
    expect((await shipped()).dependencies.filter(([, path]) => !/^(policies-src|src\/sdk)\//.test(path))).toEqual([]);
  });

  test("is not read by another compiler", () => {
    expect(decode(readChecksummed(SHIPPED_LIBRARY), "0".repeat(64))).toBeUndefined();
  });

  test("has an edited policy compiled again, and no other", async () => {
    const library = mapPaths(await shipped(), fromPortablePath);
    const edited = library.outlines.find(({ id }) => id === "gpu-resource-name");
    const { outlines, dependencies } = await compileLibraryForCache({
      ...library,
      outlines: library.outlines.map((outline) => ({ ...outline, description: "as it was" })),
      dependencies: library.dependencies.map(([query, path, answer]) => [
        query,
        path,
        path === edited.span.file ? "0" : answer,
      ]),
    });
    expect(outlines.filter(({ description }) => description !== "as it was")).toEqual([edited]);
    expect(dependencies).toEqual(library.dependencies);
  });
});

test("interning keeps apart those that only look alike", () => {
  const data = [[], {}, new Map(), ["1"], [1], [0], [-0], [null], [undefined], { a: [1] }, new Map([["a", [1]]]), [1]];
  const shared = internEqualParts(data);
  expect(shared).toStrictEqual(data);
  expect(shared.at(-1)).toBe(shared[4]);
});
