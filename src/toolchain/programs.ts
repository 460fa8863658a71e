import { DEFAULT_PROFILE } from "../kubernetes/profiles";

export type ProgramName =
  "opa" | "conftest" | "regal" | "gator" | "helm" | "kustomize" | "kubectl" | "etcd" | "kube-apiserver";

export interface Program {
  /** The version that is installed into the cache. A program without one is never installed. */
  readonly pinned?: string;
  /** The conda-forge package that holds it, if that has another name. */
  readonly condaPackage?: string;
  readonly versionArguments: readonly string[];
  /** Captures the version from the output of those arguments. */
  readonly versionPattern: RegExp;
  /** What the captured version belongs to, for messages. */
  readonly versionOf: string;
  /** A suitable copy has this version or a later one. */
  readonly minimum: string;
  /** The series, such as "4" or "1.34", that a suitable copy may belong to. Default: the major number of `minimum`. */
  readonly series?: readonly string[];
  /** For a program whose minor versions cannot replace each other: the version to install of each, oldest first. */
  readonly releases?: readonly string[];
}

export const pinnedOpaVersion = "1.17.0";

/** Our own tests run this beside the pinned Helm. */
export const HELM_3_VERSION = "3.19.0";

const pinnedKubernetesVersion = "1.34.3";

// conda-forge's conftest and regal do not report their own versions, so the version of their embedded OPA is checked.
export const programs: Readonly<Record<ProgramName, Program>> = {
  opa: {
    pinned: pinnedOpaVersion,
    versionArguments: ["version"],
    versionPattern: /^Version: (\d+\.\d+\.\d+)[^]*^Rego Version:/m,
    versionOf: "opa",
    minimum: pinnedOpaVersion,
  },
  conftest: {
    pinned: "0.68.0",
    versionArguments: ["--version"],
    versionPattern: /^Conftest:[^]*^OPA: v?(\d+\.\d+\.\d+)/m,
    versionOf: "its embedded OPA",
    minimum: "1.15.0",
  },
  regal: {
    pinned: "0.39.0",
    versionArguments: ["version"],
    versionPattern: /^OPA Version: +v?(\d+\.\d+\.\d+)/m,
    versionOf: "its embedded OPA",
    minimum: "1.14.0",
  },
  gator: {
    versionArguments: ["--version"],
    versionPattern: /^gator version v?(\d+\.\d+\.\d+)/m,
    versionOf: "gator",
    minimum: "3.19.0",
  },
  helm: {
    pinned: "4.2.0",
    condaPackage: "kubernetes-helm",
    versionArguments: ["version"],
    versionPattern: /^version\.BuildInfo\{Version:"v?(\d+\.\d+(?:\.\d+)?)/m,
    versionOf: "helm",
    // The first with `helm template --kube-version`.
    minimum: "3.6.0",
    series: ["3", "4"],
  },
  kustomize: {
    pinned: "5.8.1",
    versionArguments: ["version"],
    versionPattern: /^(?:\{Version:)?(?:kustomize\/)?v?(\d+\.\d+\.\d+)/,
    versionOf: "kustomize",
    // The first with `buildMetadata`.
    minimum: "4.3.0",
    series: ["4", "5"],
  },
  kubectl: {
    pinned: pinnedKubernetesVersion,
    condaPackage: "kubernetes-client",
    versionArguments: ["version", "--client"],
    versionPattern: /^Client Version: .*?\bv(\d+\.\d+\.\d+)/m,
    versionOf: "kubectl",
    minimum: "1.21.0",
  },
  etcd: {
    pinned: "3.4.16",
    versionArguments: ["--version"],
    versionPattern: /^etcd Version: (\d+\.\d+\.\d+)/m,
    versionOf: "etcd",
    minimum: "3.4.16",
  },
  // What the server refuses changes with each minor release.
  "kube-apiserver": {
    pinned: pinnedKubernetesVersion,
    condaPackage: "kubernetes-server",
    versionArguments: ["--version"],
    versionPattern: /^Kubernetes v(\d+\.\d+\.\d+)/m,
    versionOf: "kube-apiserver",
    minimum: DEFAULT_PROFILE.release,
    releases: ["1.30.3", "1.31.4", "1.32.3", "1.33.4", pinnedKubernetesVersion],
  },
};

/** A program as a job needs it. If the program has `releases`, the job's minimum also selects the minor version. */
export function programFor(name: ProgramName, minimum = programs[name].minimum): Program {
  const program = { ...programs[name], minimum };
  if (program.releases === undefined) return program;
  const series = minimum.split(".", 2).join(".");
  return { ...program, series: [series], pinned: program.releases.find((one) => one.startsWith(`${series}.`)) };
}

/** The environment variable that names the copy to use. */
export function variableFor(name: ProgramName): string {
  return `GATEWRIGHT_${name.toUpperCase().replaceAll("-", "_")}`;
}
