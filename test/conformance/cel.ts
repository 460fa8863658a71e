import { type ApiServer, withApiServer } from "../../src/toolchain/test-server";
import type { PolicyInstance } from "../../src/model/policy";
import { LENIENT_SERVER } from "../../src/engines/apiserver";
import { loadProject } from "../../src/project/load";
import { Selector } from "../../src/project/selection";
import { costOfLargePods, largeValidObjects } from "./cel-cost";
import { libraryOnServer } from "./cel-library";
import { podSecurityOnServer } from "./cel-pod-security";
import { generatedPrograms } from "./cel-programs";
import type { Outcome, Suite } from "./suite";

/** What the parts of this suite share. */
export interface Bench {
  readonly folder: string;
  readonly server: ApiServer;
  readonly isFull: boolean;
  /** The instances of these presets. */
  readonly select: (...presets: string[]) => readonly PolicyInstance[];
}

/** The generated ValidatingAdmissionPolicies on a real server. With FULL=1, no part takes a sample. */
export const cel: Suite = (folder) => {
  const { published } = loadProject({ only: ["all"] }, "judge");
  const select: Bench["select"] = (...only) => new Selector({ only }).select(published, []).instances;
  return withApiServer(async (server) => {
    const outcomes: Outcome[] = [];
    for (const part of [podSecurityOnServer, costOfLargePods, largeValidObjects, libraryOnServer, generatedPrograms]) {
      outcomes.push(await part({ folder, server, select, isFull: process.env.FULL === "1" }));
    }
    return { report: outcomes.flatMap(({ report }) => report), failures: outcomes.flatMap(({ failures }) => failures) };
  }, LENIENT_SERVER);
};
