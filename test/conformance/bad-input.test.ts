// Gives broken, huge and adversarial input to the packaged command line, and to the real programs beside it.
import { describe, test } from "@jest/globals";
import { useApiServer } from "../support/api-server";
import { expectKubectlReadsAlike } from "./bad-input/kubectl-reading";
import { expectNoSlowPatterns } from "./bad-input/patterns";
import { expectServerReadsQuantitiesAlike } from "./bad-input/quantities";
import { CAPS, CASES, expectHandled } from "./bad-input/refusals";
import { expectStringsUnchanged } from "./bad-input/strings";

describe(`within ${CAPS.heapMebibytes} MiB of heap and ${CAPS.seconds} s`, () => {
  test.each(CASES)("$command exits with $status", expectHandled);
});

test("each regular expression of the library and the SDK stays fast on long strings", expectNoSlowPatterns);

test("strings with special characters reach opa, the API server and the built YAML unchanged", expectStringsUnchanged);

describe("on generated input", () => {
  const apiServer = useApiServer();
  test("YAML that both we and kubectl accept has the same value", () => expectKubectlReadsAlike(apiServer()));
  test("the SDK reads quantities as the server does", () => expectServerReadsQuantitiesAlike(apiServer()));
});
