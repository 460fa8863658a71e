// Denies a CustomResourceDefinition that the server's validation would refuse.
import { definitionErrors } from "../../../apiserver/crd/definition";
import type { BuiltInCheck } from "../../context";
import { fieldErrorFindings } from "../../findings/field-errors";

const CRD = "apiextensions.k8s.io/CustomResourceDefinition";

export const definitions: BuiltInCheck = (context) =>
  fieldErrorFindings(context, ({ review: { kind, subject }, existing }) =>
    kind === CRD && subject.apiVersion === "apiextensions.k8s.io/v1"
      ? definitionErrors(subject, existing, context.profile)
      : [],
  );
