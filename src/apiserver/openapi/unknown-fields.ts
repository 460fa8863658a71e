// What the author of an unknown field most likely meant.
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { pathText } from "../../kubernetes/paths";
import { once } from "../../support/memo";
import { suggestionFor } from "../../support/suggestions";
import { entryOf, type Field, SNAPSHOT, structOf } from "./model";
import type { FieldError } from "../field-error";

/** A struct in an object. */
export interface Place {
  readonly type: string;
  /** Undefined if nothing is written there. */
  readonly value: JsonObject | undefined;
  readonly path: JsonPath;
  readonly parent: Place | undefined;
}

/** Fields of older versions and of neighbouring types, which no search by name would fix. */
const MEANT: Readonly<Record<string, string>> = {
  "apiextensions.v1.CustomResourceDefinitionSpec.validation": "versions[].schema",
  "apiextensions.v1.CustomResourceDefinitionSpec.version": "versions[].name",
  "apiextensions.v1.CustomResourceValidation.openAPISchema": "openAPIV3Schema",
  "apps.v1.DaemonSetSpec.strategy": "updateStrategy",
  "apps.v1.DeploymentSpec.updateStrategy": "strategy",
  "apps.v1.StatefulSetSpec.strategy": "updateStrategy",
  "autoscaling.v2.HorizontalPodAutoscalerSpec.targetCPUUtilizationPercentage":
    "metrics[].resource.target.averageUtilization",
  "autoscaling.v2.ResourceMetricSource.targetAverageUtilization": "target.averageUtilization",
  "autoscaling.v2.ResourceMetricSource.targetAverageValue": "target.averageValue",
  "core.v1.ContainerPort.port": "containerPort",
  "core.v1.SecretVolumeSource.name": "secretName",
  "core.v1.ServicePort.containerPort": "targetPort",
  "networking.v1.IngressBackend.serviceName": "service.name",
  "networking.v1.IngressBackend.servicePort": "service.port.number or service.port.name",
  "networking.v1.IngressSpec.backend": "defaultBackend",
};

/** How many levels, up and down together, a field is likely to have strayed. */
const FURTHEST = 3;

const fieldNames = once(() => new Set(Object.values(SNAPSHOT.structs).flatMap((struct) => Object.keys(struct))));

export function unknownFieldProblem(key: string, holder: Place): FieldError {
  const path = [...holder.path, key];
  return { path, message: `unknown field ${pathText(path)}${fixFor(key, holder)}` };
}

function fixFor(key: string, holder: Place): string {
  const names = Object.keys(structOf(holder.type) ?? {});
  const sameLetters = names.find((name) => lettersOf(name) === lettersOf(key));
  if (sameLetters !== undefined) return `; it is spelt "${sameLetters}"`;
  const meant = entryOf(MEANT, `${holder.type}.${key}`);
  if (meant !== undefined) return `; use ${meant}`;
  const home = homeOf(key, valueAt(holder.value, key), holder);
  if (home) return home.path.length === 0 ? "; it belongs at the top level" : `; it belongs in ${pathText(home.path)}`;
  if (holder.type === "meta.v1.LabelSelector" && typeof valueAt(holder.value, key) === "string") {
    if (!key.startsWith("match")) return `; a label belongs in ${pathText([...holder.path, "matchLabels"])}`;
  }
  const suggestion = suggestionFor(key, names);
  // The nearest of many names, none of them close, would only mislead.
  return suggestion.startsWith("; the nearest") ? "; remove it" : suggestion;
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[-_\s]/g, "");
}

/** The nearest struct that has such a field and lacks it, with those that are written before those that are not. */
function homeOf(key: string, value: Json | undefined, start: Place): Place | undefined {
  if (!fieldNames().has(key)) return undefined;
  const isHome = (place: Place): boolean => {
    const field = entryOf(structOf(place.type), key);
    return field !== undefined && fits(value, field) && valueAt(place.value, key) === undefined;
  };
  const seen = new Set([pathText(start.path)]);
  let ring = [start];
  for (let distance = 1; distance <= FURTHEST; distance++) {
    ring = ring
      .flatMap((place) => [...(place.parent ? [place.parent] : []), ...childrenOf(place)])
      .filter((place) => isPlausible(place, start) && !seen.has(pathText(place.path)));
    for (const place of ring) seen.add(pathText(place.path));
    const homes = ring.filter(isHome);
    if (homes.length > 0) return homes.find((place) => place.value !== undefined) ?? homes[0];
  }
  return undefined;
}

/** A struct that is not written may be a level that was left out, or the namesake of the one that holds the field. */
function isPlausible({ value, path }: Place, start: Place): boolean {
  const isBelow = start.path.every((step, index) => path[index] === step);
  return !path.includes("status") && (value !== undefined || isBelow || path.at(-1) === start.path.at(-1));
}

function childrenOf(parent: Place): Place[] {
  return Object.entries(structOf(parent.type) ?? {}).flatMap(([key, { type, layers }]) => {
    if (!structOf(type) || layers?.includes("map")) return [];
    const steps = layers ? [key, 0] : [key];
    const value = valueAt(parent.value, ...steps);
    // A key with nothing below it is where a misindented field came from.
    const isEmptied = parent.value?.[key] === null;
    const written = isJsonObject(value) ? value : isEmptied ? {} : undefined;
    return [{ type, value: written, path: [...parent.path, ...steps], parent }];
  });
}

function fits(value: Json | undefined, { type, layers }: Field): boolean {
  if (value === undefined) return true;
  if (isJsonArray(value)) return layers?.[0] === "list";
  return layers?.[0] !== "list" && isJsonObject(value) === (layers !== undefined || structOf(type) !== undefined);
}
