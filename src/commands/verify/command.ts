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
  const results = await verify(openProject(options, "evaluate"), { context, namespace, isPartial: only !== undefined });
  process.stdout.write(formatVerification(results));
  if (results.some(({ status }) => status === "failed")) return EXIT.failed;
  if (results.some(({ status }) => status === "verified")) return EXIT.ok;
  tell("error: no policy could be verified, so this run shows nothing");
  return EXIT.couldNotRun;
}
