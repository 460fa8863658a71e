// Gathers what a policy's page needs besides the policy: its presets, its theme, and an example from its fixtures.
import { readFileSync } from "node:fs";
import { join, normalize } from "node:path";
import type { Scenario } from "../../model/fixture";
import type { OutputCache } from "../../model/output-cache";
import type { CompiledPolicy } from "../../model/policy";
import { libraryPresets } from "../../project/selection/presets";
import { libraryFiles, libraryRoot, themeOf } from "../../project/sources";
import type { Membership, Page, Theme } from "../../targets/docs";
import { examplesOf } from "./examples";

/** If fixtures are broken, the page has no example and `warn` is called. The policy is still built. */
export async function pagesOf(
  policies: readonly CompiledPolicy[],
  scenariosOf: (policy: CompiledPolicy) => Scenario[],
  warn: (line: string) => void,
  cache?: OutputCache,
): Promise<Page[]> {
  const examples = await examplesOf(policies, scenariosOf, warn, cache);
  const entries = [...libraryPresets()].flatMap(([preset, members]) => members.map((entry) => ({ preset, ...entry })));
  return policies.map((policy) => {
    const presets = entries
      .filter(({ id }) => id === policy.id)
      .map(({ preset, enforcement = policy.enforcement, params = {} }): Membership => ({
        preset,
        enforcement,
        params,
      }));
    return { policy, presets, example: examples.get(policy)?.example, theme: libraryTheme(policy) };
  });
}

/** Compares files and not ids, because a user's own policy may have the id of a library policy. */
function libraryTheme({ id, span }: CompiledPolicy): Theme | undefined {
  const name = themeOf(id);
  if (name === undefined || libraryFiles().get(id) !== normalize(span.file)) return undefined;
  return { name, readme: readFileSync(join(libraryRoot, name, "README.md"), "utf8") };
}
