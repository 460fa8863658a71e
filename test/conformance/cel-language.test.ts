// Runs the language tests again with their CEL on a real API server, which also type-checks it and limits its cost.
import { beforeAll, describe, jest } from "@jest/globals";
import type { ApiClient } from "../../src/toolchain/test-server";
import { serveKind } from "../fuzz/language/cel-probe";
import { useApiServer } from "../support/api-server";
import { PROFILE } from "../support/cel-profile";

const SUITES = [
  "builtins.slow",
  "expressions",
  "loops.slow",
  "inputs",
  "large-programs.slow",
  "rego-differences.slow",
  "cel/narrowing",
];

const server = useApiServer({ version: PROFILE.version });
beforeAll(() => serveKind(server(), "Sample"));

// These files have no type annotations, so they are loaded out of the type checker's sight.
jest.requireActual<{ runCelOn(server: () => ApiClient): void }>("../support/cel").runCelOn(server);
describe.each(SUITES)("%s", (suite) => {
  jest.requireActual(`../compiler/${suite}.test`);
});
