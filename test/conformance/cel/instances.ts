import type { PolicyInstance } from "../../../src/model/policy";
import { loadProject } from "../../../src/project/load";
import { Selector } from "../../../src/project/selection";

const { published } = loadProject({ only: ["all"] }, "evaluate");

/** The instances of these presets or policies. The library is compiled only once. */
export function select(...only: string[]): readonly PolicyInstance[] {
  return new Selector({ only }).select(published, []).instances;
}
