import type { PolicyOutline } from "../../model/policy";
import { spanLocation } from "../../model/span";
import { reasonOf, UserError } from "../../support/errors";
import type { Json } from "../../support/json";
import { schemaDiagnostics } from "./schema-validation";
import type { ConfigDiagnostic } from "./settings-file";

/** Validates `params` as overrides of the policy's defaults. */
export function paramsDiagnostics(policy: PolicyOutline, params: Json): ConfigDiagnostic[] {
  try {
    return schemaDiagnostics(policy.paramsSchema, params, `the params of ${policy.id}`, "parameter");
  } catch (error) {
    // Doc tags such as @pattern go into the schema as they are written.
    throw new UserError(`${spanLocation(policy.span)}: a doc tag on a parameter is not valid: ${reasonOf(error)}`);
  }
}
