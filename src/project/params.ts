import type { PolicyOutline } from "../compiler/policy";
import { placeOf } from "../compiler/span";
import { UserError } from "../errors";
import type { Json } from "../json";
import { reasonOf } from "../toolchain/failure";
import { schemaProblems } from "./schema-problems";
import type { Problem } from "./settings-file";

/** What is wrong with `params` as overrides of the policy's defaults. */
export function paramsProblems(policy: PolicyOutline, params: Json): Problem[] {
  try {
    return schemaProblems(policy.paramsSchema, params, `the params of ${policy.id}`, "parameter");
  } catch (error) {
    // Doc tags such as @pattern go into the schema as they are written.
    throw new UserError(`${placeOf(policy.span)}: a doc tag on a parameter is not valid: ${reasonOf(error)}`);
  }
}
