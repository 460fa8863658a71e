import { BUILT_IN_CHECK_IDS } from "../../src/admission/checks";
import { gatekeeperEvaluators } from "../../src/engines/gatekeeper";
import { formatParity, parityOnFixtures } from "../../src/commands/parity";
import { referenceEvaluator } from "../../src/engines/parity/evaluators";
import { loadReference } from "../../src/engines/reference";
import { scenariosOf } from "../../src/project/sources/fixtures";
import { gapsOf } from "../../src/commands/test/gaps";
import { paramsDiagnostics } from "../../src/project/config/params";
import { libraryPresets } from "../../src/project/selection/presets";
import { libraryFiles } from "../../src/project/sources";
import { program } from "../support/programs";
import { wholeLibrary } from "../support/whole-library";

const ids = [...libraryFiles().keys()].sort();
let instances;

beforeAll(() => {
  ({ instances } = wholeLibrary());
});

test("each policy's folder is named by its id, and the presets name only those", () => {
  expect(instances.map(({ policy }) => policy.id)).toEqual(ids);
  const named = [...libraryPresets().values()].flat().map(({ id }) => id);
  expect([...ids, ...BUILT_IN_CHECK_IDS]).toEqual(expect.arrayContaining(named));
});

// CI runs the same fixtures on the other engines, with `gatewright parity --only all`.
test("the TypeScript, and each template with the capabilities of OPA 1.3, give what every fixture expects", async () => {
  const engineSet = {
    mainEvaluators: async (batch) => [referenceEvaluator(await loadReference(batch))],
    gatekeeperEvaluators: (all) => gatekeeperEvaluators(all, program("opa")),
    missing: [],
  };
  const report = formatParity(await parityOnFixtures(engineSet, instances, { cel: false }));
  expect(report).toMatch(
    /^Engines: +typescript, gatekeeper\nDid not run: gator .*\nDid not run: apiserver .*\nDocuments: .*\n.*\nMismatches: +0\n$/,
  );
}, 300_000);

test.each(ids)(
  "%s has allowed and denied fixtures, defaults that fit its schema, and all that its page needs",
  async (id) => {
    const { policy } = instances.find((instance) => instance.policy.id === id);
    const isDenied = scenariosOf(policy).flatMap(({ cases }) => cases.map(({ expected }) => expected.length > 0));
    expect(new Set(isDenied)).toEqual(new Set([true, false]));
    expect(paramsDiagnostics(policy, policy.defaults)).toEqual([]);
    expect(await gapsOf(policy)).toEqual([]);
  },
);
