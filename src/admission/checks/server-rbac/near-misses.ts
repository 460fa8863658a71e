// Why a permission that somebody meant to grant does not apply.
import { groupBy } from "../../../support/grouping";
import { memoizedByKey } from "../../../support/memo";
import { listText } from "../../../support/wording";
import { type Access, keyOfNeed } from "./access";
import { areAlike, likeness } from "./similar-names";
import { reaches, type Rule } from "./permissions";
import { type Grant, isBuiltIn, referenceText } from "./rbac";
import type { Request } from "./requests";
import { subjectText } from "./subjects";

type Explanation = (missing: readonly Request[]) => string | undefined;

/** Gives the likely causes of a user's refused requests, which are all about one object. */
export function nearMissesOf(access: Access): (missing: readonly Request[]) => string[] {
  const explanations = [grantedToAnother, boundToUnknownRole, limitedToNames, misspelt, grantedElsewhere].map((make) =>
    make(access),
  );
  return memoizedByKey(
    (missing) => explanations.flatMap((explain) => explain(missing) ?? []),
    (missing) => missing.map(keyOfNeed).join(),
  );
}

/** The verbs among `missing` that some rule has, for any name. */
function verbsReached(rules: readonly Rule[], missing: readonly Request[]): string[] {
  return missing
    .filter(({ permission }) => rules.some((rule) => reaches(rule, permission)))
    .map(({ permission }) => permission.verb);
}

function placeOf(missing: readonly Request[]): string | undefined {
  return missing[0]?.namespace;
}

function grantedToAnother(access: Access): Explanation {
  const likenessOf = ({ subject }: Grant): number => Math.max(...access.subjects.map((own) => likeness(own, subject)));
  const others = access.rbac.grants.filter(
    (grant) => !access.is(grant.subject) && !isBuiltIn(grant.binding) && likenessOf(grant) > 0,
  );
  const byNamespace = groupBy(others, ({ binding }) => binding.namespace);
  return (missing) => {
    const [best] = [...new Set([placeOf(missing), undefined])]
      .flatMap((place) => byNamespace.get(place) ?? [])
      .map((grant) => ({ grant, verbs: verbsReached(access.rulesOf(grant), missing) }))
      .filter(({ verbs }) => verbs.length > 0)
      .sort((a, b) => likenessOf(b.grant) - likenessOf(a.grant) || b.verbs.length - a.verbs.length);
    return (
      best &&
      `${referenceText(best.grant.binding)} grants ${listText(best.verbs)} to ${subjectText(best.grant.subject)} instead`
    );
  };
}

function boundToUnknownRole(access: Access): Explanation {
  return (missing) => {
    const grant = access.grantsIn(placeOf(missing)).find(({ role }) => access.rbac.rulesOf(role) === undefined);
    if (!grant) return undefined;
    const { binding, role } = grant;
    const [kind, namespace] = role.kind === "Role" ? ["ClusterRole", undefined] : ["Role", binding.namespace];
    const twin = access.rbac.rulesOf({ kind, namespace, name: role.name }) ? ` (a ${kind} of that name is)` : "";
    return `its ${referenceText(binding)} names ${referenceText(role)}, which is not known${twin}`;
  };
}

function limitedToNames(access: Access): Explanation {
  return (missing) => {
    const grant = access
      .grantsIn(placeOf(missing))
      .find((one) => verbsReached(access.rulesOf(one), missing).length > 0);
    if (!grant) return undefined;
    const verbs = verbsReached(access.rulesOf(grant), missing);
    const limit = verbs.includes("create") ? "resourceNames, which never match a create" : "other resourceNames";
    return `${referenceText(grant.role)} limits ${listText(verbs)} to ${limit}`;
  };
}

function misspelt(access: Access): Explanation {
  return (missing) => {
    const [first] = missing;
    if (!first) return undefined;
    const { group, resource } = first.permission;
    for (const grant of access.grantsIn(first.namespace).filter(({ role }) => !isBuiltIn(role))) {
      for (const rule of access.rulesOf(grant)) {
        const wouldDo = (fixed: Partial<Rule>): boolean =>
          verbsReached([{ ...rule, ...fixed }], missing).length > verbsReached([rule], missing).length;
        const role = referenceText(grant.role);
        if (rule.resources.includes(resource) && wouldDo({ apiGroups: [group] })) {
          return `${role} has ${resource} under apiGroups ${JSON.stringify(rule.apiGroups)}, but the group is "${group}"`;
        }
        const written = rule.resources.find((one) => areAlike(one, resource) || areAlike(`${one}s`, resource));
        if (written !== undefined && wouldDo({ resources: [resource] }))
          return `${role} has "${written}", not "${resource}"`;
      }
    }
    return undefined;
  };
}

function grantedElsewhere(access: Access): Explanation {
  const holdersOf = memoizedByKey(
    (missing: readonly Request[]) =>
      access.grants.filter(
        (grant) => grant.binding.namespace !== undefined && verbsReached(access.rulesOf(grant), missing).length > 0,
      ),
    (missing) => missing.map(({ permission }) => keyOfNeed({ permission, namespace: undefined })).join(),
  );
  return (missing) => {
    const place = placeOf(missing);
    const binding = holdersOf(missing).find((grant) => grant.binding.namespace !== place)?.binding;
    if (binding?.namespace === undefined) return undefined;
    const reach = place === undefined ? ", and this takes a ClusterRoleBinding" : "";
    return `its ${referenceText(binding)} holds only in namespace "${binding.namespace}"${reach}`;
  };
}
