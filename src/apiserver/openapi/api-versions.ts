// Checks whether a server serves a kind in a version and, if not, suggests what to write instead.
import {
  DEFAULT_PROFILE,
  isNewerThanModelled,
  MODELLED_PROFILES,
  stockProfile,
  type ServerProfile,
} from "../../kubernetes/profiles";
import { builtInGroups, type KindsByApiVersion } from "../../kubernetes/profiles/apis";
import { groupOf } from "../../kubernetes/review";
import { memoized } from "../../support/memo";
import { suggestionFor } from "../../support/suggestions";
import type { FieldError } from "../field-error";
import { entryOf, type Schemas, schemasOf } from "./model";
import { MIGRATIONS, type Removal, REMOVALS } from "./removed-apis";
import { laterProfiles, notModelledError } from "./versions";

interface Served {
  readonly apiVersion: string;
  readonly kind: string;
}

/** The last version of a kind is the one to suggest: the newest, and a stable one if there is any. */
const servedIn = memoized(({ served }: Schemas): Served[] => {
  const isStable = (apiVersion: string): number => Number(!/alpha|beta/.test(apiVersion));
  return Object.entries(served)
    .sort(([a], [b]) => isStable(a) - isStable(b) || (a < b ? -1 : 1))
    .flatMap(([apiVersion, kinds]) => kinds.map((kind) => ({ apiVersion, kind })));
}, new WeakMap());

const CUSTOM_KIND = "; a custom kind needs the group of its CRD in apiVersion";

const REMOVED_GROUPS = new Set(REMOVALS.map(({ apiVersion }) => groupOf(apiVersion)));

/** Whether Kubernetes serves the group or once did. A group without a dot counts too, as no CRD may have one. */
export function isBuiltInGroup(group: string): boolean {
  return !group.includes(".") || builtInGroups().has(group) || REMOVED_GROUPS.has(group);
}

/** Whether the group, such as "rbac.k8s.io" or "networking.k8.io", is a misspelling of this kind's built-in group. */
export function isMisspeltGroup(group: string, kind: string): boolean {
  const head = (name: string): string => name.split(/[./]/, 1)[0] ?? "";
  const isMeant = (served: Served): boolean => served.kind === kind && head(served.apiVersion).startsWith(head(group));
  return /\.(k8s?|ks8|kubernetes)(\.\w*)?$/.test(group) && servedIn(schemasOf(DEFAULT_PROFILE)).some(isMeant);
}

/** The error for a version and kind that are not served. It assumes that no CRD defines the kind. */
export function unservedError(apiVersion: string, kind: string, profile: ServerProfile): FieldError | undefined {
  const schemas = schemasOf(profile);
  const isIn = (kinds: KindsByApiVersion): boolean => entryOf(kinds, apiVersion)?.includes(kind) === true;
  if (isIn(schemas.served)) return undefined;
  const group = groupOf(apiVersion);
  const sameKind = servedIn(schemas).filter((served) => served.kind.toLowerCase() === kind.toLowerCase());
  const inGroup = sameKind.findLast((served) => groupOf(served.apiVersion) === group);
  const right = sameKind.find((served) => served.apiVersion === apiVersion) ?? inGroup ?? sameKind.at(-1);
  const useRight = right && `use ${differenceOf(right, { apiVersion, kind })}`;
  const path = [right?.apiVersion === apiVersion ? "kind" : "apiVersion"];
  const kubernetes = `Kubernetes ${profile.version}`;

  const removal = removalsBy(profile).find(
    (one) => one.apiVersion === apiVersion && (one.kinds?.includes(kind) ?? inGroup),
  );
  // What the newest modelled version has off by default, a newer one may have removed.
  if (isIn(schemas.offByDefault) && !(removal && minorOf(removal.release) > profile.modelledMinor)) {
    const turnOn = `start the API server with --runtime-config=${apiVersion}=true and the kind's feature gate`;
    return { path, message: `${apiVersion} ${kind} is off by default in ${kubernetes}; ${useRight ?? turnOn}` };
  }
  if (removal) {
    const fix = removal.instead ?? useRight ?? "remove it";
    const message = `${apiVersion} ${kind} was removed in Kubernetes ${removal.release}; ${fix}`;
    const help = entryOf(MIGRATIONS, kind);
    return help === undefined ? { path, message } : { path, message, help };
  }

  const written = `kind ${JSON.stringify(kind)} in ${JSON.stringify(apiVersion)}`;
  const adding = laterProfiles(profile).find((later) => isIn(schemasOf(later).served));
  const isStock = isIn(schemasOf(stockProfile(profile.minor)).served);
  if (adding && !isStock) {
    const fix = useRight === undefined ? "" : `, so ${useRight}`;
    return { path, message: `${kubernetes} has no ${written}; it is served from ${adding.version}${fix}` };
  }
  const fix = useRight === undefined ? fixForUnknown(apiVersion, kind, schemas) : `; ${useRight}`;
  const at = useRight === undefined ? ["kind"] : path;
  // The cluster has switched off what a stock server has.
  if (isStock) {
    return { path, message: `the cluster does not serve the ${written}${useRight === undefined ? "" : fix}` };
  }
  const wasRemoved = (): boolean => MODELLED_PROFILES.some((earlier) => isIn(schemasOf(earlier).offByDefault));
  if (isNewerThanModelled(profile) && !profile.served && !wasRemoved()) {
    return notModelledError(profile, at, `the ${written}`, fix === CUSTOM_KIND ? "" : fix);
  }
  return { path: at, message: `${kubernetes} has no ${written}${fix}` };
}

function minorOf(release: string): number {
  return Number(release.slice("1.".length));
}

function removalsBy({ minor }: ServerProfile): Removal[] {
  return REMOVALS.filter(({ release }) => minorOf(release) <= minor);
}

function differenceOf(right: Served, written: Served): string {
  return (["apiVersion", "kind"] as const)
    .filter((key) => right[key] !== written[key])
    .map((key) => `${key}: ${right[key]}`)
    .join(" and ");
}

function fixForUnknown(apiVersion: string, kind: string, schemas: Schemas): string {
  const removal = removalsBy(schemas.profile).findLast((one) => one.instead !== undefined && one.kinds?.includes(kind));
  if (removal?.instead !== undefined) return `; the kind was removed in ${removal.release}, so ${removal.instead}`;
  const [optional] = Object.entries(schemas.offByDefault).findLast(([, kinds]) => kinds.includes(kind)) ?? [];
  if (optional !== undefined) return `; the kind is in ${optional}, which is off by default`;
  const neighbours = servedIn(schemas).filter((served) => groupOf(served.apiVersion) === groupOf(apiVersion));
  const suggestion = [neighbours, servedIn(schemas)]
    .map((candidates) => suggestionFor(kind, [...new Set(candidates.map((served) => served.kind))]))
    .find((text) => text.startsWith("; did you mean"));
  return suggestion ?? CUSTOM_KIND;
}
