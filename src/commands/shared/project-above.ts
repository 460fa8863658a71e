import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { upToRepository } from "../init/environment";
import { UserError } from "../../support/errors";
import { packageRoot } from "../../support/package-root";
import type { SelectorOptions } from "../../project/selection";
import { tell } from "./terminal";

const PROJECT_FILES: readonly string[] = ["gatewright.yaml", "gatewright.yml", "policies-src"];

/**
 * Only the current folder is read, so a run in a project's subfolder would silently leave the project's policies out.
 */
export function checkForProjectAbove({ config, policies, only }: SelectorOptions): void {
  if (config !== undefined) return;
  const filesIn = (folder: string): string[] => PROJECT_FILES.filter((name) => existsSync(join(folder, name)));
  const project = upToRepository(process.cwd()).find((folder) => filesIn(folder).length > 0);
  if (project === undefined || project === process.cwd() || project === packageRoot) return;
  const ignored = filesIn(project).filter((name) => name !== "policies-src" || policies === undefined);
  if (ignored.length === 0) return;
  const above = relative("", project);
  const names = ignored.map((name) => join(above, name)).join(" and ");
  if (only === undefined) {
    const fix = `run this in ${above}, or choose with --config and --policies, or with --only`;
    throw new UserError(`${names} would be ignored, as only the current folder is read; ${fix}`);
  }
  tell(`note: only the current folder is read, and not ${names}`);
}
