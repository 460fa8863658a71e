// The CEL of admission policies, webhooks and device selectors. That of a CRD is judged with its schema, in custom/.
import { pathText } from "../../../kubernetes/paths";
import { compileFaults } from "../../../apiserver/cel/compilation";
import type { BuiltInCheck, CheckFinding } from "../../context";
import { SITES } from "./expression-fields";

export const compiledExpressions: BuiltInCheck = ({ submissions }) =>
  submissions.flatMap((submission) => {
    const { kind, operation, subject } = submission.review;
    const sites = operation === "DELETE" ? [] : (SITES.get(kind)?.(subject) ?? []);
    return sites.flatMap(({ path, scope, source }) =>
      compileFaults(source, scope).map((fault): CheckFinding => ({
        submission,
        level: "deny",
        path,
        message: `${pathText(path)} ${fault}`,
      })),
    );
  });
