import { join } from "node:path";
import { loadProject, type Project } from "../../src/project/load";

/** This repository's own configuration would keep the API server's rules out of the cluster targets. */
export function wholeLibrary(): Project {
  return loadProject({ config: join(__dirname, "whole-library.yaml") }, "evaluate");
}
