// Random ValidatingAdmissionPolicies and bindings, evaluated by `check` and by a real API server.
import { setTimeout } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { admissionPolicies } from "../../src/admission/checks/server-admission-policies";
import { admissionContextOf } from "../../src/admission/context/submissions";
import { Random } from "../../src/commands/parity/fuzz/random";
import { stringAt } from "../../src/support/json";
import { withApiServer } from "../../src/toolchain/test-server";
import { inParallel } from "../support/api-server";
import { printFigures } from "../support/figures";
import { integerSetting } from "../support/settings";
import { NAMESPACES, PARAMS, PolicyGenerator } from "./admission-policies/generator";
import { ALLOWED, expectSameVerdicts, manifestsOf } from "./support/generated-cases";

const POLICIES = 125;
const REQUESTS_FOR_EACH = 19;
/** The server takes up to a second to learn of a new policy. */
const SETTLING_IN_MILLISECONDS = 3000;
const USER = { name: "system:serviceaccount:gold:deployer", groups: ["system:masters"] };

/** An error is worded differently here, so only the text of a violation is compared. */
const kindOf = (text: string): string =>
  /resulted in error|failed to configure|` fails, as |paramRef/.test(text) ? "an error" : text;
const summary = (denial: string | undefined, warnings: readonly string[]): string =>
  denial === undefined
    ? warnings.length > 0
      ? `warned: ${[...new Set(warnings)].sort().join()}`
      : ALLOWED
    : `denied: ${denial}`;

test("server-admission-policies gives the server's verdicts and messages", () =>
  withApiServer(async (server) => {
    const generator = new PolicyGenerator(new Random(integerSetting("SEED", 0) ?? 1, "admission policies"));
    const policies = Array.from({ length: POLICIES }, (_, index) => generator.policy(`case-${index}`));
    for (const object of [...NAMESPACES, ...PARAMS, ...policies.flat()]) await server.create(object);
    await setTimeout(SETTLING_IN_MILLISECONDS);

    const cases = policies.flatMap((policy, index) => {
      const state = manifestsOf([...NAMESPACES, ...PARAMS, ...policy]);
      return Array.from({ length: REQUESTS_FOR_EACH }, () => ({
        policy,
        state,
        object: generator.object(`case-${index}`),
      }));
    });
    const pairs = await inParallel(cases, async ({ policy, state, object }) => {
      const found = admissionPolicies(admissionContextOf(manifestsOf([object]), state, USER));
      if (found.some(({ level }) => level === "unchecked")) return [];
      const textsOf = (wanted: string): string[] =>
        found
          .filter(({ level }) => level === wanted)
          .map(({ message }) => kindOf(message.replace(/^.*? this \w+: /, "")));
      const { accepted, message, warnings } = await server.dryRun(object, { as: USER.name, groups: USER.groups });
      const denial = accepted ? undefined : kindOf(message.replace(/^.*? denied request: /s, ""));
      const ofPolicy = warnings.filter((text) => text.includes("ValidatingAdmissionPolicy"));
      // The server names only one of several denials.
      const denials = textsOf("deny");
      return {
        topic: stringAt(object, "kind") ?? "",
        server: summary(
          denial,
          ofPolicy.map((text) => kindOf(text.replace(/^.*? with binding '[^']*': /s, ""))),
        ),
        ours: summary(denial !== undefined && denials.includes(denial) ? denial : denials[0], textsOf("warn")),
        input: JSON.stringify({ object, policy }),
      };
    });
    const decided = pairs.flat();
    printFigures(`${decided.length} of ${cases.length} requests were decided offline`);
    expectSameVerdicts(decided);
    expect(decided.length).toBeGreaterThanOrEqual(2000);
  }));
