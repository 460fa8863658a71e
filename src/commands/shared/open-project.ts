import { loadProject, type Project, type ProjectOptions, type Purpose } from "../../project/load";
import { noteUnnamed } from "./unnamed";

export function openProject(options: ProjectOptions, purpose: Purpose): Project {
  return noteUnnamed(loadProject(options, purpose));
}
