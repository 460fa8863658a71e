import type { Selection } from "../../admission/selection";
import { tell } from "./terminal";

/** Prints a note if the configuration leaves some of the user's own policies off. */
export function noteUnnamed<Selected extends Selection>(selection: Selected): Selected {
  const ids = selection.unnamedIds.join(", ");
  if (ids === "") return selection;
  tell(`note: these policies of yours are off, as the configuration does not name them: ${ids}`);
  tell('  help: list them under "policies", or add "own" to "presets"');
  return selection;
}
