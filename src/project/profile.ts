// Chooses the version of Kubernetes.
import {
  DEFAULT_PROFILE,
  isNewerThanModelled,
  OLDEST_MINOR,
  parseProfile,
  type ReportedApis,
  type ServerProfile,
  stockProfile,
} from "../kubernetes/profiles";
import type { Config } from "./config";

/** What a live cluster, or a snapshot of one, says about its API server. */
export interface DetectedServer extends ReportedApis {
  /** Such as "v1.31.4-eks-2d5f260". */
  readonly version: string;
}

export interface ProfileOptions {
  /** The command line's `--kube-version`, which has been validated. */
  readonly kubeVersion?: string;
  readonly detected?: DetectedServer;
}

/** The flag comes first, then the configuration, then the cluster. The cluster's APIs count only for its own version. */
export function chooseProfile({ kubeVersion, detected }: ProfileOptions, config: Config | undefined): ServerProfile {
  const named = parseProfile(kubeVersion ?? config?.kubernetesVersion ?? "");
  const found = parseProfile(detected?.version ?? "");
  if (found === undefined || (named !== undefined && named.minor !== found.minor)) return named ?? DEFAULT_PROFILE;
  if (found.minor < OLDEST_MINOR) return stockProfile(OLDEST_MINOR);
  const isExact = named !== undefined && named.release !== stockProfile(named.minor).release;
  return { ...(isExact ? named : found), served: detected?.served, schemas: detected?.schemas };
}

/** What the user should know if the rules that are used are not those of the cluster's version, or of the chosen one. */
export function versionNotes(profile: ServerProfile, detected: DetectedServer | undefined): string[] {
  const { version, modelledMinor } = profile;
  const notes: string[] = [];
  const found = parseProfile(detected?.version ?? "");
  if (detected !== undefined && found?.version !== version) {
    const runs = found ? `runs Kubernetes ${found.version}` : `reports the version ${JSON.stringify(detected.version)}`;
    notes.push(`note: the cluster ${runs}, but the objects are checked for ${version}`);
  }
  if (isNewerThanModelled(profile)) {
    notes.push(
      `note: Kubernetes ${version} is newer than gatewright's model, so the field rules are those of 1.${modelledMinor}`,
    );
  }
  return notes;
}
