// Reports duplicate keys. The parsed object no longer shows them, so the YAML reader records them in the manifest.
import { pathText } from "../../../kubernetes/paths";
import type { DuplicateKey } from "../../../manifests";
import type { BuiltInCheck, CheckFinding } from "../../context";

export const duplicateKeys: BuiltInCheck = ({ submissions }) =>
  submissions.flatMap((submission) => {
    const { manifest, review } = submission;
    const findingsFor = (level: CheckFinding["level"], keys: readonly DuplicateKey[], text: string): CheckFinding[] =>
      keys.map(({ path: written, position }) => {
        const isInSubject = review.subjectPath.every((step, at) => written[at] === step);
        const path = isInSubject ? written.slice(review.subjectPath.length) : [];
        return { submission, level, path, position, message: `${pathText(path.length > 0 ? path : written)} ${text}` };
      });
    return [
      ...findingsFor(
        "deny",
        manifest.duplicates,
        "is written more than once, and the last value is the one checked: kustomize and the server's strict " +
          "validation refuse this, while kubectl and Helm silently drop the earlier value; keep only one",
      ),
      ...findingsFor(
        "warn",
        manifest.overwrittenByMerge ?? [],
        'is overwritten by the "<<" after it: kubectl sends the merged value, which is the one checked, while ' +
          'kustomize keeps the written one; put "<<" first in the mapping',
      ),
    ];
  });
