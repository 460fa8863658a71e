// Sums up what was not checked by its reason, so that a report on a large repository stays short.
import { identityOf } from "../kubernetes/review";
import type { InputNote, Position } from "../manifests/manifest";
import { noteText } from "../manifests/notes";
import type { BaseFinding, UncheckedCause } from "../model/finding";
import type { InputEntry } from "../model/input-record";
import { groupedBy } from "../support/grouping";
import { counted, firstFew, shortened } from "../support/wording";
import { objectName, placeText } from "./wording";

export interface Group {
  readonly lines: readonly string[];
  readonly file?: string;
  readonly position?: Position;
  readonly mayHideFindings?: boolean;
}

/** Up to this many messages with one cause are all shown, since each says more than their sum does. */
const MAX_UNFOLDED_MESSAGES = 3;

const SUMS: Readonly<Record<UncheckedCause["unknown"], (count: number, names: string) => string>> = {
  schema: (count, names) =>
    `no schema is known for ${counted(count, "kind")} (${names}), so their fields were not checked; add their CustomResourceDefinitions to the input or to --cluster, or use --context`,
  namespace: (count, names) =>
    `${counted(count, "Namespace")} (${names}) were not given, so whether they exist, their Pod Security levels and their quotas are not known; add them with --cluster or --context`,
  webhook: (count, names) =>
    `${counted(count, "webhook or admission policy", "webhooks and admission policies")} (${names}) would or may be called; only the cluster knows their answers`,
};

export function uncheckedGroups(unchecked: readonly BaseFinding[], folds: boolean, listsAll: boolean): Group[] {
  const groupOf = (message: string, all: readonly [BaseFinding, ...BaseFinding[]]): Group => {
    const nameOf = (one: BaseFinding): string =>
      `${one.aboutPods ? "the Pods of " : ""}${objectName(one)}${listsAll ? ` at ${placeText(one)}` : ""}`;
    return {
      lines: [shortened(message), ...objectLines(all.map(nameOf), listsAll)],
      file: all[0].file,
      position: all[0],
    };
  };
  return groupedBy(unchecked, ({ cause, message }) => cause?.unknown ?? message).flatMap((ofCause) => {
    const [{ cause }] = ofCause;
    const byMessage = groupedBy(ofCause, ({ message }) => message);
    if (!folds || !cause || byMessage.length <= MAX_UNFOLDED_MESSAGES)
      return byMessage.map((all) => groupOf(all[0].message, all));
    const subjects = groupedBy(ofCause, (one) => one.cause?.subject).sort((a, b) => b.length - a.length);
    const names = subjects.flatMap(([one]) => one.cause?.subject ?? []);
    return groupOf(SUMS[cause.unknown](names.length, firstFew(names)), ofCause);
  });
}

export function outOfScopeGroups(entries: readonly InputEntry[], listsAll: boolean): Group[] {
  return groupedBy(entries, ({ reason }) => reason).map((all) => {
    const [{ reason, file, manifest }] = all;
    const nameOf = (one: InputEntry): string =>
      `${objectName(identityOf(one.manifest?.document ?? {}))}${listsAll ? ` in ${one.file}` : ""}`;
    return { lines: [reason, ...objectLines(all.map(nameOf), listsAll)], file, position: manifest?.locate([]) };
  });
}

export function noteGroups(notes: readonly InputNote[], folds: boolean): Group[] {
  return groupedBy(notes, (note) => (folds ? note.reason : note)).map((all) => {
    const [first] = all;
    const { file, position, reason, mayHideFindings } = first;
    if (all.length === 1) return { lines: [noteText(first)], file, position, mayHideFindings };
    const files = firstFew([...new Set(all.map((note) => note.file))]);
    return { lines: [`${counted(all.length, "input")} (${files}): ${shortened(reason)}`], mayHideFindings };
  });
}

function objectLines(names: readonly string[], listsAll: boolean): string[] {
  const distinct = [...new Set(names)];
  return (listsAll ? distinct : [firstFew(distinct)]).map((text) => `for ${text}`);
}
