// Runs the generated ValidatingAdmissionPolicies on a real API server. With FULL=1, no test takes only a sample.
import { test } from "@jest/globals";
import { LENIENT_SERVER } from "../../src/engines/apiserver";
import { useApiServer } from "../support/api-server";
import { testWithPublicData } from "../support/public-data";
import { expectLargeObjectsAdmitted, expectLargePodsWithinCostLimits } from "./cel/cost";
import { expectAgreementOnCorpus, expectAgreementOnFixtures, expectLibraryCompiles } from "./cel/library";
import { expectPodSecurityVerdicts } from "./cel/pod-security";
import { expectGeneratedProgramsAgree } from "./cel/programs";

const apiServer = useApiServer(LENIENT_SERVER);

test("every library policy that looks up nothing but the Namespace compiles to CEL", expectLibraryCompiles);

for (const [form, settings] of Object.entries({ separate: { link: false }, linked: { link: true } })) {
  testWithPublicData(`Kubernetes' own Pod Security fixtures get their verdicts from ${form} policies`, () =>
    expectPodSecurityVerdicts(apiServer(), settings),
  );

  test(`large Pods stay within the cost limits of ${form} policies`, () =>
    expectLargePodsWithinCostLimits(apiServer(), settings));
}

test("large, valid objects are admitted", () => expectLargeObjectsAdmitted(apiServer()));

test("the CEL gives the TypeScript's findings on the policies' fixtures", () => expectAgreementOnFixtures(apiServer()));

testWithPublicData("the CEL gives the TypeScript's findings on the corpus's Pods and workloads", () =>
  expectAgreementOnCorpus(apiServer()),
);

test("the CEL of generated programs gives the TypeScript's findings", () => expectGeneratedProgramsAgree(apiServer()));
