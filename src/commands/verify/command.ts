import { runsInCluster } from "../../model/target";
import { loadWholeProject } from "../../project/load";
import { Progress } from "../../report/progress";
import { UserError } from "../../support/errors";
import type { SelectorOptions } from "../../project/selection";
import { formatVerification, verify } from ".";
import { requireContext } from "./proxy";
import { openProject } from "../shared/open-project";
import { EXIT, type ExitStatus, tell } from "../shared/terminal";

export interface VerifyOptions extends SelectorOptions {
  readonly context: string;
  readonly namespace?: string;
}

export async function runVerify(options: VerifyOptions): Promise<ExitStatus> {
  const { context, namespace, only } = options;
  // Compiling is slow, so a mistyped context is reported first.
  await requireContext(context);
  const project = openProject(options, "evaluate");
  if (!project.instances.some(runsInCluster)) {
    throw new UserError('no selected policy has the target "gatekeeper" or "vap", so there is nothing to verify');
  }
  const isPartial = only !== undefined;
  // A linked object is built from all of its policies, including those that `--only` leaves out.
  const whole = isPartial && (project.gatekeeper.link || project.vap.link) ? loadWholeProject(options) : undefined;
  const progress = new Progress(process.stderr, Date.now, "verifying");
  const verification = await verify(project, {
    context,
    namespace,
    isPartial,
    whole,
    onProgress: progress.update,
  }).finally(() => {
    progress.clear();
  });
  const { results } = verification;
  process.stdout.write(formatVerification(verification));
  if (results.some(({ status }) => status === "failed")) return EXIT.failed;
  if (results.some(({ status }) => status === "verified")) return EXIT.ok;
  tell("error: no policy could be verified, so this run shows nothing");
  return EXIT.couldNotRun;
}
