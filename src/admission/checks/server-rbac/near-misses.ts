// Explains why a permission that someone apparently meant to grant does not apply.
import { groupBy } from "../../../support/grouping";
import { memoizedByKey } from "../../../support/memo";
import { listText } from "../../../support/wording";
import { type Access, permissionKey } from "../../../apiserver/rbac/access";
import { areSimilar, similarity } from "./similar-names";
import { ruleMatches, type RbacRule } from "../../../apiserver/rbac/permissions";
import { type Grant, isBuiltIn, referenceText } from "../../../apiserver/rbac/rbac";
import type { ApiRequest } from "./requests";
import { subjectText } from "../../../apiserver/rbac/subjects";

type Explainer = (missing: readonly ApiRequest[]) => string | undefined;

/** Returns a function that gives the likely causes of the refused requests for one object. */
export function nearMissesOf(access: Access): (missing: readonly ApiRequest[]) => string[] {
  const explanations = [grantedToAnother, boundToUnknownRole, limitedToNames, misspelt, grantedElsewhere].map((make) =>
    make(access),
  );
  return memoizedByKey(
    (missing) => explanations.flatMap((explain) => explain(missing) ?? []),
    (missing) => missing.map(permissionKey).join(),
  );
}

/** The verbs among `missing` that some rule allows, ignoring resourceNames. */
function matchedVerbs(rules: readonly RbacRule[], missing: readonly ApiRequest[]): string[] {
  return missing
    .filter(({ permission }) => rules.some((rule) => ruleMatches(rule, permission)))
    .map(({ permission }) => permission.verb);
}

function namespaceOf(missing: readonly ApiRequest[]): string | undefined {
  return missing[0]?.namespace;
}

function grantedToAnother(access: Access): Explainer {
  const similarityOf = ({ subject }: Grant): number =>
    Math.max(...access.subjects.map((own) => similarity(own, subject)));
  const others = access.rbac.grants.filter(
    (grant) => !access.is(grant.subject) && !isBuiltIn(grant.binding) && similarityOf(grant) > 0,
  );
  const byNamespace = groupBy(others, ({ binding }) => binding.namespace);
  return (missing) => {
    const [best] = [...new Set([namespaceOf(missing), undefined])]
      .flatMap((scope) => byNamespace.get(scope) ?? [])
      .map((grant) => ({ grant, verbs: matchedVerbs(access.rulesOf(grant), missing) }))
      .filter(({ verbs }) => verbs.length > 0)
      .sort((a, b) => similarityOf(b.grant) - similarityOf(a.grant) || b.verbs.length - a.verbs.length);
    return (
      best &&
      `${referenceText(best.grant.binding)} grants ${listText(best.verbs)} to ${subjectText(best.grant.subject)} instead`
    );
  };
}

function boundToUnknownRole(access: Access): Explainer {
  return (missing) => {
    const grant = access.grantsIn(namespaceOf(missing)).find(({ role }) => access.rbac.rulesOf(role) === undefined);
    if (!grant) return undefined;
    const { binding, role } = grant;
    const [kind, namespace] = role.kind === "Role" ? ["ClusterRole", undefined] : ["Role", binding.namespace];
    const otherKindNote = access.rbac.rulesOf({ kind, namespace, name: role.name })
      ? ` (a ${kind} of that name is)`
      : "";
    return `its ${referenceText(binding)} names ${referenceText(role)}, which is not known${otherKindNote}`;
  };
}

function limitedToNames(access: Access): Explainer {
  return (missing) => {
    const grant = access
      .grantsIn(namespaceOf(missing))
      .find((one) => matchedVerbs(access.rulesOf(one), missing).length > 0);
    if (!grant) return undefined;
    const verbs = matchedVerbs(access.rulesOf(grant), missing);
    const limit = verbs.includes("create") ? "resourceNames, which never match a create" : "other resourceNames";
    return `${referenceText(grant.role)} limits ${listText(verbs)} to ${limit}`;
  };
}

function misspelt(access: Access): Explainer {
  return (missing) => {
    const [first] = missing;
    if (!first) return undefined;
    const { group, resource } = first.permission;
    for (const grant of access.grantsIn(first.namespace).filter(({ role }) => !isBuiltIn(role))) {
      for (const rule of access.rulesOf(grant)) {
        const wouldMatch = (fixed: Partial<RbacRule>): boolean =>
          matchedVerbs([{ ...rule, ...fixed }], missing).length > matchedVerbs([rule], missing).length;
        const role = referenceText(grant.role);
        if (rule.resources.includes(resource) && wouldMatch({ apiGroups: [group] })) {
          return `${role} has ${resource} under apiGroups ${JSON.stringify(rule.apiGroups)}, but the group is "${group}"`;
        }
        const written = rule.resources.find((one) => areSimilar(one, resource) || areSimilar(`${one}s`, resource));
        if (written !== undefined && wouldMatch({ resources: [resource] }))
          return `${role} has "${written}", not "${resource}"`;
      }
    }
    return undefined;
  };
}

function grantedElsewhere(access: Access): Explainer {
  const matchingGrants = memoizedByKey(
    (missing: readonly ApiRequest[]) =>
      access.grants.filter(
        (grant) => grant.binding.namespace !== undefined && matchedVerbs(access.rulesOf(grant), missing).length > 0,
      ),
    (missing) => missing.map(({ permission }) => permissionKey({ permission, namespace: undefined })).join(),
  );
  return (missing) => {
    const scope = namespaceOf(missing);
    const binding = matchingGrants(missing).find((grant) => grant.binding.namespace !== scope)?.binding;
    if (binding?.namespace === undefined) return undefined;
    const reach = scope === undefined ? ", and this takes a ClusterRoleBinding" : "";
    return `its ${referenceText(binding)} holds only in namespace "${binding.namespace}"${reach}`;
  };
}
