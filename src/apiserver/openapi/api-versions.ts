// Checks whether a default server serves a kind in a version and, if not, suggests what to write instead.
import { groupOf } from "../../kubernetes/review";
import { suggestionFor } from "../../support/suggestions";
import { entryOf, servedType, SNAPSHOT } from "./model";
import type { FieldError } from "../field-error";
import { MIGRATIONS, REMOVALS } from "./removed-apis";

interface Served {
  readonly apiVersion: string;
  readonly kind: string;
}

const KUBERNETES = `Kubernetes ${SNAPSHOT.release.split(".", 2).join(".")}`;

const SERVED: readonly Served[] = Object.entries(SNAPSHOT.served).flatMap(([apiVersion, kinds]) =>
  Object.keys(kinds).map((kind) => ({ apiVersion, kind })),
);

const GROUPS = new Set(
  [...Object.keys({ ...SNAPSHOT.served, ...SNAPSHOT.offByDefault }), ...REMOVALS.map((one) => one.apiVersion)].map(
    groupOf,
  ),
);

/** Whether Kubernetes serves the group or once did. A group without a dot counts too, as no CRD may have one. */
export function isBuiltInGroup(group: string): boolean {
  return GROUPS.has(group) || !group.includes(".");
}

/** Whether the group, such as "rbac.k8s.io" or "networking.k8.io", is a misspelling of this kind's built-in group. */
export function isMisspeltGroup(group: string, kind: string): boolean {
  const head = (name: string): string => name.split(/[./]/, 1)[0] ?? "";
  const isMeant = (served: Served): boolean => served.kind === kind && head(served.apiVersion).startsWith(head(group));
  return /\.(k8s?|ks8|kubernetes)(\.\w*)?$/.test(group) && SERVED.some(isMeant);
}

/** The error for a version and kind that are not served. It assumes that no CRD defines the kind. */
export function unservedError(apiVersion: string, kind: string): FieldError | undefined {
  if (servedType(apiVersion, kind) !== undefined) return undefined;
  const group = groupOf(apiVersion);
  const sameKind = SERVED.filter((served) => served.kind.toLowerCase() === kind.toLowerCase());
  // The last served version is the newest.
  const inGroup = sameKind.findLast((served) => groupOf(served.apiVersion) === group);
  const right = sameKind.find((served) => served.apiVersion === apiVersion) ?? inGroup ?? sameKind.at(-1);
  const useRight = right && `use ${differenceOf(right, { apiVersion, kind })}`;
  const path = [right?.apiVersion === apiVersion ? "kind" : "apiVersion"];

  if (entryOf(SNAPSHOT.offByDefault, apiVersion)?.includes(kind)) {
    const turnOn = `start the API server with --runtime-config=${apiVersion}=true and the kind's feature gate`;
    return { path, message: `${apiVersion} ${kind} is off by default in ${KUBERNETES}; ${useRight ?? turnOn}` };
  }
  const removal = REMOVALS.find((one) => one.apiVersion === apiVersion && (one.kinds?.includes(kind) ?? inGroup));
  if (removal) {
    const fix = removal.instead ?? useRight ?? "remove it";
    const message = `${apiVersion} ${kind} was removed in Kubernetes ${removal.release}; ${fix}`;
    const help = entryOf(MIGRATIONS, kind);
    return help === undefined ? { path, message } : { path, message, help };
  }
  const message = `${KUBERNETES} has no kind ${JSON.stringify(kind)} in ${JSON.stringify(apiVersion)}`;
  if (useRight !== undefined) return { path, message: `${message}; ${useRight}` };
  return { path: ["kind"], message: `${message}${fixForUnknown(apiVersion, kind)}` };
}

function differenceOf(right: Served, written: Served): string {
  return (["apiVersion", "kind"] as const)
    .filter((key) => right[key] !== written[key])
    .map((key) => `${key}: ${right[key]}`)
    .join(" and ");
}

function fixForUnknown(apiVersion: string, kind: string): string {
  const removal = REMOVALS.findLast((one) => one.instead !== undefined && one.kinds?.includes(kind));
  if (removal?.instead !== undefined) return `; the kind was removed in ${removal.release}, so ${removal.instead}`;
  const [optional] = Object.entries(SNAPSHOT.offByDefault).findLast(([, kinds]) => kinds.includes(kind)) ?? [];
  if (optional !== undefined) return `; the kind is in ${optional}, which is off by default`;
  const neighbours = SERVED.filter((served) => groupOf(served.apiVersion) === groupOf(apiVersion));
  const suggestion = [neighbours, SERVED]
    .map((candidates) => suggestionFor(kind, [...new Set(candidates.map((served) => served.kind))]))
    .find((text) => text.startsWith("; did you mean"));
  return suggestion ?? "; a custom kind needs the group of its CRD in apiVersion";
}
