import type { BuiltInCheck } from "../deploy";
import { versionOf } from "./versions";

export { withCustomDefaults } from "./defaults";

export const customSchemas: BuiltInCheck = ({ submissions, after }) =>
  submissions.flatMap((submission) => {
    const definition = after.definitionOf(submission.review.kind);
    if (!definition || versionOf(submission.review.subject, definition)?.isServed) return [];
    return [{ submission, level: "deny", message: "its CRD does not serve this version", path: ["apiVersion"] }];
  });
