// Tests `verify`, the canary and the examples on a real API server that is upgraded to linked policies. They run in order.
import { test } from "@jest/globals";
import { useApiServer } from "../support/api-server";
import { folderWith } from "../support/folders";
import { expectCanaryPasses } from "./operations/canary";
import { expectResetsPredicted } from "./operations/creation";
import { DeployedProject } from "./operations/deployed-project";
import { expectFixedExamplesApply } from "./operations/examples";
import { expectLinkedPoliciesVerified, expectMissingMemberFails, expectStaleObjectsNamed } from "./operations/upgrade";

const folder = folderWith({});
const apiServer = useApiServer();

test.each([
  ["verify's prediction resets what the server resets on create", expectResetsPredicted],
  ["each example's fixed/ folder applies the first time", expectFixedExamplesApply],
  ["verify names the objects that version 1 left, as kubectl deletes them", expectStaleObjectsNamed],
  ["verify attributes linked denials and warnings, also under --only", expectLinkedPoliciesVerified],
  ["the canary recognises a linked denial", expectCanaryPasses],
  ["verify fails a policy that the installed object does not link yet", expectMissingMemberFails],
])("%s", (_, step) => step(new DeployedProject(apiServer(), folder)));
