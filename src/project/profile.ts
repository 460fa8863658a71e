// Chooses the version of Kubernetes.
import {
  DEFAULT_PROFILE,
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

/** A sentence for the user, if the cluster's version is not the one that is used. */
export function mismatchNote({ version }: ServerProfile, detected: DetectedServer | undefined): string | undefined {
  const found = parseProfile(detected?.version ?? "");
  if (detected === undefined || found?.version === version) return undefined;
  const runs = found ? `runs Kubernetes ${found.version}` : `reports the version ${JSON.stringify(detected.version)}`;
  return `note: the cluster ${runs}, but the objects are checked for ${version}`;
}
