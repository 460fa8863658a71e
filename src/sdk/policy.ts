import type { Kinds, ObjectMeta } from "./kinds";

/** A number that must be whole. Other values are refused, so arithmetic on it is exact on every engine. */
export type Integer = number & { readonly __integer?: never };

export type Operation = "CREATE" | "UPDATE" | "DELETE";

export type Enforcement = "deny" | "warn" | "dryrun";

/** The other objects that a policy may consult: Gatekeeper's synced inventory, or files offline. */
export interface Cluster {
  /** Finds one object by name. For a namespaced kind, an undefined namespace means `default`. */
  get<K extends keyof Kinds>(kind: K, name: string, namespace?: string): Kinds[K] | undefined;
  /** Lists objects, ordered by namespace and then by name. Without a namespace, it lists those of all namespaces. */
  list<K extends keyof Kinds>(kind: K, namespace?: string): Kinds[K][];
}

export interface AdmissionRequest<T> {
  /** "CREATE" for a plain manifest. */
  operation: Operation;
  subResource?: string;
  oldObject?: T;
  userInfo?: { username?: string; groups?: string[] };
}

/** The object that was submitted. In a Pod policy, that is the Pod itself or the workload that has the template. */
export interface Workload {
  /** Such as "Pod" or "Deployment". */
  kind: string;
  /** The workload's own metadata, not its template's. */
  metadata: ObjectMeta;
  /**
   * How many copies of the Pod run at once: `replicas`, or a Job's `parallelism`, and 1 where that is not set.
   * For a DaemonSet it is 1, the number on each Node.
   */
  replicas: number;
}

/** The API server that the policy is built or run for. The compiler replaces what a policy reads of it with constants. */
export interface Server {
  /** The minor version of Kubernetes, such as 31 for 1.31. */
  minor: Integer;
}

export interface Context<T, Params> {
  params: Params;
  cluster: Cluster;
  request: AdmissionRequest<T>;
  workload: Workload;
  server: Server;
  /** Reports one finding, and the policy continues. `at` and `key` say which part of the manifest to point at. */
  deny: (message: string, at?: object, key?: string | number) => void;
}

interface PolicyMetadata<K extends keyof Kinds, Params> {
  /** A unique name in kebab-case. */
  id: string;
  description: string;
  /** The kinds to check. "Pod" also covers the pod template of every built-in workload kind. */
  match: K | readonly K[];
  /** The default values of the parameters. Their type becomes the parameters' JSON Schema. */
  params?: Params;
  /** Default: "deny". */
  enforcement?: Enforcement;
  /** Default: CREATE and UPDATE. */
  operations?: readonly Operation[];
  /** Set this if the policy reads only fields that a running Pod cannot change. Updates of a bare Pod then skip it. */
  immutable?: boolean;
  /** The kind of its Constraints in Gatekeeper. Default: the id in PascalCase. */
  gatekeeperKind?: string;
}

export type Policy<K extends keyof Kinds, Params> = PolicyMetadata<K, Params> &
  (
    | { check(object: Kinds[K], context: Context<Kinds[K], Params>): void }
    | {
        /** The predicate form: one finding, with `message`, where this returns false. */
        valid(object: Kinds[K], context: Omit<Context<Kinds[K], Params>, "deny">): boolean;
        message: string;
      }
  );

/** Defines a policy. The result must be the file's default export. */
export function definePolicy<K extends keyof Kinds, Params = Record<string, never>>(
  policy: Policy<K, Params>,
): Policy<K, Params> {
  return policy;
}
