// Which level of the Pod Security Standards applies to a Pod, and at which version.
import { allContainers, type Context, type Pod, type Server } from "gatewright";
import { namespaceOf } from "../metadata/identity";

export const LABEL_PREFIX = "pod-security.kubernetes.io/";

/** What follows the prefix in the labels that the API server reads. Each has a second label, `<mode>-version`. */
export const MODES: readonly string[] = ["enforce", "warn", "audit"];

export const LEVELS: readonly string[] = ["privileged", "baseline", "restricted"];

/** The newest minor version of the standard that these policies are tested against. */
const NEWEST_STANDARD = 34;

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

/** A control of the standard. It applies from minor version `since` up to, but not including, `until`. */
export interface Control {
  level: "baseline" | "restricted";
  since?: number;
  until?: number;
}

/** The name, for messages, of the standard under which this control applies to the Pod. Undefined if it does not apply. */
export function standardOf(pod: Pod, context: Context<Pod, LevelParams>, control: Control): string | undefined {
  const { params, cluster, request, server, workload } = context;
  if (workload.kind === "Pod" && request.operation === "UPDATE" && hasSameImages(pod, request.oldObject)) {
    return undefined;
  }
  if (params.where === "everywhere") {
    // The parameter, unlike a label, may ask for a later version than the server knows.
    const newest = Math.max(server.minor, NEWEST_STANDARD);
    return appliesAt(control, params.version, server.minor, newest)
      ? standardName(control.level, params.version)
      : undefined;
  }

  const namespace = namespaceOf(pod.metadata);
  const first = modeSettings(cluster.get("Namespace", namespace)?.metadata.labels ?? {}).find(
    ({ level, version }) =>
      (level === "restricted" || level === control.level) && appliesAt(control, version, server.minor, server.minor),
  );
  if (!first || (first.mode === "enforce") !== (params.where === "enforced")) return undefined;
  return `${standardName(first.level, first.version)} (${first.mode} mode of namespace "${namespace}")`;
}

/** From v1.25, a Windows Pod is exempt from the controls on fields that only Linux has. */
export function windowsExemptSince(pod: Pod): number | undefined {
  return pod.spec.os?.name === "windows" ? 25 : undefined;
}

/** From v1.35, a Pod with a user namespace is exempt from some of the controls on root. */
export function userNamespaceExemptSince(pod: Pod, server: Server): number | undefined {
  return server.minor >= 35 && pod.spec.hostUsers === false ? 35 : undefined;
}

interface ModeSetting {
  mode: string;
  level: string;
  version: string;
}

/** Each mode's level, with enforce first. An invalid level means `restricted` for enforce, and nothing for the others. */
function modeSettings(labels: Record<string, string | undefined>): ModeSetting[] {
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

/** `latest` is the server's minor version, and a version after `newest` counts as that one. */
function appliesAt(control: Control, version: string, latest: number, newest: number): boolean {
  const { since = 0, until = newest + 1 } = control;
  const minor = isPinned(version) ? Math.min(Number(version.slice("v1.".length)), newest) : latest;
  return since <= minor && minor < until;
}

/** An invalid version means `latest`. So does a minor version of three digits, which is later than any release. */
function isPinned(version: string): boolean {
  return /^v1\.[1-9]?\d$/.test(version);
}

function standardName(level: string, version: string): string {
  return `Pod Security level ${level}${isPinned(version) ? `:${version}` : ""}`;
}

/** The API server checks a running Pod again only when it gets a new image or container, and then checks all of it. */
function hasSameImages(pod: Pod, old: Pod | undefined): boolean {
  return old !== undefined && imagesOf(pod) === imagesOf(old);
}

function imagesOf(pod: Pod): string {
  return allContainers(pod)
    .map(({ name, image }) => `${name}=${image ?? ""}`)
    .join(" ");
}
