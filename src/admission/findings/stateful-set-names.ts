// A library policy warns, in every target, of a StatefulSet's name that may be too long. server-workloads knows whether
// it is. Where both report it, the policy's finding becomes the denial, so that whatever names the policy still applies.
import { isDeepStrictEqual } from "node:util";
import type { BaseFinding, Finding } from "../../model/finding";
import { WORKLOADS } from "../checks";
import type { Selection } from "../selection";

const POLICY = "stateful-set-name-length";

export function withStatefulSetNamesMerged(
  findings: readonly (BaseFinding | Finding)[],
  { instances }: Selection,
): readonly (BaseFinding | Finding)[] {
  const isOfCheck = (one: BaseFinding | Finding): one is Finding =>
    one.policy === WORKLOADS && one.kind === "StatefulSet" && isDeepStrictEqual(one.path, ["metadata", "name"]);
  const denials = findings.filter(isOfCheck).filter((one) => !("exemptions" in one));
  const instance = instances.find(({ policy }) => policy.id === POLICY);
  if (denials.length === 0 || !instance) return findings;
  if (instance.isEnforcementChosen) return findings.filter((one) => !isOfCheck(one));

  // The policy is silent on an update, and outside its scope. Its exemptions cannot be tested without a finding.
  const isNarrowed = Object.keys(instance.scope ?? {}).length + (instance.exemptions?.length ?? 0) > 0;
  const warned = new Set(findings.flatMap(({ policy, manifest }) => (policy === POLICY ? manifest : [])));
  return findings.flatMap((finding) => {
    if (isOfCheck(finding)) return isNarrowed || warned.has(finding.manifest) ? [] : finding;
    const denial = finding.policy === POLICY && denials.find(({ manifest }) => manifest === finding.manifest);
    if (!denial || !("enforcement" in finding)) return finding;
    return {
      ...finding,
      enforcement: denial.enforcement,
      raisedFrom: finding.enforcement,
      help: denial.help,
      aboutPods: true,
    };
  });
}
