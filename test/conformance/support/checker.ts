import type { CheckDefinition } from "../../../src/admission/checks";
import type { Submission } from "../../../src/admission/context";
import { type CheckRequest, createChecker } from "../../../src/admission/pipeline";
import type { CheckResult } from "../../../src/model/finding";
import { loadSelection } from "../../../src/project/load-cached";

export type Check = (request: CheckRequest) => Promise<CheckResult & { submissions: readonly Submission[] }>;

/** `check` with the preset `api-server`, which also gives the objects as the last phase sees them. One call at a time. */
export async function checkerWithSubmissions(): Promise<Check> {
  let submissions: readonly Submission[] = [];
  const lastCheck: CheckDefinition = {
    ...{ id: "last", phase: "quota", stage: "quota", description: "", why: "" },
    load: () =>
      Promise.resolve((context) => {
        submissions = context.submissions;
        return [];
      }),
  };
  const selection = await loadSelection({ only: ["api-server"] });
  const checks = [...selection.checks, { check: lastCheck, enforcement: "deny" as const }];
  const checker = await createChecker({ ...selection, checks });
  return async (request) => ({ ...(await checker.check(request)), submissions });
}
