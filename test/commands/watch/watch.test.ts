import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { changesOf } from "../../../src/commands/watch/changes";
import { WatchedPaths } from "../../../src/commands/watch/watched-paths";
import { folderWith } from "../../support/folders";

test("each relevant change starts an iteration, and nothing else does", async () => {
  const folder = folderWith({
    "rules/a/policy.ts": 'import type { T } from "../../lib/types"; export default {{',
    "rules/a/fixtures/denied.yaml": "",
    "lib/types.ts": 'export * from "../later/on/more.js";',
  });
  const at = (path) => join(folder, path);
  function write(path, text = "// changed") {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text);
  }
  const stop = new AbortController();
  const findPaths = () => new WatchedPaths({ config: at("g.yaml"), policies: at("rules") }, [at("rules/generated")]);
  const changes = changesOf(findPaths, stop.signal);
  const seen = new Set();
  // A slow machine may spread one step's events over several iterations.
  async function expectRoundFor(path) {
    for (let paths = []; !paths.includes(path); paths.forEach((one) => seen.add(one))) {
      paths = (await changes.next()).value.map((one) => relative(folder, one));
    }
  }

  try {
    expect((await changes.next()).value).toEqual([]);
    const noise = ["rules/generated/fixtures/x.yaml", "rules/a/.policy.ts.swp", "rules/a/policy.ts~", "lib/unused.ts"];
    for (const path of noise) write(path);
    for (const path of ["g.yaml", "later/on/more.ts", "rules/b/policy.ts", "rules/a/fixtures/denied.yaml"]) {
      write(path);
      await expectRoundFor(path);
    }
    for (const text of ["// saved", "// saved again"]) {
      write("lib/draft", text);
      renameSync(at("lib/draft"), at("lib/types.ts"));
      await expectRoundFor("lib/types.ts");
    }
    rmSync(at("rules/b"), { recursive: true });
    await expectRoundFor("rules/b/policy.ts");
    expect(noise.filter((path) => seen.has(path))).toEqual([]);

    const last = changes.next();
    stop.abort();
    expect((await last).done).toBe(true);
  } finally {
    stop.abort();
    await changes.return();
  }
});
