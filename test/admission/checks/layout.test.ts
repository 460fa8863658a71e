import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { preProcessFile } from "typescript";
import { BUILT_IN_CHECK_IDS, BUILT_IN_CHECKS } from "../../../src/admission/checks";

const root = join(__dirname, "../../..");
const [admission, pages] = [join(root, "src/admission"), join(root, "docs/reference/checks")];
const sources = join(admission, "checks");
const foldersIn = (path) =>
  readdirSync(path, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));

test.each(BUILT_IN_CHECKS)("$id has its code, its tests and its page where its id says", async ({ id, load }) => {
  expect(existsSync(join(sources, id, "index.ts"))).toBe(true);
  expect(Object.values(await import(join(sources, id)))).toContain(await load());
  expect(readdirSync(join(__dirname, id))).toContainEqual(expect.stringMatching(/\.test\.ts$/));
  expect(readFileSync(join(pages, `${id}.md`), "utf8").split("\n")[0]).toBe(`# ${id}`);
});

test("every folder and page belongs to a registered check", () => {
  const ids = BUILT_IN_CHECK_IDS.toSorted();
  expect(foldersIn(sources).sort()).toEqual(ids);
  expect(foldersIn(__dirname).sort()).toEqual(ids);
  expect(readdirSync(pages).sort()).toEqual(ids.map((id) => `${id}.md`).sort());
});

test("within admission/, only the registry imports from a check's folder", () => {
  const checkAt = (path) => BUILT_IN_CHECK_IDS.find((id) => relative(sources, path).split(sep)[0] === id);
  const importsACheck = (file) =>
    preProcessFile(readFileSync(file, "utf8"), true, true).importedFiles.some(({ fileName }) => {
      const imported = checkAt(join(dirname(file), fileName));
      return imported !== undefined && imported !== checkAt(file);
    });
  const files = readdirSync(admission, { recursive: true }).filter((name) => name.endsWith(".ts"));
  expect(files.filter((name) => importsACheck(join(admission, name)))).toEqual([join("checks", "index.ts")]);
});

test("importing the registry loads no check", () => {
  jest.isolateModules(() => {
    for (const id of BUILT_IN_CHECK_IDS) {
      jest.doMock(join(sources, id), () => {
        throw new Error(`${id} was loaded`);
      });
    }
    expect(jest.requireActual(sources).BUILT_IN_CHECK_IDS).toEqual(BUILT_IN_CHECK_IDS);
  });
  for (const id of BUILT_IN_CHECK_IDS) jest.dontMock(join(sources, id));
});
