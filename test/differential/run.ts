import { createChecker } from "../../src/admission/pipeline";
import type { ServerProfile } from "../../src/kubernetes/profiles";
import type { CheckResult } from "../../src/model/finding";
import { loadSelection } from "../../src/project/load-cached";
import { UserError } from "../../src/support/errors";
import { installApiServer, withApiServer } from "../../src/toolchain/test-server";
import { mutantsOf, unchanged } from "./mutants";
import type { Denial, MutantVerdicts } from "./score";
import { LISTED, manifestSetOf, setUp } from "./setup";
import { inParallel } from "../support/api-server";
import { dryRunWithPod } from "./server";

export interface RunOptions {
  readonly profile: ServerProfile;
  readonly seed: number;
  readonly mutants: number;
  /** Only seeds of this kind are mutated. */
  readonly kind?: string;
  /** A folder of more seeds. Those that the server refuses are left out. */
  readonly corpus?: string;
}

/** The verdicts on the seeds themselves, then on their mutants. */
export async function runDifferential(options: RunOptions): Promise<MutantVerdicts[]> {
  const { profile } = options;
  const { version } = profile;
  await installApiServer(version, console.error);
  const checker = await createChecker(await loadSelection({ only: ["api-server"], kubeVersion: version }));
  return withApiServer(
    async (server) => {
      const { seeds, refused, cluster } = await setUp(server, profile, options.corpus);
      const chosen = seeds.filter(({ kind }) => kind === (options.kind ?? kind));
      if (chosen.length === 0) throw new UserError(`no seed is of the kind ${options.kind ?? ""}`);
      const donors = seeds.filter(({ isFromCorpus }) => !isFromCorpus);

      const mutants = [
        ...[...chosen, ...refused].map(unchanged),
        ...mutantsOf(chosen, donors, options.mutants, options.seed),
      ];
      return inParallel(mutants, async (mutant) => {
        const serverVerdict = await dryRunWithPod(server, mutant.document);
        const result = await checker
          .check({ input: manifestSetOf("mutant", mutant.document), cluster, listed: LISTED, profile })
          .catch((cause: unknown) => {
            throw new Error(`check crashed on ${JSON.stringify(mutant.document)}`, { cause });
          });
        return { mutant, ...serverVerdict, denials: denialsIn(result) };
      });
    },
    { version },
  );
}

/** The server is asked about a create, so the findings about immutable fields of a stored object do not apply. */
function denialsIn({ findings, errors }: CheckResult): Denial[] {
  return [
    ...findings
      .filter(({ enforcement, policy }) => enforcement === "deny" && policy !== "server-immutable")
      .map(({ policy, message }) => ({ policy, message })),
    ...errors.map(({ reason }) => ({ policy: "(input)", message: reason })),
  ];
}
