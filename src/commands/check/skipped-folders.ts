import { existsSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { SkipFolder } from "../../manifests/walk";
import { RECORD } from "../build/output-folder/record";
import { DEFAULT_FOLDER } from "../../project/sources";
import { realPath } from "../../report/repository-paths";

const OUTPUT = dirname(RECORD);

/**
 * Skips fixtures and the build's copies of them: many are meant to be denied, and they would count as cluster state.
 */
export function skipProjectFolders(policies: string = DEFAULT_FOLDER): SkipFolder {
  return (folder) => {
    if (basename(folder) === "fixtures" && existsSync(join(dirname(folder), "policy.ts"))) {
      return realPath(folder).startsWith(realPath(policies) + sep) ? "a policy's fixtures" : undefined;
    }
    const isOutput = basename(folder) === OUTPUT && realPath(folder) === realPath(OUTPUT) && existsSync(RECORD);
    return isOutput ? "the build's output" : undefined;
  };
}
