import { definitions } from "../../../../src/admission/checks/server-crd";
import { builtInSchemas } from "../../../../src/admission/checks/server-schema";
import { checkFindings } from "../../../support/built-in-checks";
import { DEFINITION_CASES } from "./cases";
import { malformedInputs, WRONG_VALUES } from "../server-custom-schema/definitions";
import { disagreements } from "../server-custom-schema/disagreements";

test("together with server-schema, it gives the server's verdicts on CRDs", () => {
  const both = (context) => [...definitions(context), ...builtInSchemas(context)];
  expect(disagreements(DEFINITION_CASES, both, [])).toEqual([]);
});

test.each(WRONG_VALUES)("a CRD with %j for any keyword throws nothing", (junk) => {
  for (const input of malformedInputs(junk)) expect(() => checkFindings(definitions, input)).not.toThrow();
});
