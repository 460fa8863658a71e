import { parse } from "yaml";
import { PRESETS } from "../../policies-src/presets";
import { SERVER_CHECK_IDS } from "../../src/admission/server-checks";
import { findLineup, formatParity, parityOnFixtures } from "../../src/engines/parity";
import { compareCodePoints } from "../../src/json";
import { scenariosOf } from "../../src/project/fixtures";
import { placeOfManifest } from "../../src/project/inputs";
import { loadProject } from "../../src/project/load";
import { paramsProblems } from "../../src/project/params";
import { entriesOf } from "../../src/project/presets";
import { libraryFiles } from "../../src/project/sources";
import { gatekeeperFiles } from "../../src/targets/gatekeeper";
import { isMatched, reviewsOf, violations } from "./gatekeeper-template";

const ids = [...libraryFiles().keys()].sort();
let instances;

beforeAll(() => {
  ({ instances } = loadProject({ only: ["all"] }, "judge"));
});

test("each policy's folder is named by its id, and the presets name only those", () => {
  expect(instances.map(({ policy }) => policy.id)).toEqual(ids);
  const named = Object.values(PRESETS).flatMap((preset) => entriesOf(preset).map(({ id }) => id));
  expect([...ids, ...SERVER_CHECK_IDS]).toEqual(expect.arrayContaining(named));
});

test("all four engines give what the fixtures expect", async () => {
  const report = formatParity(await parityOnFixtures(await findLineup(console.error), instances));
  expect(report).toMatch(/^Engines: +typescript, wasm, opa, conftest\n.*Mismatches: +0\n$/s);
});

describe.each(ids)("%s", (id) => {
  let instance, scenarios;

  beforeAll(() => {
    instance = instances.find(({ policy }) => policy.id === id);
    scenarios = scenariosOf(instance.policy);
  });

  test("has allowed and denied fixtures, and defaults that fit its schema", () => {
    const isDenied = scenarios.flatMap(({ cases }) => cases.map(({ expected }) => expected.length > 0));
    expect(new Set(isDenied)).toEqual(new Set([true, false]));
    expect(paramsProblems(instance.policy, instance.policy.defaults)).toEqual([]);
  });

  test("meets them as a Gatekeeper template and Constraint", async () => {
    const files = gatekeeperFiles([instance], [instance.policy]);
    const [template, constraint] = ["templates", "constraints"].map((kind) => parse(files.get(`${kind}/${id}.yaml`)));
    expect(constraint.kind).toBe(template.spec.crd.spec.names.kind);

    const trials = scenarios.flatMap(({ instance: { params: parameters }, inventory, cases }) =>
      cases.flatMap(({ manifest, expected }) =>
        reviewsOf(manifest.document).map((review) => ({
          name: `${placeOfManifest(manifest)} (${review.operation || "audit"})`,
          request: { review, parameters, inventory },
          expected: expected.toSorted(compareCodePoints),
        })),
      ),
    );
    const found = await violations(
      template,
      trials.map(({ request }) => request),
    );
    expect(
      trials.map(({ name, request }, at) => [name, isMatched(constraint, request.review) ? found[at] : []]),
    ).toEqual(trials.map(({ name, expected }) => [name, expected]));
  });
});
