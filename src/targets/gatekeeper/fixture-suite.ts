// Builds the bundle's `gator verify` suite from the policies' fixtures.
import type { Scenario } from "../../model/fixture";
import type { PolicyInstance } from "../../model/policy";
import type { GatekeeperSettings } from "../../model/target";
import { SEPARATE } from "./units";
import { groupedBy } from "../../support/grouping";
import { yamlText } from "../yaml-text";
import { constraint } from "./constraint";
import { constraintPath, templatePath } from "./names";
import { assertionsFor, inventoryText, objectText, type SuiteCase, type SuiteTest, suiteText } from "./suite";

const FOLDER = "tests";

/** gator needs a file for each object, so "sample" takes only one denied and one allowed object for each policy. */
export type SuiteExtent = "sample" | "all" | "none";

/** Returns the files to add to `bundle`, by path. */
export function suiteFiles(
  bundle: ReadonlyMap<string, string>,
  scenarios: readonly Scenario[],
  extent: SuiteExtent = "sample",
  _installed: { readonly instances: readonly PolicyInstance[] } & GatekeeperSettings = { ...SEPARATE, instances: [] },
): Map<string, string> {
  const files = new Map<string, string>();

  function testOf({ instance, inventory, cases }: Scenario, name: string): SuiteTest {
    const add = (file: string, text: string): string => {
      files.set(`${FOLDER}/${name}/${file}.yaml`, text);
      return `${name}/${file}.yaml`;
    };
    const [own, configured] = [yamlText(constraint(instance)), constraintPath(instance)];
    const cluster = inventoryText(inventory);
    const clusterFiles = cluster === undefined ? [] : [add("cluster", cluster)];
    return {
      name,
      template: `../${templatePath(instance.policy)}`,
      constraint: bundle.get(configured) === own ? `../${configured}` : add("constraint", own),
      cases: cases.map(({ manifest, expected }, at): SuiteCase => {
        const file = `${at + 1}-${expected.length > 0 ? "denied" : "allowed"}`;
        const object = add(file, objectText(manifest.document));
        return { name: file, object, inventory: clusterFiles, assertions: assertionsFor(expected) };
      }),
    };
  }

  const tests = groupedBy(extent === "none" ? [] : scenarios, ({ instance }) => instance.policy)
    .map((ofPolicy) => (extent === "all" ? ofPolicy : sampleOf(ofPolicy)))
    .flatMap((chosen) => chosen.map((one, at) => testOf(one, one.instance.policy.id + (at > 0 ? `.${at + 1}` : ""))));
  return tests.length === 0 ? files : files.set(`${FOLDER}/suite.yaml`, suiteText(tests));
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
