// The kinds that programs are written for, and what a program can read of each.
import type { Templates } from "./sorts";

export interface Subject {
  readonly match: "test.example/Sample" | "Pod";
  /** Imports the type `Item`. */
  readonly itemImport: string;
  /** With `spec` and `metadata` in scope. */
  readonly reads: Templates;
  readonly itemReads: Templates;
}

/** The file `sample.ts`, beside the programs, which also import it as `shared`. */
export const SAMPLE_KIND = `import type { Integer, KubernetesObject } from "gatewright";
export interface Item { name: string; size?: Integer; tags?: string[]; on?: boolean }
export interface Spec {
  s: string; t: string; n: Integer; k: Integer; big: Integer; x: number; on: boolean;
  words: string[]; counts: Integer[]; labels: Record<string, string>; quotas: Record<string, Integer>; items: Item[];
  maybe?: string; limit?: Integer; extras?: string[]; port?: string | Integer; anything?: unknown;
  nested?: { inner?: { flag?: boolean; text?: string } };
}
export enum Tier { Web = "web", Other = "a" }
export const LIMITS: Record<string, number> = { web: 3, a: 0, 10: -1 };
export function labelOf({ name }: { name: string }, fallback = "none"): string {
  return name === "" ? fallback : name;
}
declare module "gatewright" {
  interface Kinds { "test.example/Sample": KubernetesObject & { spec: Spec } }
}
`;

const SAMPLE_READS: Templates = {
  raw: ["spec.s", "spec.t"],
  small: ["spec.k"],
  int: ["spec.n"],
  divisor: ["spec.k", "spec.n"],
  real: ["spec.x", "(spec.big + spec.n)", "(spec.big * spec.k)"],
  bool: ["spec.on", "(spec.n > spec.k)"],
  optStr: ["spec.maybe", "spec.nested?.inner?.text"],
  optInt: ["spec.limit"],
  optBool: ["spec.nested?.inner?.flag"],
  optStrs: ["spec.extras"],
  either: ["spec.port"],
  unknown: ["spec.anything"],
  strs: ["spec.words"],
  ints: ["spec.counts"],
  items: ["spec.items"],
  record: ["spec.labels", "(metadata.labels ?? {})"],
  tally: ["spec.quotas"],
};

const SAMPLE_ITEM_READS: Templates = {
  optInt: ["#item.size"],
  optBool: ["#item.on"],
  optStrs: ["#item.tags"],
  strs: ["(#item.tags ?? [])"],
  bool: ['("size" in (#item as object))'],
};

const POD_READS: Templates = {
  raw: ['(spec.nodeName ?? "")', '(metadata.annotations?.note ?? "a")'],
  small: ["spec.containers.length"],
  int: ["(spec.priority ?? 0)"],
  divisor: ["(spec.terminationGracePeriodSeconds ?? 30)"],
  real: ["Number(metadata.annotations?.note)"],
  bool: ["(!spec.hostNetwork)"],
  optStr: ["spec.serviceAccountName", "metadata.labels?.app"],
  optInt: ["spec.securityContext?.runAsUser"],
  optBool: ["spec.securityContext?.runAsNonRoot"],
  optStrs: ["spec.dnsConfig?.searches"],
  either: ["spec.containers[0]?.livenessProbe?.httpGet?.port"],
  unknown: ["(spec.hostname as unknown)"],
  strs: ["(spec.dnsConfig?.nameservers ?? [])"],
  ints: ["(spec.securityContext?.supplementalGroups ?? [])"],
  items: ["spec.containers", "(spec.initContainers ?? [])"],
  record: ["(spec.nodeSelector ?? {})", "(metadata.labels ?? {})"],
  tally: ["({ a: spec.priority ?? 1 } as Record<string, number>)"],
};

const CONTAINER_READS: Templates = {
  optStr: ["#item.image", "#item.env?.[0]?.value"],
  optInt: ["#item.securityContext?.runAsUser", "#item.ports?.[0]?.containerPort"],
  optBool: ["#item.securityContext?.privileged"],
  optStrs: ["#item.args", "#item.env?.map(({ name }) => name)"],
  ints: ["(#item.ports ?? []).map(({ containerPort }) => containerPort)"],
  bool: ['("image" in (#item as object))'],
};

export const SAMPLE: Subject = {
  match: "test.example/Sample",
  itemImport: 'import type { Item } from "./sample";',
  reads: SAMPLE_READS,
  itemReads: SAMPLE_ITEM_READS,
};

export const POD: Subject = {
  match: "Pod",
  itemImport: 'import type { Container as Item } from "gatewright";',
  reads: POD_READS,
  itemReads: CONTAINER_READS,
};
