import { loadReference } from "../../engines/reference";
import { listObjects } from "../../kubernetes/inventory";
import type { Scenario } from "../../model/fixture";
import type { PolicyLog } from "../../model/policy-log";
import { logFormatter } from "../../report/logs";

/** What the policies print with `console`. The comparison runs them several times, so this runs each fixture once more. */
export async function logsOf(scenarios: readonly Scenario[]): Promise<string[]> {
  if (scenarios.length === 0) return [];
  const logs: PolicyLog[] = [];
  // The engine selects instances by policy id, and each scenario has an instance of its own.
  const instances = scenarios.map(({ instance }, at) => ({ ...instance, policy: { ...instance.policy, id: `${at}` } }));
  const reference = await loadReference(instances, (log) => logs.push(log));
  return scenarios.flatMap(({ cases, inventory }, at) => {
    const format = logFormatter(() => listObjects(inventory, "Secret"));
    return cases.flatMap(({ manifest }) => {
      reference.findings(manifest.document, inventory, new Set([`${at}`]));
      return logs.splice(0).map((log) => format(log, manifest));
    });
  });
}
