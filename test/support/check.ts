import { createChecker } from "../../src/admission/pipeline";
import { renderManifests } from "../../src/manifests";
import { StateForCharts } from "../../src/project/cluster/charts";
import { loadSelection } from "../../src/project/load-cached";

const checkers = new Map();

/** `gatewright check` in this process. The options are those of the command. */
export async function checkPaths(paths, { config, policies, only, cluster = [], as, ...options } = {}) {
  const key = JSON.stringify([config, policies, only]);
  if (!checkers.has(key)) checkers.set(key, await createChecker(await loadSelection({ config, policies, only })));
  const state = await renderManifests(cluster, {});
  const chartCluster = cluster.length > 0 ? new StateForCharts(state.manifests, undefined) : undefined;
  const result = await checkers.get(key).check({
    input: await renderManifests(paths, { ...options, chartCluster }),
    cluster: state,
    user: as && { name: as, groups: [] },
    ...options,
  });
  expect(result.errors).toEqual([]);
  const withEnforcement = (wanted) => result.findings.filter(({ enforcement }) => enforcement === wanted);
  return { ...result, denials: withEnforcement("deny"), warnings: withEnforcement("warn") };
}
