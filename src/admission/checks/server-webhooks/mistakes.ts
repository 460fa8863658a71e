// Most skips are meant: an object opts out of a hook, or does not opt in. These are the ones that look like a slip.
import { builtInKind } from "../../../kubernetes/kinds";
import { objectAt } from "../../../kubernetes/review";
import { type Json, type JsonObject, valueAt } from "../../../support/json";
import { editDistance } from "../../../support/suggestions";
import type { Hook } from "../../webhooks/hooks";
import { type HookRequest, NAME_LABEL } from "../../webhooks/requests";
import { namesResource } from "../../../apiserver/admission-policy/rules";
import type { SelectorMismatch } from "../../webhooks/selectors";
import type { Match } from "../../webhooks/matching";

const YES = /^(true|yes|on|enabled?|1)$/i;
const NO = /^(false|no|off|disabled?|never|none|0)$/i;
const OPT_OUT = /ignore|skip|exempt|exclude|disable|bypass|opt-?out|\bno-/i;
const MIN_LENGTH_FOR_TYPO = 6;
const MAX_LABEL_LENGTH = 317;

export function looksLikeMistake({ hook, mismatches }: Match, request: HookRequest): boolean {
  // A hook that matches resources by wildcard is not meant for this kind in particular.
  if (!hook.rules.some(({ value }) => namesResource(value, hook.criteria, request))) return false;
  const certain = mismatches.filter(({ isCertain }) => isCertain);
  if (certain.some((mismatch) => isDeliberate(mismatch, hook, request))) return false;
  // An operator's hook is there for every object of its kind, and a validation that needs a label is dodged by accident.
  const isCustom = !request.aboutPods && !builtInKind(request.submission.review.kind);
  const needsLabel = hook.isValidating && certain.some(({ selector }) => selector === "objectSelector");
  return isCustom || needsLabel || certain.some((mismatch) => isMisused(mismatch, request));
}

/** The hook selects namespaces by name, or the label is there to say no. */
function isDeliberate(mismatch: SelectorMismatch, hook: Hook, request: HookRequest): boolean {
  const { selector, key, operator, values, actual } = mismatch;
  if (key === NAME_LABEL) return selector === "namespaceSelector" || request.kindName === "Namespace";
  if (actual === undefined) return false;
  if (!isExclusion(mismatch)) return !values.some((wanted) => meansTheSame(wanted, actual));
  // `skip: "false"` excludes an object just as `skip: "true"` does, if the selector only asks whether it exists.
  if (NO.test(textOf(actual))) return operator === "NotIn";
  // A label that is there for some other purpose must not switch a validation off unnoticed.
  return !hook.isValidating || OPT_OUT.test(`${key} ${textOf(actual)}`);
}

function isExclusion({ operator }: SelectorMismatch): boolean {
  return operator === "NotIn" || operator === "DoesNotExist";
}

/** Whether the label is there but has the wrong effect, or is misspelt, or is in the wrong place. */
function isMisused({ selector, key, values, actual }: SelectorMismatch, request: HookRequest): boolean {
  if (actual !== undefined) return true;
  const { subject } = request.submission.review;
  const [own] = request.labels;
  const holder = selector === "objectSelector" ? own : request.namespaceLabels;
  const elsewhere: (JsonObject | undefined)[] = [
    own.known,
    request.namespaceLabels?.known,
    objectAt(subject, "metadata", "labels"),
    objectAt(subject, "metadata", "annotations"),
    objectAt(subject, ...request.labelsPath.slice(0, -1), "annotations"),
  ];
  const isWanted = (value: Json | undefined): boolean =>
    value !== undefined && (values.length === 0 || values.some((wanted) => meansTheSame(wanted, value)));
  return (
    elsewhere.some((labels) => isWanted(valueAt(labels, key))) ||
    Object.entries(holder?.known ?? {}).some(([other, value]) => isNear(key, other) && isWanted(value))
  );
}

function meansTheSame(wanted: Json, actual: Json): boolean {
  const [one, other] = [textOf(wanted), textOf(actual)];
  return (YES.test(one) && YES.test(other)) || isNear(one, other);
}

function textOf(value: Json): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function isNear(one: string, other: string): boolean {
  const [a = "", b = ""] = [one, other].map((text) =>
    text.slice(0, MAX_LABEL_LENGTH).toLowerCase().replaceAll("_", "-"),
  );
  // Another number is another revision, and another start is another word, as in "unmanaged".
  const mayBeTypo =
    a.length >= MIN_LENGTH_FOR_TYPO && a.startsWith(b.charAt(0)) && a.replace(/\d/g, "") !== b.replace(/\d/g, "");
  return a === b || (mayBeTypo && editDistance(a, b) <= 2);
}
