// Reports the webhooks and admission policies that the server would call, and those that it would skip by mistake.
import { groupedBy } from "../../../support/grouping";
import { stringAt } from "../../../support/json";
import { arrayAt } from "../../../kubernetes/review";
import { ADMISSION_POLICIES, MUTATING_POLICIES } from "..";
import type { BuiltInCheck, CheckFinding } from "../../context";
import { dependentRequestsOf } from "../../webhooks/dependents";
import { type Hook, hooksInEffect, objectName } from "../../webhooks/hooks";
import { isSkipped, type Match, matcherFor, openQuestionsOf } from "../../webhooks/matching";
import { looksLikeMistake } from "./mistakes";
import { type HookRequest, placeOfField, requestsOf, subjectText } from "../../webhooks/requests";
import type { SelectorMismatch } from "../../webhooks/selectors";

type HookFinding = Pick<CheckFinding, "level" | "message" | "path" | "cause">;

export const webhooks: BuiltInCheck = (context, { enabled } = {}) => {
  const { submissions, after } = context;
  const hooks = hooksInEffect(context);
  if (hooks.length === 0) return [];
  const matchesOf = matcherFor(hooks);
  const isEvaluated = (hook: Hook): boolean =>
    hook.isPolicy && enabled?.has(hook.isValidating ? ADMISSION_POLICIES : MUTATING_POLICIES) === true;
  const calledFor = (request: HookRequest): Match[] => matchesOf(request).filter((match) => !isSkipped(match));

  function findingsOn(request: HookRequest): CheckFinding[] {
    const { submission, aboutPods } = request;
    return groupedBy(matchesOf(request), ({ hook }) => hook.handler)
      .flatMap((sameHandler) => handlerFindings(sameHandler, request, isEvaluated))
      .map((finding) => Object.assign(finding, { submission }, aboutPods && { aboutPods }));
  }

  return submissions.flatMap((submission) => {
    const requests = requestsOf(submission, after);
    const isNamed = (hook: Hook): boolean => requests.flatMap(calledFor).some((match) => match.hook === hook);
    const ofDependents = dependentRequestsOf(requests[0], context).flatMap((request) =>
      calledFor(request)
        .filter(({ hook }) => !isEvaluated(hook) && !isNamed(hook))
        .map((match) => ({ ...callFinding(match, request), ...placeOfField(request, []) })),
    );
    return [...requests.flatMap(findingsOn), ...ofDependents];
  });
};

/** Sidecar injectors list one handler several times with exclusive selectors. If one is called, no skip is reported. */
function handlerFindings(
  sameHandler: readonly Match[],
  request: HookRequest,
  isEvaluated: (hook: Hook) => boolean,
): HookFinding[] {
  const called = sameHandler.filter((match) => !isSkipped(match));
  if (called.length > 0)
    return called.filter(({ hook }) => !isEvaluated(hook)).map((match) => callFinding(match, request));
  const [nearest] = sameHandler
    .filter((match) => looksLikeMistake(match, request))
    .sort((a, b) => a.mismatches.length - b.mismatches.length);
  return nearest ? [skipFinding(nearest, request)] : [];
}

function callFinding(match: Match, request: HookRequest): HookFinding {
  const { hook } = match;
  const unknowns = [
    ...openQuestionsOf(match, request),
    ...(arrayAt(hook.settings, "matchConditions").length > 0 ? ["its matchConditions"] : []),
  ];
  const actions = arrayAt(hook.binding, "spec", "validationActions").filter((action) => typeof action === "string");
  const details = [
    ...(hook.binding ? [`binding "${objectName(hook.binding)}"`] : []),
    ...(actions.length > 0 ? [`validationActions: ${actions.join(" and ")}`] : []),
    `failurePolicy: ${stringAt(hook.settings, "failurePolicy") ?? "Fail"}`,
  ];
  const verb = `${unknowns.length > 0 ? "may" : "would"} be ${hook.isPolicy ? "evaluated" : "called"}`;
  const condition = unknowns.length > 0 ? `, depending on ${unknowns.join(" and ")}` : "";
  return {
    level: "unchecked",
    cause: { unknown: "webhook", subject: hook.title },
    path: request.aboutPods ? request.labelsPath.slice(0, -2) : [],
    message: `${hook.title} (${details.join(", ")}) ${verb} for ${subjectText(request)}${condition}; only the cluster knows its answer`,
  };
}

function skipFinding({ hook, mismatches }: Match, request: HookRequest): HookFinding {
  const certain = mismatches.filter(({ isCertain }) => isCertain);
  const isOwn = ({ selector }: SelectorMismatch): boolean =>
    selector === "objectSelector" || request.namespace === undefined;
  const holderOf = (mismatch: SelectorMismatch): string => {
    if (!isOwn(mismatch)) return `Namespace "${request.namespace ?? ""}"`;
    return request.aboutPods ? "the Pod template" : `this ${request.kindName}`;
  };
  const causes = certain.map((mismatch) => {
    const selector = mismatch.isOfBinding
      ? `the ${mismatch.selector} of binding "${objectName(hook.binding)}"`
      : `its ${mismatch.selector}`;
    const actual =
      mismatch.actual === undefined ? "has no such label" : `has ${mismatch.key}: ${JSON.stringify(mismatch.actual)}`;
    return `${selector} wants ${requirementText(mismatch)}, and ${holderOf(mismatch)} ${actual}`;
  });
  const fixes = certain.map((mismatch) => fixText(mismatch, holderOf(mismatch)));
  return {
    level: "warn",
    path: certain.some(isOwn) ? request.labelsPath : ["metadata", "namespace"],
    message: `${hook.title} skips ${subjectText(request)}: ${causes.join("; ")}; if it should apply, ${fixes.join(" and ")}`,
  };
}

function requirementText({ key, operator, values }: SelectorMismatch): string {
  const listed = values.map((value) => JSON.stringify(value)).join(" or ");
  if (operator === "In") return `the label ${key}: ${listed}`;
  if (operator === "NotIn") return `the label ${key} not to be ${listed}`;
  return `${operator === "DoesNotExist" ? "no" : "the"} label ${key}`;
}

function fixText({ key, operator, values: [value = ""] }: SelectorMismatch, holder: string): string {
  if (operator === "NotIn" || operator === "DoesNotExist") return `remove that label from ${holder}`;
  return `label ${holder} ${key}${operator === "In" ? `: ${JSON.stringify(value)}` : ", with any value"}`;
}
