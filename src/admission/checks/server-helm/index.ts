// Helm's own reasons to refuse an install or an upgrade.
import { noteText } from "../../../manifests/notes";
import type { AdmissionContext, CheckFinding } from "../../context";
import { type HelmCommand, helmCommandsOf } from "../../context/helm-steps";
import { crdFindings } from "./crds";
import { existenceFindings } from "./existing-objects";
import { generatedNameFindings } from "./generated-names";
import { ownershipFindings } from "./ownership";
import { releaseFindings } from "./release";

export function helmRules(context: AdmissionContext): CheckFinding[] {
  return helmCommandsOf(context).flatMap((command) =>
    [releaseFindings, ownershipFindings, existenceFindings, generatedNameFindings, crdFindings, lookupFindings].flatMap(
      (rule) => rule(command, context),
    ),
  );
}

/** Each is reported for an object of its template, or else for the chart's first. */
function lookupFindings({ helm: { unanswered = [] }, submissions, unsent }: HelmCommand): CheckFinding[] {
  return unanswered.flatMap((note): CheckFinding[] => {
    const own = submissions.find(({ manifest }) => manifest.source.name === note.file);
    const submission = own ?? submissions[0] ?? unsent[0];
    const about = own ? { message: note.reason, position: note.position } : { message: noteText(note) };
    return submission ? [{ submission, level: "unchecked", path: [], ...about }] : [];
  });
}
