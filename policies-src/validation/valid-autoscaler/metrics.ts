import { milliUnits, type Quantity, type Server } from "gatewright";
import type { IMetricSpec } from "kubernetes-models/autoscaling/v2/MetricSpec";
import type { IMetricTarget } from "kubernetes-models/autoscaling/v2/MetricTarget";
import { belowOneError, checkString, checkValue, type Deny, noneOf } from "../field-checks";
import { dnsLabelError, isQualifiedName, pathSegmentError } from "../names";
import { checkReference } from "./reference";

/** For each type of metric: the field that describes it, and the fields of which its target needs one. */
const TYPES: Record<string, { source: string; goals: string[] }> = {
  ContainerResource: { source: "containerResource", goals: ["averageUtilization", "averageValue"] },
  External: { source: "external", goals: ["value", "averageValue"] },
  Object: { source: "object", goals: ["value", "averageValue"] },
  Pods: { source: "pods", goals: ["averageValue"] },
  Resource: { source: "resource", goals: ["averageUtilization", "averageValue"] },
};

export function checkMetric(deny: Deny, path: string, metric: IMetricSpec, server: Server): void {
  checkString(deny, path, metric, "type", noneOf(Object.keys(TYPES)));
  const type = TYPES[metric.type];
  if (!type) return;

  const { containerResource, external, object, pods, resource } = metric;
  const sources = setKeys({ containerResource, external, object, pods, resource });
  if (sources.length !== 1 || sources[0] !== type.source) {
    deny(`${path} has the type ${metric.type}; describe it in ${type.source}, and in no other field`, metric, "type");
    return;
  }

  const sourcePath = `${path}.${type.source}`;
  checkString(deny, `${sourcePath}.metric`, (external ?? object ?? pods)?.metric, "name", pathSegmentError);
  if (object) checkReference(deny, `${sourcePath}.describedObject`, object.describedObject, server);
  checkString(deny, sourcePath, containerResource, "name", containerResourceError);
  checkString(deny, sourcePath, containerResource, "container", dnsLabelError);

  const target = (containerResource ?? external ?? object ?? pods ?? resource)?.target;
  if (target) checkTarget(deny, `${sourcePath}.target`, target, type.goals, object !== undefined);
}

function checkTarget(deny: Deny, path: string, target: IMetricTarget, goals: string[], mayHaveBoth: boolean): void {
  checkString(deny, path, target, "type", noneOf(["Utilization", "Value", "AverageValue"]));
  checkValue(deny, path, target, "averageUtilization", belowOneError);
  checkValue(deny, path, target, "averageValue", notPositiveError);
  checkValue(deny, path, target, "value", notPositiveError);

  const { averageUtilization, averageValue, value } = target;
  const given = setKeys({ averageUtilization, averageValue, value }).filter((key) => goals.includes(key));
  if (given.length === 0) deny(`${path} has no goal for this type of metric; set ${goals.join(" or ")}`, target);
  if (given.length > 1 && !mayHaveBoth) deny(`${path} has both ${goals.join(" and ")}; keep one`, target);
}

function setKeys(fields: Record<string, unknown>): string[] {
  return Object.keys(fields).filter((key) => fields[key] !== undefined);
}

function notPositiveError(quantity: Quantity): string | undefined {
  return (milliUnits(quantity) ?? 1) > 0 ? undefined : "is too small; use more than 0";
}

function containerResourceError(name: string): string | undefined {
  const isKnown = /^(cpu|memory|ephemeral-storage|hugepages-.*)$/.test(name) || name.includes("/");
  return isKnown && isQualifiedName(name)
    ? undefined
    : 'is not a resource of a container; use cpu, memory or one such as "example.com/gpu"';
}
