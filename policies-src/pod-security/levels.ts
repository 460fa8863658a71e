// Which level of the Pod Security Standards a Pod is held to, and at which version.
import { allContainers, type Context, type Pod } from "gatewright";
import { namespaceOf } from "../metadata/identity";

export const LABEL_PREFIX = "pod-security.kubernetes.io/";

/** What follows the prefix in the labels that the API server reads. Each has a second label, `<mode>-version`. */
export const MODES: readonly string[] = ["enforce", "warn", "audit"];

export const LEVELS: readonly string[] = ["privileged", "baseline", "restricted"];

/** The minor version that `latest`, and any later version, stands for. */
const LATEST = 34;

export interface LevelParams {
  /**
   * Where the control applies: `everywhere`, whatever the namespace says; `enforced`, where the Namespace's enforce
   * label asks for it; or `warned`, where only its warn or audit label does.
   */
  where: "everywhere" | "enforced" | "warned";
  /**
   * The version of the standard under `everywhere`: `latest`, or one such as `v1.30`.
   * @pattern ^(latest|v1\.(0|[1-9][0-9]*))$
   */
  version: string;
}

export const LEVEL_PARAMS: LevelParams = { where: "everywhere", version: "latest" };

/** A rule of the standard. It holds from minor version `since`, and no longer from `until`. */
export interface Rule {
  level: "baseline" | "restricted";
  since?: number;
  until?: number;
}

/** The standard that holds the Pod to this rule, as a message names it. Undefined if none does. */
export function standardOf(pod: Pod, context: Context<Pod, LevelParams>, rule: Rule): string | undefined {
  const { params, cluster, request, workload } = context;
  if (workload.kind === "Pod" && request.operation === "UPDATE" && hasSameImages(pod, request.oldObject)) {
    return undefined;
  }
  if (params.where === "everywhere") {
    return holdsAt(rule, params.version) ? standardName(rule.level, params.version) : undefined;
  }

  const namespace = namespaceOf(pod.metadata);
  const first = demandsOf(cluster.get("Namespace", namespace)?.metadata.labels ?? {}).find(
    ({ level, version }) => (level === "restricted" || level === rule.level) && holdsAt(rule, version),
  );
  if (!first || (first.mode === "enforce") !== (params.where === "enforced")) return undefined;
  return `${standardName(first.level, first.version)} (${first.mode} mode of namespace "${namespace}")`;
}

/** From v1.25, a Windows Pod is spared the rules about fields that only Linux has. */
export function untilWindowsIsSpared(pod: Pod): number | undefined {
  return pod.spec.os?.name === "windows" ? 25 : undefined;
}

interface Demand {
  mode: string;
  level: string;
  version: string;
}

/** Enforce comes first. An invalid level enforces `restricted`, and warns of nothing. */
function demandsOf(labels: Record<string, string | undefined>): Demand[] {
  const label = (name: string): string | undefined => labels[LABEL_PREFIX + name];
  const enforce = label("enforce") ?? "privileged";
  const enforceVersion = label("enforce-version") ?? "latest";
  return [
    { mode: "enforce", level: LEVELS.includes(enforce) ? enforce : "restricted", version: enforceVersion },
    {
      mode: "warn",
      level: label("warn") ?? enforce,
      version: label("warn-version") ?? (label("warn") === undefined ? enforceVersion : "latest"),
    },
    { mode: "audit", level: label("audit") ?? "privileged", version: label("audit-version") ?? "latest" },
  ];
}

function holdsAt({ since = 0, until = LATEST + 1 }: Rule, version: string): boolean {
  const minor = isPinned(version) ? Math.min(Number(version.slice("v1.".length)), LATEST) : LATEST;
  return since <= minor && minor < until;
}

/** An invalid version reads as `latest`, and so in effect does one of three digits. */
function isPinned(version: string): boolean {
  return /^v1\.[1-9]?\d$/.test(version);
}

function standardName(level: string, version: string): string {
  return `Pod Security level ${level}${isPinned(version) ? `:${version}` : ""}`;
}

/** The API server judges a running Pod again, and then as a whole, only when it gets a new image or container. */
function hasSameImages(pod: Pod, old: Pod | undefined): boolean {
  return old !== undefined && imagesOf(pod) === imagesOf(old);
}

function imagesOf(pod: Pod): string {
  return allContainers(pod)
    .map(({ name, image }) => `${name}=${image ?? ""}`)
    .join(" ");
}
