// The golden programs: each folder of fixtures/ has a policy, its manifests and findings, and the code that it compiles to.
import { readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { PolicyInstance } from "../../src/model/policy";
import { type CompiledFiles, compileFiles } from "../../src/project/sources/compile";
import { packageRoot } from "../../src/support/package-root";
import { conftestModules } from "../../src/targets/conftest";

const ROOT = realpathSync(join(packageRoot, "test", "golden", "fixtures"));

export const GOLDEN_IDS: readonly string[] = readdirSync(ROOT);

export const folderOf = (id: string): string => join(ROOT, id);

export function compileGolden(): CompiledFiles {
  return compileFiles(
    GOLDEN_IDS.map((id) => join(folderOf(id), "policy.ts")),
    [ROOT],
  );
}

/** The instance's own module, as conftest gets it when no other policy shares its helpers. */
export function regoOf(instance: PolicyInstance): string {
  const own = [...conftestModules([instance])].find(([path]) => path.startsWith("gatewright/policy/"));
  if (!own) throw new Error(`${instance.policy.id} has no module`);
  return own[1];
}
