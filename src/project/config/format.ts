// schema.json is generated from these types and their doc comments: run `npm run script config-schema`.
import type { ApplySettings } from "../../model/apply-settings";
import type { CanarySettings } from "../../model/canary-settings";
import type { Scope } from "../../model/scope";
import type { Target } from "../../model/target";
import type { Enforcement } from "../../sdk";

/** Which policies gatewright runs and builds. */
export interface ConfigFile {
  /** The version of this format. Version 2 builds bundles that cost a cluster far less. */
  version: 1 | 2;
  /**
   * Keeps this project's objects apart from those of other projects in the same cluster. It needs version 2.
   * @pattern ^[a-z]([a-z0-9-]{0,14}[a-z0-9])?$
   */
  name?: string;
  /** The version of Kubernetes to check and build for, such as "1.31" or "v1.31.4". --kube-version overrides it. */
  kubernetesVersion?: string | number;
  /** Sets of policies to switch on. */
  presets?: (string | TargetedPreset)[];
  /** Single policies to switch on, and settings for those that a preset switches on. */
  policies?: PolicyEntry[];
  /** The scope of every policy, except those that model the API server. A policy's own scope overrides it key by key. */
  scope?: Omit<Scope, "kinds">;
  /** Narrow exceptions, each with its reason. */
  exemptions?: ExemptionEntry[];
  /** Globs of the files and folders that `check` leaves out, relative to this file. */
  exclude?: string[];
  /** Folders, relative to this file, and URL templates with JSON Schemas for the kinds whose CRD `check` is not given. */
  schemaLocations?: string[];
  /** How the manifests are deployed, for `check`. Its flags override these. */
  apply?: ApplySettings;
  /** What is written for Gatekeeper. */
  gatekeeper?: {
    /** Whether policies with the same scope and enforcement share a template. It needs version 2, and defaults to true. */
    link?: boolean;
    /** Whether templates check the types of built-in kinds, as gator needs. It needs version 2, and defaults to false. */
    typeGuard?: boolean;
    /** With "cel", a separate template holds CEL if its policy allows. It needs version 2, and defaults to "rego". */
    engine?: "cel" | "rego";
    /** "enabled", the default: a ConstraintTemplate for each policy that is on. "all": for every known policy. */
    templates?: "enabled" | "all";
    /** The version in which to sync each kind that a policy looks up, such as `example.com/Widget: v1`. */
    versions?: Record<string, string>;
    /** The fixtures in the gator suite. "sample", the default: one denied and one allowed for each policy. */
    tests?: "sample" | "all" | "none";
  };
  /** What is written for the API server. */
  vap?: {
    /** Whether policies with the same scope and enforcement share an object. It needs version 2, and defaults to true. */
    link?: boolean;
    /** What a build does with a policy that CEL cannot express. "skip", the default, leaves it out with a note. */
    inexpressible?: "skip" | "error";
  };
  /** The CronJob in generated/operations that keeps testing a cluster. */
  canary?: CanarySettings;
}

export interface TargetedPreset {
  /** The name of the preset. */
  name: string;
  /**
   * Where its policies run. The default is check and conftest for api-server, and every target for the others.
   * @minItems 1
   */
  targets?: Target[];
}

export interface PolicyEntry {
  /** The id of one of your own policies, or of one from the library. */
  id: string;
  /**
   * Makes this a further instance of the policy, and names its Constraint.
   * @pattern ^[a-z]([a-z0-9-]{0,61}[a-z0-9])?$
   */
  name?: string;
  /** What a finding does. The default is that of the preset, or else of the policy. */
  enforcement?: Enforcement;
  /** Each of these replaces the policy's default of the same name. */
  params?: Record<string, unknown>;
  scope?: Scope;
  /**
   * Where it runs, whatever the presets say. It needs version 2.
   * @minItems 1
   */
  targets?: Target[];
}

/** Every field that is given must match. In a name, an image or a user, `*` matches any characters. */
export interface ExemptionEntry {
  /**
   * The policies, instances, built-in checks and presets that it is an exception to.
   * @minItems 1
   */
  policies: string[];
  /** Why it is needed. Reports show it. */
  reason: string;
  /** The last day on which it applies, in UTC, such as 2030-01-31. */
  expires?: string;
  /** Limits the exemption to a namespace. */
  namespace?: string;
  /** The object to exempt. A workload's exemption also covers the objects that its controller creates. */
  object?: {
    /**
     * Such as Deployment, without its group.
     * @pattern ^[A-Z][A-Za-z0-9]*$
     */
    kind: string;
    name: string;
  };
  /** A container's name. Such containers are taken out of the Pod before the policy runs. */
  container?: string;
  /** A container's image. Such containers are taken out of the Pod before the policy runs. */
  image?: string;
  /** Who makes the request. A workload's Pods are requested by its controller, not by this user. */
  user?: string;
}
