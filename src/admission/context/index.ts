// The input and the output of a built-in check.
import type { JsonObject, JsonPath } from "../../support/json";
import type { Position, Release } from "../../manifests";
import type { Cluster } from "../../kubernetes/cluster";
import type { ServerProfile } from "../../kubernetes/profiles";
import type { RegoRunner } from "../../engines/gatekeeper/given-rego";
import type { Enforcement } from "../../sdk";
import type { ApplySettings } from "../../model/apply-settings";
import type { UncheckedCause } from "../../model/finding";
import type { User } from "../../apiserver/users";
import type { PolicyOutline } from "../../model/policy";
import type { Submission } from "./submission";

export type { Submission, User };

/** The objects that are applied together, and the cluster that they are applied to. */
export interface AdmissionContext {
  readonly profile: ServerProfile;
  /** The objects, in the order of the input. */
  readonly submissions: readonly Submission[];
  /** Whether the charts among them are installed or upgraded. */
  readonly release?: Release;
  /** The objects in the charts' crds/ that Helm does not send. */
  readonly unsent?: readonly Submission[];
  /** The cluster before any submission is applied. */
  readonly before: Cluster;
  /** The cluster with every submission applied, as written. */
  readonly after: Cluster;
  /** The kinds that were listed from a live cluster, so that an object which is not in `before` does not exist. */
  readonly listed: ReadonlySet<string>;
  /** The kinds that a live cluster serves but did not list in full. */
  readonly unlisted?: ReadonlySet<string>;
  /** How the user says that the objects are deployed. */
  readonly apply?: ApplySettings;
  /** The user who applies the objects, if one was named. */
  readonly user: User | undefined;
  /** The Pod of a workload in `before`, if the cluster's policies may have mutated it. */
  readonly mutatedPodOf?: (workload: JsonObject) => JsonObject | undefined;
}

/** What a built-in check reports about one submission. */
export interface CheckFinding {
  readonly submission: Submission;
  /** "unchecked" means that the cluster's decision depends on something that cannot be known offline. */
  readonly level: Enforcement | "unchecked";
  /** One line: what is wrong, then how to fix it. */
  readonly message: string;
  /** The field to point at, from the submitted object's root. The field need not exist. */
  readonly path: JsonPath;
  /** The source position to point at, if it is not that of `path`. */
  readonly position?: Position;
  /** A longer fix, such as a manifest to apply. It may have several lines. */
  readonly help?: string;
  /** Whether the workload itself is accepted, and the finding is about the Pods that it creates. */
  readonly aboutPods?: boolean;
  readonly cause?: UncheckedCause;
}

/** Finds the policy that has this `gatekeeperKind`, whether it is enabled or not, and validates the parameters for it. */
export type PolicyOfKind = (
  kind: string,
  params: JsonObject,
) => Promise<{ readonly policy: PolicyOutline; readonly paramsError: string | undefined } | undefined>;

/** The JSON Schema of a kind, and the file or URL that it is from. */
export interface FoundSchema {
  readonly origin: string;
  readonly schema: JsonObject;
}

/** Gives one result for each kind. It fails if a location cannot be read. */
export type SchemaFinder = (
  kinds: readonly { readonly apiVersion: string; readonly kind: string }[],
) => Promise<(FoundSchema | undefined)[]>;

/** What a check may use besides the objects. */
export interface CheckTools {
  /** The ids of all the checks that run, so that one need not report as unchecked what another decides. */
  readonly enabled?: ReadonlySet<string>;
  readonly policyOfKind?: PolicyOfKind;
  readonly findSchemas?: SchemaFinder;
  /** Gives undefined if there is no opa. */
  readonly runRego?: (...args: Parameters<RegoRunner>) => Promise<Awaited<ReturnType<RegoRunner>> | undefined>;
}

/** A check that needs schemas or other objects. Any field of its input may have the wrong type; it must not throw. */
export type BuiltInCheck<Result = CheckFinding[]> = (context: AdmissionContext, tools?: CheckTools) => Result;

/** The result of a check that changes objects. The later checks get its context. */
export interface ChangedContext {
  readonly findings: CheckFinding[];
  readonly context: AdmissionContext;
}

/** A check that runs another program gives a promise. */
export type AnyCheck = BuiltInCheck<CheckFinding[] | Promise<CheckFinding[]> | ChangedContext>;
