// Denies CEL that does not compile in admission policies, webhooks and device selectors. server-crd covers CRDs.
import { pathText } from "../../../kubernetes/paths";
import { compileErrors } from "../../../apiserver/cel/compilation";
import type { BuiltInCheck, CheckFinding } from "../../context";
import { EXPRESSION_FIELDS } from "./expression-fields";

export const compiledExpressions: BuiltInCheck = ({ submissions }) =>
  submissions.flatMap((submission) => {
    const { kind, operation, subject } = submission.review;
    const fields = operation === "DELETE" ? [] : (EXPRESSION_FIELDS.get(kind)?.(subject) ?? []);
    return fields.flatMap(({ path, scope, source }) =>
      compileErrors(source, scope).map((error): CheckFinding => ({
        submission,
        level: "deny",
        path,
        message: `${pathText(path)} ${error}`,
      })),
    );
  });
