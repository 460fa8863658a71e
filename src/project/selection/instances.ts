// Turns the presets and configuration entries that switch a policy on into its instances.
import { type CheckInstance, BUILT_IN_CHECKS } from "../../admission/checks";
import { type PolicyInstance, type PolicyOutline, STRICTEST_FIRST } from "../../model/policy";
import type { JsonObject } from "../../support/json";
import { WORKLOAD_KINDS } from "../../kubernetes/kinds";
import type { Scope } from "../../model/scope";
import { type Target, TARGETS } from "../../model/target";
import type { Enforcement } from "../../sdk";
import { groupedBy } from "../../support/grouping";
import type { ConfigFile, PolicyEntry } from "../config/format";
import type { ConfiguredExemption } from "./exemptions";
import { stageOf } from "./presets";
import { type Choice, targetsOfAny } from "./choices";

export interface SelectionSettings {
  readonly choices: readonly Choice[];
  readonly config: ConfigFile | undefined;
  /** The exemptions that have not expired. */
  readonly exemptions: readonly ConfiguredExemption[];
}

/**
 * An entry in the configuration overrides the presets. Where presets disagree, the strictest wins, target by target. A
 * preset's settings are meant for the library's policy, so they do not apply to a user's policy that shadows it.
 */
export function instancesOf<Policy extends PolicyOutline>(
  policy: Policy,
  { choices, config, exemptions }: SelectionSettings,
  isOwn: boolean,
): PolicyInstance<Policy>[] {
  const reasons = choices
    .filter(({ id }) => id === policy.id)
    .map((choice) => (isOwn && choice.preset ? { ...choice, preset: { id: policy.id } } : choice));
  const narrowed = reasons.filter(({ preset }) => preset?.params);
  const general = reasons.filter(({ preset }) => !preset?.params);
  const plain = general.filter(({ preset }) => preset);
  const isNamed = reasons.some(({ preset }) => !preset);

  const written = isNamed || plain.length > 0 ? (config?.policies ?? []).filter(({ id }) => id === policy.id) : [];
  const needsDefault =
    plain.length > 0 ? written.every(({ name }) => name !== undefined) : isNamed && written.length === 0;
  const entries: PolicyEntry[] = [...(needsDefault ? [{ id: policy.id }] : []), ...written];

  // The server enforces its own rules whatever we configure, so only settings that name such a policy affect it.
  const isApiServerRule = !isOwn && stageOf(policy.id) === "validation";
  const configured = entries.flatMap(({ name, enforcement, params = {}, scope, targets }) => {
    const enforcementIn = (target: Target): Enforcement =>
      enforcement ?? strictestIn(target, name === undefined ? plain : [], policy);
    const wanted = targets ?? (name === undefined ? targetsOfAny(general) : TARGETS);
    return groupedBy(
      TARGETS.filter((target) => wanted.includes(target)),
      enforcementIn,
    ).map((group): PolicyInstance<Policy> => ({
      policy,
      name,
      enforcement: enforcementIn(group[0]),
      params: params as JsonObject,
      scope: withWorkloads({ ...(!isApiServerRule && config?.scope), ...scope }, policy),
      exemptions: exemptions.filter(
        ({ named, byPreset }) =>
          named.has(policy.id) || named.has(name ?? "") || (!isApiServerRule && byPreset.has(policy.id)),
      ),
      ...limitedTo(group),
      ...(isApiServerRule && { isApiServerRule }),
      ...(isApiServerRule && enforcement && { isEnforcementChosen: true }),
    }));
  });

  // A narrowed instance adds nothing in a target where the policy denies everywhere.
  const covered = configured.filter(deniesEverywhere).flatMap(({ targets = TARGETS }) => targets);
  // Two presets that are both on may include the same entry.
  const fromPresets = groupedBy(narrowed, ({ preset }) => preset?.name).flatMap((same): PolicyInstance<Policy>[] => {
    const { name, enforcement = policy.enforcement, params = {} } = same[0].preset ?? {};
    const targets = targetsOfAny(same).filter((target) => !covered.includes(target));
    const exempted = exemptions.filter(({ named }) => named.has(name ?? ""));
    return targets.length > 0
      ? [{ policy, name, enforcement, params, exemptions: exempted, ...limitedTo(targets) }]
      : [];
  });
  return [...configured, ...fromPresets];
}

/** A preset that is only for `check` must not make a policy stricter in a cluster, where another preset has put it. */
function strictestIn(target: Target, presets: readonly Choice[], policy: PolicyOutline): Enforcement {
  const inTarget = presets.filter(({ targets }) => targets.includes(target));
  const wanted = (inTarget.length > 0 ? inTarget : presets).map(
    ({ preset }) => preset?.enforcement ?? policy.enforcement,
  );
  return STRICTEST_FIRST.find((one) => wanted.includes(one)) ?? policy.enforcement;
}

function limitedTo(targets: readonly Target[]): Pick<PolicyInstance, "targets"> {
  return targets.length < TARGETS.length ? { targets } : {};
}

function deniesEverywhere({
  enforcement,
  params,
  scope = {},
  exemptions = [],
}: PolicyInstance<PolicyOutline>): boolean {
  return enforcement === "deny" && [params, scope, exemptions].every((settings) => Object.keys(settings).length === 0);
}

/** As in a policy's `match`, "Pod" includes the workloads. */
function withWorkloads(scope: Scope, { match }: PolicyOutline): Scope {
  const { kinds } = scope;
  const isForPods = match.includes("Pod") && kinds?.includes("Pod");
  return isForPods ? { ...scope, kinds: [...new Set([...(kinds ?? []), ...Object.keys(WORKLOAD_KINDS)])] } : scope;
}

export function checksOf({ choices, config, exemptions }: SelectionSettings): CheckInstance[] {
  const enabled = choices.filter(({ targets }) => targets.includes("check"));
  return BUILT_IN_CHECKS.filter((check) => enabled.some(({ id }) => id === check.id)).map((check) => ({
    check,
    enforcement: config?.policies?.find(({ id }) => id === check.id)?.enforcement ?? "deny",
    // As with the server's other rules, an exemption from a preset does not reach them.
    exemptions: exemptions.filter(({ named }) => named.has(check.id)),
    // A guess must not fail a project that was set up before there were any.
    ...(check.guessesTool && config?.version === 1 && { mutesWarnings: true }),
  }));
}
