// Names the webhooks and admission policies that the server would call, and those that a selector keeps it from calling.
import { groupedBy } from "../../../support/grouping";
import { stringAt } from "../../../support/json";
import { arrayAt } from "../../../kubernetes/review";
import type { BuiltInCheck, CheckFinding } from "../../context";
import { hooksOf, nameOf } from "../../webhooks/hooks";
import { isSkipped, type Match, matcherFor } from "./matching";
import { NAME_LABEL, type Request, requestsOf } from "../../webhooks/requests";
import { namesResource } from "../../webhooks/rules";
import type { Obstacle } from "../../webhooks/selectors";

type Said = Pick<CheckFinding, "level" | "message" | "path">;

export const webhooks: BuiltInCheck = ({ submissions, after }) => {
  const hooks = hooksOf(after);
  if (hooks.length === 0) return [];
  const matchesOf = matcherFor(hooks);
  return submissions
    .flatMap((submission) => requestsOf(submission, after))
    .flatMap((request) => {
      const matches = matchesOf(request);
      if (matches.length === 0) return [];
      const { submission, aboutPods } = request;
      return groupedBy(matches, ({ hook }) => hook.handler)
        .flatMap((alike) => remarksOn(alike, request))
        .map((said) => Object.assign(said, { submission }, aboutPods && { aboutPods }));
    });
};

/** Injectors list one handler several times, with selectors that exclude each other. One call is all that they mean. */
function remarksOn(alike: readonly Match[], request: Request): Said[] {
  const called = alike.filter((match) => !isSkipped(match));
  if (called.length > 0) return called.map((match) => call(match, request));
  const [nearest] = alike
    .filter((match) => isSurprising(match, request))
    .sort((a, b) => a.obstacles.length - b.obstacles.length);
  return nearest ? [skip(nearest, request)] : [];
}

function call({ hook, obstacles, isVersionInDoubt }: Match, request: Request): Said {
  const doubts = new Set([
    ...obstacles.map(({ selector, key }) =>
      selector === "namespaceSelector"
        ? `the labels of Namespace "${request.namespace ?? ""}" (give it with --cluster)`
        : `the label ${key}, which the controller sets`,
    ),
    ...(isVersionInDoubt ? [`the versions of ${request.kindName} (give its CRD with --cluster)`] : []),
    ...(arrayAt(hook.settings, "matchConditions").length > 0 ? ["its matchConditions"] : []),
  ]);
  const actions = arrayAt(hook.binding, "spec", "validationActions").filter((action) => typeof action === "string");
  const details = [
    ...(hook.binding ? [`binding "${nameOf(hook.binding)}"`] : []),
    ...(actions.length > 0 ? [`validationActions: ${actions.join(" and ")}`] : []),
    `failurePolicy: ${stringAt(hook.settings, "failurePolicy") ?? "Fail"}`,
  ];
  const verb = `${doubts.size > 0 ? "may" : "would"} be ${hook.isPolicy ? "evaluated" : "called"}`;
  const condition = doubts.size > 0 ? `, depending on ${[...doubts].join(" and ")}` : "";
  return {
    level: "unchecked",
    path: request.aboutPods ? request.labelsPath.slice(0, -2) : [],
    message: `${hook.title} (${details.join(", ")}) ${verb} for ${subjectOf(request)}${condition}; only the cluster knows its answer`,
  };
}

/** A hook that picks namespaces by name, or takes in every resource, is meant to pass over much. */
function isSurprising({ hook, obstacles }: Match, request: Request): boolean {
  return (
    hook.rules.some(({ value }) => namesResource(value, hook.criteria, request)) &&
    !obstacles.some(
      ({ selector, key }) =>
        key === NAME_LABEL && (selector === "namespaceSelector" || request.kindName === "Namespace"),
    )
  );
}

function skip({ hook, obstacles }: Match, request: Request): Said {
  const certain = obstacles.filter(({ isCertain }) => isCertain);
  const isOwn = ({ selector }: Obstacle): boolean => selector === "objectSelector" || request.namespace === undefined;
  const holderOf = (obstacle: Obstacle): string => {
    if (!isOwn(obstacle)) return `Namespace "${request.namespace ?? ""}"`;
    return request.aboutPods ? "the Pod template" : `this ${request.kindName}`;
  };
  const causes = certain.map((obstacle) => {
    const selector = obstacle.isOfBinding
      ? `the ${obstacle.selector} of binding "${nameOf(hook.binding)}"`
      : `its ${obstacle.selector}`;
    const found =
      obstacle.found === undefined ? "has no such label" : `has ${obstacle.key}: ${JSON.stringify(obstacle.found)}`;
    return `${selector} wants ${wishOf(obstacle)}, and ${holderOf(obstacle)} ${found}`;
  });
  const fixes = certain.map((obstacle) => fixOf(obstacle, holderOf(obstacle)));
  return {
    level: "warn",
    path: certain.some(isOwn) ? request.labelsPath : ["metadata", "namespace"],
    message: `${hook.title} skips ${subjectOf(request)}: ${causes.join("; ")}; if it should apply, ${fixes.join(" and ")}`,
  };
}

function subjectOf({ aboutPods, kindName }: Request): string {
  return aboutPods ? "the Pods" : `this ${kindName}`;
}

function wishOf({ key, operator, values }: Obstacle): string {
  const listed = values.map((value) => JSON.stringify(value)).join(" or ");
  if (operator === "In") return `the label ${key}: ${listed}`;
  if (operator === "NotIn") return `the label ${key} not to be ${listed}`;
  return `${operator === "DoesNotExist" ? "no" : "the"} label ${key}`;
}

function fixOf({ key, operator, values: [value = ""] }: Obstacle, holder: string): string {
  if (operator === "NotIn" || operator === "DoesNotExist") return `remove that label from ${holder}`;
  return `label ${holder} ${key}${operator === "In" ? `: ${JSON.stringify(value)}` : ", with any value"}`;
}
