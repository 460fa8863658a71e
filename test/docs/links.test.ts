import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { packageRoot } from "../../src/support/package-root";
import { PAGES, read } from "./pages";

const REPOSITORY_PATH = /^(\.ci|bundles|docs|examples|generated|policies-src|scripts|src|test)\/\S*$/;

/** A path with a placeholder or a glob is checked up to the last folder before it. */
const FROM_PLACEHOLDER = /[^/]*([<*{…]|\b(ID|NAME|SUITE|THEME)\b).*/;

/** gatewright creates these in a user's project, so they are not in this repository. */
const USERS_PATHS = ["policies-src/memory-ceiling/", "policies-src/types/"];

const exists = (path) => existsSync(join(packageRoot, path));
const proseOf = (page) => read(page).replace(/^( *)```[^]*?^\1```/gm, "");
const captured = (markdown, pattern) => [...markdown.matchAll(pattern)].map(([, first]) => first);

/** The anchors that GitHub gives to a page's headings. A repeated heading gets a number. */
function anchorsOf(page) {
  const slugs = captured(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .replace(/\]\(.*?\)/g, "")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, index) => {
    const repeats = slugs.slice(0, index).filter((earlier) => earlier === slug).length;
    return repeats === 0 ? slug : `${slug}-${repeats}`;
  });
}

function linkedFile(page, link) {
  const [path] = link.split("#");
  return path === "" ? page : join(dirname(page), decodeURI(path));
}

function linksOf(page) {
  const withoutCode = proseOf(page).replace(/(`+)[^]*?\1/g, "");
  return captured(withoutCode, /\]\(([^)\s]+)\)/g).filter((link) => !/^[a-z]+:/.test(link));
}

test.each(PAGES)("every relative link and anchor in %s resolves", (page) => {
  const broken = linksOf(page).filter((link) => {
    const [file, anchor] = [linkedFile(page, link), link.split("#")[1]];
    return !exists(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test.each(PAGES)("every repository path in %s exists", (page) => {
  const paths = captured(proseOf(page), /`([^`]+)`/g).filter((code) => REPOSITORY_PATH.test(code));
  const missing = paths.map((path) => path.replace(FROM_PLACEHOLDER, "")).filter((path) => !exists(path));
  expect(missing.filter((path) => !USERS_PATHS.includes(path))).toEqual([]);
});

test("every page is linked from the index or, for a built-in check, from its stage", () => {
  const indexes = ["README.md", "docs/README.md", "docs/guide/check.md"];
  const linked = indexes.flatMap((page) => linksOf(page).map((link) => linkedFile(page, link)));
  expect(PAGES.filter((page) => page !== "README.md" && !linked.includes(page))).toEqual([]);
});
