// Suggests what the author of an unknown field most likely meant.
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { pathText } from "../../kubernetes/paths";
import { memoized } from "../../support/memo";
import { suggestionFor } from "../../support/suggestions";
import { entryOf, type Field, type Schemas, schemasOf } from "./model";
import { laterProfiles, notModelledError } from "./versions";
import type { FieldError } from "../field-error";

/** A struct at a particular path in an object. */
export interface StructLocation {
  readonly type: string;
  /** Undefined if nothing is written there. */
  readonly value: JsonObject | undefined;
  readonly path: JsonPath;
  readonly parent: StructLocation | undefined;
}

/** Fields of older versions and of similar types, whose replacements a search by name would not find. */
const REPLACEMENTS: Readonly<Record<string, string>> = {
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

/** How many levels, up and down together, to search for the struct that a misplaced field belongs in. */
const MAX_DISTANCE = 3;

const NO_FIX = "; remove it";

const fieldNamesIn = memoized(
  ({ structs }: Schemas) => new Set(Object.values(structs).flatMap((struct) => Object.keys(struct))),
  new WeakMap(),
);

export function unknownFieldError(key: string, enclosing: StructLocation, schemas: Schemas): FieldError {
  const path = [...enclosing.path, key];
  const { profile } = schemas;
  const adding = laterProfiles(profile).find((later) => entryOf(schemasOf(later).structOf(enclosing.type), key));
  const fix = adding
    ? `; it is new in Kubernetes ${adding.version}, so remove it for ${profile.version}`
    : fixFor(key, enclosing, schemas);
  if (!schemas.isOutdated(enclosing.type)) return { path, message: `unknown field ${pathText(path)}${fix}` };
  return notModelledError(profile, path, `the field ${pathText(path)}`, fix === NO_FIX ? "" : fix);
}

function fixFor(key: string, enclosing: StructLocation, schemas: Schemas): string {
  const names = Object.keys(schemas.structOf(enclosing.type) ?? {});
  const sameLetters = names.find((name) => lettersOf(name) === lettersOf(key));
  if (sameLetters !== undefined) return `; it is spelt "${sameLetters}"`;
  const meant = entryOf(REPLACEMENTS, `${enclosing.type}.${key}`);
  if (meant !== undefined) return `; use ${meant}`;
  const intended = intendedParent(key, valueAt(enclosing.value, key), enclosing, schemas);
  if (intended)
    return intended.path.length === 0 ? "; it belongs at the top level" : `; it belongs in ${pathText(intended.path)}`;
  if (enclosing.type === "meta.v1.LabelSelector" && typeof valueAt(enclosing.value, key) === "string") {
    if (!key.startsWith("match")) return `; a label belongs in ${pathText([...enclosing.path, "matchLabels"])}`;
  }
  const suggestion = suggestionFor(key, names);
  // The nearest of many names, none of them close, would only mislead.
  return suggestion.startsWith("; the nearest") ? NO_FIX : suggestion;
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[-_\s]/g, "");
}

/** The nearest struct that declares the field and does not set it yet. Structs in the manifest are preferred. */
function intendedParent(
  key: string,
  value: Json | undefined,
  start: StructLocation,
  schemas: Schemas,
): StructLocation | undefined {
  if (!fieldNamesIn(schemas).has(key)) return undefined;
  const acceptsField = (location: StructLocation): boolean => {
    const field = entryOf(schemas.structOf(location.type), key);
    return field !== undefined && fits(value, field, schemas) && valueAt(location.value, key) === undefined;
  };
  const seen = new Set([pathText(start.path)]);
  let frontier = [start];
  for (let distance = 1; distance <= MAX_DISTANCE; distance++) {
    frontier = frontier
      .flatMap((location) => [...(location.parent ? [location.parent] : []), ...childrenOf(location, schemas)])
      .filter((location) => isPlausible(location, start) && !seen.has(pathText(location.path)));
    for (const location of frontier) seen.add(pathText(location.path));
    const candidates = frontier.filter(acceptsField);
    if (candidates.length > 0) return candidates.find((location) => location.value !== undefined) ?? candidates[0];
  }
  return undefined;
}

/** A struct that the manifest omits is plausible only as a skipped level, or if its key is that of `start`. */
function isPlausible({ value, path }: StructLocation, start: StructLocation): boolean {
  const isBelow = start.path.every((step, index) => path[index] === step);
  return !path.includes("status") && (value !== undefined || isBelow || path.at(-1) === start.path.at(-1));
}

function childrenOf(parent: StructLocation, { structOf }: Schemas): StructLocation[] {
  return Object.entries(structOf(parent.type) ?? {}).flatMap(([key, { type, layers }]) => {
    if (!structOf(type) || layers?.includes("map")) return [];
    const steps = layers ? [key, 0] : [key];
    const value = valueAt(parent.value, ...steps);
    // A key with nothing below it is probably the parent of a misindented field.
    const isEmptied = parent.value?.[key] === null;
    const written = isJsonObject(value) ? value : isEmptied ? {} : undefined;
    return [{ type, value: written, path: [...parent.path, ...steps], parent }];
  });
}

function fits(value: Json | undefined, { type, layers }: Field, { structOf }: Schemas): boolean {
  if (value === undefined) return true;
  if (isJsonArray(value)) return layers?.[0] === "list";
  return layers?.[0] !== "list" && isJsonObject(value) === (layers !== undefined || structOf(type) !== undefined);
}
