// Turns a policy's messages into findings, and works out which findings its exemptions suppressed.
import type { JsonPath } from "../../support/json";
import type { ClusterIndex } from "../../kubernetes/inventory";
import { covers } from "./scope";
import type { Exemption } from "../../model/scope";
import { scopeTermsOf } from "../../model/scope-terms";
import type { EngineFinding } from "../engine";
import { scopedMessages } from "./requests";
import type { Messages, Runner } from "./run";
import type { View } from "./view";

export interface LocatedEngineFinding extends EngineFinding {
  /** The path of the part of the document that the finding is about. */
  readonly path: JsonPath;
  readonly help?: string;
}

/** A finding that these exemptions suppressed. */
export interface ExemptEngineFinding extends LocatedEngineFinding {
  readonly exemptions: readonly Exemption[];
}

const NONE: readonly never[] = [];

export function verdictsOn(
  runner: Runner,
  view: View,
  cluster: ClusterIndex,
): readonly (LocatedEngineFinding | ExemptEngineFinding)[] {
  const found = verdictsOf(runner, scopedMessages(runner, view, cluster));
  const holding = runner.instance.exemptions?.filter(({ rules }) => rules.some((rule) => covers(rule, view.review)));
  if (!holding?.length) return found;

  const under = (exemptions: readonly Exemption[]): Messages =>
    scopedMessages({ ...runner, terms: scopeTermsOf({ ...runner.instance, exemptions }) }, view, cluster);
  const anyway = under([]);
  // A rule that at least one container must satisfy can fail only because that container was exempted.
  const places = holding.map(({ place }) => place).join(", ");
  const help = `this is found only because an exemption takes containers out of the Pod; see ${places}`;
  const spared = verdictsOf(runner, anyway).filter(({ message }) => !found.some((one) => one.message === message));
  const alone = spared.length > 0 ? holding.map((exemption) => under([exemption])) : [];
  return [
    ...found.map((verdict) => (anyway.has(verdict.message) ? verdict : { ...verdict, help })),
    ...spared.map((verdict) => {
      const enough = holding.filter((_, index) => !alone[index]?.has(verdict.message));
      return { ...verdict, exemptions: enough.length > 0 ? enough : holding };
    }),
  ];
}

function verdictsOf(
  { instance: { policy, enforcement } }: Runner,
  messages: Messages,
): readonly LocatedEngineFinding[] {
  if (messages.size === 0) return NONE;
  return [...messages].map(([message, path]) => ({ policy: policy.id, enforcement, message, path }));
}
