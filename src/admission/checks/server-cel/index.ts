// Denies CEL that does not compile in admission policies, webhooks and device selectors. server-crd covers CRDs.
import { expressionErrors } from "../../../apiserver/cel/expression-fields";
import type { BuiltInCheck } from "../../context";
import { fieldErrorFindings } from "../../findings/field-errors";

export const compiledExpressions: BuiltInCheck = (context) =>
  fieldErrorFindings(context, ({ review: { kind, subject }, existing }) =>
    expressionErrors(kind, subject, existing, context.profile),
  );
