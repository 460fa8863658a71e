import { readFileSync, renameSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadReference } from "../../src/engines/reference";
import { fromPortablePath, packageRoot } from "../../src/support/package-root";
import { loadSelection } from "../../src/project/load-cached";
import { compilerDigest } from "../../src/project/cache/compiler-digest";
import { decoded, relocated } from "../../src/project/cache/format";
import { SHIPPED_LIBRARY } from "../../src/project/cache/library";
import { prepareLibrary } from "../../src/project/cache/compile";
import { withEqualPartsShared } from "../../src/project/cache/interning";
import { readSealed } from "../../src/toolchain/cache";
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

/** What the policies say, and whether they had to be compiled and written again. */
async function load() {
  const before = stamps();
  const { instances } = await loadSelection({ policies: at("rules"), only: ["own"] });
  const [{ verdicts }] = await (await loadReference(instances)).evaluate([{ apiVersion: "v1", kind: "Namespace" }], {});
  const said = verdicts.map(({ policy, message }) => `${policy}: ${message}`).join();
  return { said, schema: instances[0].policy.paramsSchema, compiled: stamps() !== before };
}

beforeAll(() => {
  process.env.GATEWRIGHT_CACHE = cache;
});

describe("the user's policies", () => {
  test("are compiled once, and run the sources that the compiler read", async () => {
    expect(await load()).toMatchObject({ compiled: true, said: "mine: first" });
    expect(await load()).toMatchObject({ compiled: false, said: "mine: first" });
  });

  test("follow an edit that keeps a file's size and time", async () => {
    const file = at("shared/words/index.ts");
    const { atime, mtime } = statSync(file);
    writeFileSync(file, words("other"));
    utimesSync(file, atime, mtime);
    expect((await load()).said).toBe("mine: other");
  });

  test("follow a change to a type", async () => {
    writeFileSync(at("shared/types.d.ts"), "export type Tier = number;");
    expect((await load()).schema.properties.tier.type).toBe("number");
  });

  test("follow an import to a new file, and a link to a new target", async () => {
    symlinkSync(at("shared/linked.ts"), at("shared/words.ts"));
    expect((await load()).said).toBe("mine: linked");
    rmSync(at("shared/words.ts"));
    symlinkSync(at("shared/other.ts"), at("shared/words.ts"));
    expect((await load()).said).toBe("mine: relinked");
    rmSync(at("shared/words.ts"));
  });

  test("follow a new policy, and a deleted one", async () => {
    writeFileSync(at("rules/new.ts"), policy("new"));
    expect((await load()).said).toBe("mine: other,new: other");
    rmSync(at("rules/new.ts"));
    expect((await load()).said).toBe("mine: other");
  });

  test("fail once an import is gone", async () => {
    renameSync(at("shared/types.d.ts"), at("shared/moved.d.ts"));
    await expect(load()).rejects.toMatchObject({ diagnostics: [{ code: "type-error" }] });
    renameSync(at("shared/moved.d.ts"), at("shared/types.d.ts"));
  });

  test("are compiled again if their entry is damaged", async () => {
    const { said } = await load();
    for (const entry of entries()) {
      const bytes = readFileSync(entry);
      bytes[bytes.length >> 1] ^= 1;
      writeFileSync(entry, bytes);
    }
    expect(await load()).toMatchObject({ compiled: true, said });
  });

  test("need no cache that can be written", async () => {
    process.env.GATEWRIGHT_CACHE = at("rules/mine.ts");
    expect((await load()).said).toBe("mine: other");
  });
});

test("a failure is placed in a folder whose name a URL would escape", async () => {
  const folder = folderWith({
    "é #%20/boom.ts": `import { definePolicy } from "gatewright";
export default definePolicy({ id: "boom", description: "Fails.", match: "Namespace", message: "no",
  valid: (namespace) => namespace.metadata.finalizers!.length > 0 });`,
  });
  const { instances } = await loadSelection({ policies: join(folder, "é #%20"), only: ["boom"] });
  const [{ verdicts }] = await (await loadReference(instances)).evaluate([{ apiVersion: "v1", kind: "Namespace" }], {});
  expect(verdicts.map(({ message }) => message)).toEqual(["policy failed at é #%20/boom.ts:3"]);
});

describe("the shipped library", () => {
  const shipped = async () => decoded(readSealed(SHIPPED_LIBRARY), await compilerDigest());

  test("names no path outside the package's own files", async () => {
    expect(readFileSync(SHIPPED_LIBRARY).includes(`${packageRoot}/policies-src`)).toBe(false);
    expect((await shipped()).facts.filter(([, path]) => !/^(policies-src|src\/sdk)\//.test(path))).toEqual([]);
  });

  test("is not read by another compiler", () => {
    expect(decoded(readSealed(SHIPPED_LIBRARY), "0".repeat(64))).toBeUndefined();
  });

  test("has an edited policy compiled again, and no other", async () => {
    const library = relocated(await shipped(), fromPortablePath);
    const edited = library.outlines.find(({ id }) => id === "gpu-resource-name");
    const { outlines, facts } = await prepareLibrary({
      ...library,
      outlines: library.outlines.map((outline) => ({ ...outline, description: "as it was" })),
      facts: library.facts.map(([question, path, answer]) => [
        question,
        path,
        path === edited.span.file ? "0" : answer,
      ]),
    });
    expect(outlines.filter(({ description }) => description !== "as it was")).toEqual([edited]);
    expect(facts).toEqual(library.facts);
  });
});

test("sharing equal parts keeps apart those that only look alike", () => {
  const data = [[], {}, new Map(), ["1"], [1], [0], [-0], [null], [undefined], { a: [1] }, new Map([["a", [1]]]), [1]];
  const shared = withEqualPartsShared(data);
  expect(shared).toStrictEqual(data);
  expect(shared.at(-1)).toBe(shared[4]);
});
