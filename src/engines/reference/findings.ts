// Turns a policy's messages into findings, and works out which findings its exemptions suppressed.
import type { JsonPath } from "../../support/json";
import type { ClusterIndex } from "../../kubernetes/inventory";
import { covers } from "./scope";
import type { Exemption } from "../../model/scope";
import { scopeTermsOf } from "../../model/scope-terms";
import type { EngineFinding } from "../engine";
import { scopedMessages } from "./requests";
import type { Messages, Runner } from "./run";
import type { RequestView } from "./view";

export interface LocatedEngineFinding extends EngineFinding {
  /** The path of the part of the document that the finding is about. */
  readonly path: JsonPath;
  readonly help?: string;
}

/** A finding that these exemptions suppressed. */
export interface ExemptEngineFinding extends LocatedEngineFinding {
  readonly exemptions: readonly Exemption[];
}

export type PolicyFinding = LocatedEngineFinding | ExemptEngineFinding;

const NONE: readonly never[] = [];

export function findingsOn(runner: Runner, view: RequestView, cluster: ClusterIndex): readonly PolicyFinding[] {
  const reported = toFindings(runner, scopedMessages(runner, view, cluster));
  const applicable = runner.instance.exemptions?.filter(({ rules }) => rules.some((rule) => covers(rule, view.review)));
  if (!applicable?.length) return reported;

  const messagesWith = (exemptions: readonly Exemption[]): Messages =>
    scopedMessages({ ...runner, terms: scopeTermsOf({ ...runner.instance, exemptions }) }, view, cluster);
  const unexempted = messagesWith([]);
  // A rule that at least one container must satisfy can fail only because that container was exempted.
  const places = applicable.map(({ place }) => place).join(", ");
  const help = `this is found only because an exemption takes containers out of the Pod; see ${places}`;
  const exempted = toFindings(runner, unexempted).filter(
    ({ message }) => !reported.some((one) => one.message === message),
  );
  const alone = exempted.length > 0 ? applicable.map((exemption) => messagesWith([exemption])) : [];
  return [
    ...reported.map((finding) => (unexempted.has(finding.message) ? finding : { ...finding, help })),
    ...exempted.map((finding) => {
      const sufficient = applicable.filter((_, index) => !alone[index]?.has(finding.message));
      return { ...finding, exemptions: sufficient.length > 0 ? sufficient : applicable };
    }),
  ];
}

function toFindings({ instance }: Runner, messages: Messages): readonly LocatedEngineFinding[] {
  const { policy, enforcement } = instance;
  if (messages.size === 0) return NONE;
  return [...messages].map(([message, path]) => ({ policy: policy.id, enforcement, message, path }));
}
