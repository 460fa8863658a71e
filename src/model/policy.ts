import type { JsonObject } from "../support/json";
import { WORKLOAD_KINDS } from "../kubernetes/kinds";
import type { Exemption, Scope } from "./scope";
import type { Enforcement, Operation } from "../sdk";
import type { Program, ProgramOutline } from "./ir/program";
import type { Span } from "./span";
import type { Target } from "./target";

/** Everything that the targets and engines need to know about one policy. */
export interface CompiledPolicy extends PolicyOutline {
  readonly programs: readonly Program[];
}

/** A policy without its compiled code, which is enough to configure it and to run its TypeScript. */
export interface PolicyOutline {
  readonly id: string;
  readonly description: string;
  /** The risk that the policy guards against, taken from the doc comment of its definition. */
  readonly why?: string;
  readonly isFromLibrary?: boolean;
  /** Where the policy is defined. */
  readonly span: Span;
  /** The label of each of its source files, by path. */
  readonly labels: ReadonlyMap<string, string>;
  /** The imports among those files, except those of the SDK. */
  readonly imports?: readonly ResolvedImport[];
  /** Keys of `Kinds`: "Pod", "apps/Deployment" or "*". */
  readonly match: readonly string[];
  readonly enforcement: Enforcement;
  readonly operations: readonly Operation[];
  readonly immutable: boolean;
  readonly gatekeeperKind?: string;
  readonly defaults: JsonObject;
  /** The JSON Schema of the parameters. */
  readonly paramsSchema: JsonObject;
  /** The kinds that the policy looks up in the cluster. */
  readonly lookups: readonly string[];
  /** The looked-up kinds whose CRD is known. */
  readonly customKinds?: ReadonlyMap<string, CustomKind>;
  /** The minor version of Kubernetes that it is for. Only a policy that reads `server.minor` has one. */
  readonly serverMinor?: number;
  /** One program for each kind that the policy matches. */
  readonly programs: readonly ProgramOutline[];
}

export interface ResolvedImport {
  readonly importer: string;
  readonly specifier: string;
  readonly file: string;
}

/** A kind's entry in the SDK's `CustomResources`. */
export interface CustomKind {
  readonly namespaced: boolean;
  readonly version?: string;
}

/** A policy that the configuration enables, with the settings that it is given there. */
export interface PolicyInstance<Policy extends PolicyOutline = CompiledPolicy> {
  readonly policy: Policy;
  /** Distinguishes several instances of one policy. The default is the policy's id. */
  readonly name?: string;
  readonly enforcement: Enforcement;
  /** Each of these replaces the default of the same name. */
  readonly params: JsonObject;
  readonly scope?: Scope;
  readonly exemptions?: readonly Exemption[];
  /** The `name` of the configuration, which keeps apart the objects of projects that share a cluster. */
  readonly project?: string;
  /** Where it runs. The default is every target. */
  readonly targets?: readonly Target[];
  /** True if the policy duplicates a rule of the API server's own validation. */
  readonly isApiServerRule?: boolean;
  /** True if the configuration sets the enforcement of such a rule, so that `check` must not raise it. */
  readonly isEnforcementChosen?: boolean;
}

/** The policy for another version of Kubernetes. It is the same object if that makes no difference. */
export function forServer<Policy extends PolicyOutline>(policy: Policy, serverMinor: number): Policy {
  return (policy.serverMinor ?? serverMinor) === serverMinor ? policy : { ...policy, serverMinor };
}

/** The distinct policies of these instances. */
export function policiesOf<Policy extends PolicyOutline>(instances: readonly PolicyInstance<Policy>[]): Policy[] {
  return [...new Set(instances.map(({ policy }) => policy))];
}

/** The policy's `match`, plus the workload kinds that "Pod" implies. */
export function matchedKinds({ match }: PolicyOutline): string[] {
  return [...new Set(match.flatMap((key) => (key === "Pod" ? [key, ...Object.keys(WORKLOAD_KINDS)] : [key])))];
}

export const STRICTEST_FIRST: readonly Enforcement[] = ["deny", "warn", "dryrun"];
