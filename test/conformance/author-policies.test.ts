import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { expect } from "@jest/globals";
import { requireEngines } from "../../src/commands/parity";
import { compareOnFixtures } from "../../src/engines/parity/comparisons";
import type { Diagnostic } from "../../src/model/diagnostic";
import { spanLocation } from "../../src/model/span";
import { compileFiles } from "../../src/project/sources/compile";
import { withTemporaryFolder } from "../../src/support/temporary-folder";
import { scenarioOf } from "../support/author-scenario";
import { printFigures } from "../support/figures";
import { publicData, testWithPublicData } from "../support/public-data";
import { REWRITES, rewritten } from "./author-policies/rewrites";
import { expectParity } from "./support/parity";

const MIN_COMPILED = 21;

// These policies were written with no knowledge of the compiler. Each may be refused, but none may give a wrong result.
testWithPublicData(
  "each policy gives the findings of plain Node, as written or after the advised rewrite",
  async () => {
    // Diagnostics name a file by its real path.
    const root = realpathSync(join(publicData, "author-policies"));
    const ids = readdirSync(root).filter((id) => existsSync(join(root, id, "policy.ts")));
    const files = ids.map((id) => join(root, id, "policy.ts"));
    const { policies, diagnostics } = compileFiles(files, [root]);

    const errors = diagnostics.filter(({ severity }) => severity === "error");
    const errorsOf = (id: string): Diagnostic[] =>
      errors.filter(({ span }) => resolve(span.file).startsWith(join(root, id) + sep));
    const compiled = policies.filter(({ id }) => errorsOf(id).length === 0);
    const refused = ids.filter((id) => !compiled.some((policy) => policy.id === id));

    const engines = await requireEngines(console.error);
    const advised = refused.filter((id) => errorsOf(id).every(({ code }) => code === REWRITES[id]?.code));
    const { fixed, comparisons } = await withTemporaryFolder(rewrittenFiles(root, advised), async (scratch) => {
      const { policies: fixed } = compileFiles(
        advised.map((id) => join(scratch, id, "policy.ts")),
        [scratch],
      );
      const scenarios = [...compiled, ...fixed].map((policy) => scenarioOf(policy, join(root, policy.id)));
      return { fixed: fixed.map(({ id }) => id), comparisons: await compareOnFixtures(engines, scenarios) };
    });
    printFigures(
      `Compiled:    ${compiled.length} of ${ids.length}`,
      ...refused.map((id) => `Refused:     ${id}${fixed.includes(id) ? ", and run as rewritten" : ""}`),
      ...errors.map(({ span, code, message }) => `  ${spanLocation(span)}: [${code}] ${message}`),
    );
    expectParity({
      comparisons,
      policies: compiled.length + fixed.length,
      missingEngines: engines.missing,
      withoutFixtures: [],
      skipped: [],
    });
    expect(compiled.length).toBeGreaterThanOrEqual(MIN_COMPILED);
    // A refused policy has an error in its own files, and a rewrite that compiles.
    expect(refused.filter((id) => errorsOf(id).length === 0)).toEqual([]);
    expect(refused.filter((id) => !fixed.includes(id))).toEqual([]);
  },
);

function rewrittenFiles(root: string, ids: readonly string[]): [string, string][] {
  return ids.flatMap((id) =>
    readdirSync(join(root, id))
      .filter((file) => file.endsWith(".ts"))
      .map((file): [string, string] => {
        const [text, rewrite] = [readFileSync(join(root, id, file), "utf8"), REWRITES[id]];
        return [`${id}/${file}`, rewrite?.file === file ? rewritten(text, rewrite) : text];
      }),
  );
}
