// What a build says about the bundles as a whole.
import { policiesOf } from "../../model/policy";
import { instancesFor, type Target } from "../../model/target";
import type { Project } from "../../project/load";

const NOTHING_WRITTEN: readonly (readonly [Target, string])[] = [
  ["conftest", "there is no generated/conftest and no OPA bundle"],
  ["gatekeeper", "generated/gatekeeper has nothing to install"],
  ["vap", "there is no generated/vap"],
];

export function buildNotes(project: Project): string[] {
  if (project.version === 1) return versionOneNotes(project);
  return NOTHING_WRITTEN.filter(([target]) => instancesFor(target, project.instances).length === 0).map(
    ([target, consequence]) => `note: no policy has the target "${target}", so ${consequence}`,
  );
}

function versionOneNotes({ instances, published }: Project): string[] {
  const repeats = policiesOf(instances.filter(({ isApiServerRule }) => isApiServerRule)).length;
  return [
    ...(instances.length === 0 ? ["warning: no policy is on, so only the Gatekeeper templates can deny anything"] : []),
    "note: under version 1 of the configuration, or with none, each policy is installed by itself " +
      `(templates: ${published.length}${repeats > 0 ? `, of which ${repeats} repeat the API server's own validation` : ""}). ` +
      "Each costs the cluster memory, and CPU on every request that it matches.",
    '  help: put "version: 2" in gatewright.yaml to link policies and install only what a cluster needs; ' +
      'see "Upgrading to version 2" in docs/reference/configuration.md',
  ];
}
