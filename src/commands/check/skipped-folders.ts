import { existsSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { SkipFolder } from "../../manifests/walk";
import { FILE_LIST } from "../build/output-folder/file-list";
import { DEFAULT_FOLDER } from "../../project/sources";
import { realPath } from "../../report/repository-paths";

const OUTPUT = dirname(FILE_LIST);

/**
 * Skips fixtures and the build's copies of them: many are meant to be denied, and they would count as cluster state.
 */
export function skipProjectFolders(policies: string = DEFAULT_FOLDER): SkipFolder {
  return (folder) => {
    if (basename(folder) === "fixtures" && existsSync(join(dirname(folder), "policy.ts"))) {
      return realPath(folder).startsWith(realPath(policies) + sep) ? "a policy's fixtures" : undefined;
    }
    const isOutput = basename(folder) === OUTPUT && realPath(folder) === realPath(OUTPUT) && existsSync(FILE_LIST);
    return isOutput ? "the build's output" : undefined;
  };
}
