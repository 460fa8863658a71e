import type { FieldError } from "../../apiserver/field-error";
import type { AdmissionContext, CheckFinding, Submission } from "../context";

/** Reports each submission's field errors as findings. The server does not validate a DELETE, so that is skipped. */
export function fieldErrorFindings(
  { submissions }: AdmissionContext,
  errorsOf: (submission: Submission) => FieldError[],
): CheckFinding[] {
  return submissions
    .filter(({ review }) => review.operation !== "DELETE")
    .flatMap((submission) =>
      errorsOf(submission).map(({ level = "deny", message, path, help, cause }) => ({
        submission,
        level,
        message,
        path,
        help,
        cause,
      })),
    );
}
