import { loadProject, type Project, type ProjectOptions, type Purpose } from "../project/load";
import { tell } from "./terminal";

export function openProject(options: ProjectOptions, purpose: Purpose): Project {
  const project = loadProject(options, purpose);
  if (project.unnamedIds.length > 0) {
    tell(
      `note: these policies of yours are off, as the configuration does not name them: ${project.unnamedIds.join(", ")}`,
    );
  }
  return project;
}
