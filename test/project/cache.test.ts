import { readFileSync, renameSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { build } from "esbuild";
import { loadReference } from "../../src/engines/reference";
import { packageRoot, portablePath, sdkFolder } from "../../src/support/package-root";
import { loadSelection } from "../../src/project/load-cached";
import { CACHE_MODULES, compilerDigest, compilerSources } from "../../src/project/cache/compiler-digest";
import { decode } from "../../src/project/cache/format";
import { SHIPPED_LIBRARY } from "../../src/project/cache/library";
import { libraryIr, libraryTexts } from "../../src/project/cache/library-ir";
import { LibraryStore, SHIPPED_IR } from "../../src/project/cache/library-store";
import { libraryFiles, libraryRoot, librarySources, ownSources } from "../../src/project/sources";
import { compileOwn } from "../../src/project/sources/compile-policies";
import { printProgram } from "../../src/model/ir/printer";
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
  Object.keys(contentsOf(cache)).flatMap((name) => (/^policies(-ir)?\//.test(name) ? join(cache, name) : []));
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
  const [{ programs }] = compileOwn(ownSources(at("rules"))).policies;
  expect(printProgram(programs[0])).toBe(`deny "${findings[0].message}"`);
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

test("a warning about the user's policy is reported from the cache too", () => {
  process.env.GATEWRIGHT_CACHE = cache;
  const own = ownSources(
    folderWith({
      "tenth.ts": `import { definePolicy } from "gatewright";
export default definePolicy({ id: "tenth", description: "Warns.", match: "apps/Deployment", message: "no",
  valid: ({ spec }) => ((spec?.replicas ?? 0) * 0.1) ** 3 > 0.3 });`,
    }),
  );
  const { diagnostics } = compileOwn(own);
  const before = stamps();
  expect(diagnostics).toMatchObject([{ severity: "warning" }]);
  expect(compileOwn(own).diagnostics).toEqual(diagnostics);
  expect(stamps()).toBe(before);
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
  const shipped = async () => decode(readChecksummed(SHIPPED_LIBRARY), compilerDigest());

  test("names no path outside the package's own files", async () => {
    expect(readFileSync(SHIPPED_LIBRARY).includes(`${packageRoot}/policies-src`)).toBe(false);
    expect((await shipped()).dependencies.filter(([, path]) => !/^(policies-src|src\/sdk)\//.test(path))).toEqual([]);
  });

  test("is not read by another compiler", () => {
    expect(decode(readChecksummed(SHIPPED_LIBRARY), "0".repeat(64))).toBeUndefined();
  });

  test("is keyed by every module that compiles it, and by no back end or target", async () => {
    const { metafile } = await build({
      absWorkingDir: packageRoot,
      entryPoints: [...CACHE_MODULES],
      outdir: "unused",
      bundle: true,
      write: false,
      metafile: true,
      platform: "node",
      packages: "external",
    });
    const covered = [...compilerSources().keys()].map(portablePath);
    expect(Object.keys(metafile.inputs).filter((file) => !covered.includes(file))).toEqual([]);
    expect(covered).toContain("src/compiler/frontend/policy/index.ts");
    expect(covered.filter((file) => /^src\/(targets|compiler\/(rego|cel|optimize))/.test(file))).toEqual([]);
  });
});

describe("the library's IR", () => {
  const file = libraryFiles().get("no-node-port-services");
  const helper = librarySources().find((path) => !path.endsWith("policy.ts"));
  const edited = (path, added = "\n") => {
    const texts = new Map(libraryTexts());
    return new LibraryStore(texts.set(path, (texts.get(path) ?? "") + added));
  };
  const missingFrom = (store) => [...libraryFiles().values()].filter((path) => !store.has(path));

  beforeEach(() => {
    process.env.GATEWRIGHT_CACHE = folderWith();
  });

  test("is shipped, and names the files where the package is now", () => {
    const store = new LibraryStore(libraryTexts());
    expect(missingFrom(store)).toEqual([]);
    expect(store.read(file).policy.span.file).toBe(file);
    const packed = Object.values(JSON.parse(readChecksummed(SHIPPED_IR).toString()));
    expect(packed.filter((one) => inflateSync(Buffer.from(one, "base64")).includes(packageRoot))).toEqual([]);
  });

  test("is dropped for an edited policy, and for no other", () => {
    expect(missingFrom(edited(file))).toEqual([file]);
  });

  test.each([
    ["an edited helper", helper, "\n"],
    ["an edited SDK", join(sdkFolder, "pods.ts"), "\n"],
    ["a new helper", join(libraryRoot, "new.ts"), ""],
    ["a policy that declares a kind", file, 'declare module "gatewright" {}'],
    ["a policy that imports another", file, 'import "../other/policy";'],
  ])("is dropped for every policy by %s", (_, path, added) => {
    expect(missingFrom(edited(path, added))).toHaveLength(libraryFiles().size);
  });

  test("is cached with its warnings", () => {
    const { policy } = new LibraryStore(libraryTexts()).read(file);
    const warnings = [{ severity: "warning", code: "rounding", message: "Careful.", span: policy.span }];
    edited(file).write(new Map([[file, { policy, warnings }]]));
    expect(libraryIr([file], edited(file)).diagnostics).toEqual(warnings);
    expect(libraryIr([file]).diagnostics).toEqual([]);
  });

  test("is not cached if a file changes while it is compiled", () => {
    expect(libraryIr([file], edited(file)).policies).toHaveLength(1);
    expect(edited(file).has(file)).toBe(false);
  });
});

test("interning keeps apart those that only look alike", () => {
  const data = [[], {}, new Map(), ["1"], [1], [0], [-0], [null], [undefined], { a: [1] }, new Map([["a", [1]]]), [1]];
  const shared = internEqualParts(data);
  expect(shared).toStrictEqual(data);
  expect(shared.at(-1)).toBe(shared[4]);
});
