// What a build says about the bundles as a whole. Each note asks for a decision.
import { instanceName } from "../../model/link";
import { policiesOf } from "../../model/policy";
import { instancesFor } from "../../model/target";
import type { Project } from "../../project/load";

export function buildNotes(project: Project): string[] {
  return [...(project.version === 1 ? versionOneNotes(project) : []), ...anyKindNotes(project)];
}

/** We know the requests that Kubernetes itself needs, but not those of a cluster's add-ons. */
function anyKindNotes({ instances }: Project): string[] {
  const names = [...instancesFor("gatekeeper", instances), ...instancesFor("vap", instances)]
    .filter(({ policy, scope }) => policy.match.includes("*") && scope?.kinds === undefined)
    .filter(({ enforcement, isApiServerRule }) => enforcement === "deny" && !isApiServerRule)
    .map(instanceName);
  if (names.length === 0) return [];
  return [
    `note: in a cluster, ${[...new Set(names)].join(", ")} can deny any kind, even what add-ons write, such as their Leases; ` +
      'set "scope.kinds", or try "enforcement: warn" first',
  ];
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
