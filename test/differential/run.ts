import { createChecker } from "../../src/admission/pipeline";
import type { CheckResult } from "../../src/model/finding";
import { loadSelection } from "../../src/project/load-cached";
import { UserError } from "../../src/support/errors";
import { withApiServer } from "../../src/toolchain/test-server";
import { mutantsOf, unchanged } from "./mutants";
import { ask, inParallel } from "./server";
import type { Denial, Trial } from "./trial";
import { manifestSetOf, prepareWorld } from "./world";

export interface Plan {
  readonly seed: number;
  readonly mutants: number;
  /** Only seeds of this kind are mutated. */
  readonly kind?: string;
  /** A folder of more seeds. Those that the server refuses are left out. */
  readonly corpus?: string;
}

/** `check` is given every class that the server has, as it would be by --context. */
const LISTED = new Set(["scheduling.k8s.io/PriorityClass", "node.k8s.io/RuntimeClass"]);

/** The trials of the seeds themselves, then of their mutants. */
export async function runDifferential(plan: Plan): Promise<Trial[]> {
  const checker = await createChecker(await loadSelection({ only: ["api-server"] }));
  return withApiServer(async (server) => {
    const { seeds, cluster } = await prepareWorld(server, plan.corpus);
    const chosen = seeds.filter(({ kind }) => kind === (plan.kind ?? kind));
    if (chosen.length === 0) throw new UserError(`no seed is of the kind ${plan.kind ?? ""}`);
    const donors = seeds.filter(({ isFromCorpus }) => !isFromCorpus);

    const mutants = [...chosen.map(unchanged), ...mutantsOf(chosen, donors, plan.mutants, plan.seed)];
    return inParallel(mutants, async (mutant) => {
      const answer = await ask(server, mutant.document);
      const result = await checker
        .check({ input: manifestSetOf("mutant", mutant.document), cluster, listed: LISTED })
        .catch((cause: unknown) => {
          throw new Error(`check crashed on ${JSON.stringify(mutant.document)}`, { cause });
        });
      return { mutant, ...answer, denials: denialsIn(result) };
    });
  });
}

/** The server is asked about a create, so it has no say on what an update of a stored object may change. */
function denialsIn({ findings, errors }: CheckResult): Denial[] {
  return [
    ...findings
      .filter(({ enforcement, policy }) => enforcement === "deny" && policy !== "server-immutable")
      .map(({ policy, message }) => ({ policy, message })),
    ...errors.map(({ reason }) => ({ policy: "(input)", message: reason })),
  ];
}
