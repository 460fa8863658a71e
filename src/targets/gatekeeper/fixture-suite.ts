// Builds the bundle's `gator verify` suite from the policies' fixtures.
import { isDeepStrictEqual } from "node:util";
import { reviewOf } from "../../kubernetes/review";
import type { FixtureCase, Scenario } from "../../model/fixture";
import { messagePrefix } from "../../model/link";
import type { PolicyInstance } from "../../model/policy";
import { groupedBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import { yamlText } from "../yaml-text";
import { CEL_ENGINE } from "../../model/target";
import { separateConstraint } from "./constraint";
import { constraintPath, libraryPath, templatePath } from "./names";
import { type GatekeeperOptions, SEPARATE } from "./options";
import {
  assertionsFor,
  inventoryText,
  joinedAssertionsFor,
  objectText,
  type SuiteCase,
  type SuiteTest,
  suiteText,
} from "./suite";
import { gatekeeperUnits } from "./units";
import { skipsAsVital } from "./vital";

const FOLDER = "tests";

/** gator needs a file for each object, so "sample" takes only one denied and one allowed object for each policy. */
export type SuiteExtent = "sample" | "all" | "none";

/** A file of the bundle, or the text of one that only the suite needs. */
type Source = { readonly path: string } | { readonly text: string };

/** What gator runs a scenario with. */
interface Subject {
  readonly template: Source;
  readonly constraint: Source;
  readonly assertions: (expected: readonly string[]) => JsonObject[];
}

/** Returns the files to add to `bundle`, by path. `instances` and `options` are those that it was built with. */
export function suiteFiles(
  bundle: ReadonlyMap<string, string>,
  scenarios: readonly Scenario[],
  extent: SuiteExtent = "sample",
  instances: readonly PolicyInstance[] = [],
  options: GatekeeperOptions = SEPARATE,
): Map<string, string> {
  const files = new Map<string, string>();
  if (extent === "none") return files;
  const linked = options.link ? gatekeeperUnits(instances, options) : [];

  /** A linked template holds its parameters, scope and exemptions, so other fixtures are linked by themselves. */
  function linkedSubjects(instance: PolicyInstance): Subject[] {
    const [installed] = linked.flatMap((unit) =>
      unit.instances.flatMap((member): Subject[] => {
        const [template, constraint] = [{ path: unit.templatePath }, { path: unit.constraintPath }];
        return isSameInstance(member, instance) ? [{ template, constraint, assertions: linkedAssertions(member) }] : [];
      }),
    );
    if (installed) return [installed];
    return gatekeeperUnits([instance], options).map((unit) => ({
      template: { text: yamlText(unit.template) },
      constraint: { text: yamlText(unit.constraint) },
      assertions: linkedAssertions(instance),
    }));
  }

  function subjectOf(instance: PolicyInstance): Subject | undefined {
    const { policy } = instance;
    if (options.link && instances.some((one) => one.policy === policy)) return linkedSubjects(instance)[0];
    const path = [templatePath(policy), libraryPath(policy)].find((one) => bundle.has(one));
    const [text, configured] = [yamlText(separateConstraint(instance)), constraintPath(instance)];
    const constraint = bundle.get(configured) === text ? { path: configured } : { text };
    if (path === undefined) return undefined;
    const isCel = bundle.get(path)?.includes(`- engine: ${CEL_ENGINE}\n`) === true;
    return { template: { path }, constraint, assertions: isCel ? joinedAssertionsFor : assertionsFor };
  }

  function testsOf({ instance, inventory, cases }: Scenario, name: string): SuiteTest[] {
    const subject = subjectOf(instance);
    if (subject === undefined) return [];
    const add = (file: string, source: Source): string => {
      if ("path" in source) return `../${source.path}`;
      files.set(`${FOLDER}/${name}/${file}.yaml`, source.text);
      return `${name}/${file}.yaml`;
    };
    const cluster = inventoryText(inventory);
    const clusterFiles = cluster === undefined ? [] : [add("cluster", { text: cluster })];
    const caseOf = ({ manifest, expected }: FixtureCase, at: number): SuiteCase => {
      const file = `${at + 1}-${expected.length > 0 ? "denied" : "allowed"}`;
      const object = add(file, { text: objectText(manifest.document) });
      return { name: file, object, inventory: clusterFiles, assertions: subject.assertions(expected) };
    };
    const [template, constraint] = [add("template", subject.template), add("constraint", subject.constraint)];
    return [{ name, template, constraint, cases: cases.map(caseOf) }];
  }

  const isInstalled = ({ instance }: Scenario): boolean =>
    options.link && instances.some((one) => isSameInstance(one, instance));
  const runnable = scenarios
    .map((one) => ({ ...one, cases: one.cases.filter((fixture) => isEvaluated(fixture, one.instance, options)) }))
    .filter(({ cases }) => cases.length > 0)
    .toSorted((a, b) => Number(isInstalled(b)) - Number(isInstalled(a)));
  const tests = groupedBy(runnable, ({ instance }) => instance.policy)
    .map((ofPolicy) => (extent === "all" ? ofPolicy : sampleOf(ofPolicy)))
    .flatMap((chosen) =>
      chosen.flatMap((one, at) => testsOf(one, one.instance.policy.id + (at > 0 ? `.${at + 1}` : ""))),
    );
  return tests.length === 0 ? files : files.set(`${FOLDER}/suite.yaml`, suiteText(tests));
}

function linkedAssertions(instance: PolicyInstance): Subject["assertions"] {
  return (expected) => assertionsFor(expected, messagePrefix(instance));
}

function isSameInstance(configured: PolicyInstance, fixture: PolicyInstance): boolean {
  const settingsOf = ({ policy, params, scope = {}, exemptions = [] }: PolicyInstance): unknown[] => [
    { ...policy.defaults, ...params },
    scope,
    exemptions,
  ];
  return configured.policy === fixture.policy && isDeepStrictEqual(settingsOf(configured), settingsOf(fixture));
}

/** A template skips vital requests, and without the type guard it does not find wrong types. */
function isEvaluated(
  { manifest, expected }: FixtureCase,
  instance: PolicyInstance,
  options: GatekeeperOptions,
): boolean {
  const review = reviewOf(manifest.document);
  if (review && skipsAsVital(instance, review)) return false;
  return options.typeGuard || !expected.some((message) => message.startsWith("malformed: "));
}

/** Picks one allowed and one denied case, from a single scenario if there is one that has both. */
function sampleOf(scenarios: readonly Scenario[]): Scenario[] {
  const samples = scenarios.map((scenario) => ({
    ...scenario,
    cases: groupedBy(scenario.cases, ({ expected }) => expected.length > 0).map(([first]) => first),
  }));
  const whole = samples.find(({ cases }) => cases.length === 2);
  if (whole) return [whole];
  return groupedBy(samples, ({ cases }) => cases[0]?.expected.length === 0).map(([first]) => first);
}
