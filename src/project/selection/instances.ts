// Turns the presets and configuration entries that switch a policy on into its instances.
import { type CheckInstance, BUILT_IN_CHECKS } from "../../admission/checks";
import { type PolicyInstance, type PolicyOutline, STRICTEST_FIRST } from "../../model/policy";
import type { JsonObject } from "../../support/json";
import { WORKLOAD_KINDS } from "../../kubernetes/kinds";
import type { Scope } from "../../model/scope";
import type { ConfigFile, PolicyEntry } from "../config/format";
import type { ConfiguredExemption } from "./exemptions";
import { type PresetEntry, stageOf } from "./presets";
import type { Choice } from "./choices";

export interface SelectionSettings {
  readonly choices: readonly Choice[];
  readonly config: ConfigFile | undefined;
  /** The exemptions that have not expired. */
  readonly exemptions: readonly ConfiguredExemption[];
}

/**
 * An entry in the configuration overrides the presets. Where presets disagree, the strictest wins. A preset's settings
 * are meant for the library's policy, so they do not apply to a user's policy that shadows it.
 */
export function instancesOf<Policy extends PolicyOutline>(
  policy: Policy,
  { choices, config, exemptions }: SelectionSettings,
  isOwn: boolean,
): PolicyInstance<Policy>[] {
  const reasons = choices.filter(({ id }) => id === policy.id);
  const presets = reasons.flatMap(({ preset }) => (preset ? [isOwn ? { id: policy.id } : preset] : []));
  const [narrowed, plain] = [presets.filter(({ params }) => params), presets.filter(({ params }) => !params)];
  const isNamed = reasons.some(({ preset }) => !preset);

  const written = isNamed || plain.length > 0 ? (config?.policies ?? []).filter(({ id }) => id === policy.id) : [];
  const needsDefault =
    plain.length > 0 ? written.every(({ name }) => name !== undefined) : isNamed && written.length === 0;
  const entries: PolicyEntry[] = [...(needsDefault ? [{ id: policy.id }] : []), ...written];

  // The server enforces its own rules whatever we configure, so only settings that name such a policy affect it.
  const isApiServerRule = !isOwn && stageOf(policy.id) === "validation";
  const configured = entries.map(({ name, enforcement, params = {}, scope }): PolicyInstance<Policy> => {
    const byPresets = name === undefined ? plain.map((preset) => preset.enforcement ?? policy.enforcement) : [];
    return {
      policy,
      name,
      enforcement: enforcement ?? STRICTEST_FIRST.find((one) => byPresets.includes(one)) ?? policy.enforcement,
      params: params as JsonObject,
      scope: withWorkloads({ ...(!isApiServerRule && config?.scope), ...scope }, policy),
      exemptions: exemptions.filter(
        ({ named, byPreset }) =>
          named.has(policy.id) || named.has(name ?? "") || (!isApiServerRule && byPreset.has(policy.id)),
      ),
      ...(isApiServerRule && { isApiServerRule }),
    };
  });

  const fromPreset = ({
    name,
    enforcement = policy.enforcement,
    params = {},
  }: PresetEntry): PolicyInstance<Policy> => ({
    policy,
    name,
    enforcement,
    params,
    exemptions: exemptions.filter(({ named }) => named.has(name ?? "")),
  });
  // Two presets that are both on may include the same entry.
  const distinct = [...new Map(narrowed.map((entry) => [entry.name, entry])).values()];
  return configured.some(deniesEverywhere) ? configured : [...configured, ...distinct.map(fromPreset)];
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

export function checksOf({ choices, config }: SelectionSettings): CheckInstance[] {
  return BUILT_IN_CHECKS.filter((check) => choices.some(({ id }) => id === check.id)).map((check) => ({
    check,
    enforcement: config?.policies?.find(({ id }) => id === check.id)?.enforcement ?? "deny",
  }));
}
