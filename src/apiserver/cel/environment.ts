// What an expression may use: the language of one version of the server, and the variables of one field.
import { CEL_FEATURES, type CelFeature } from "../../kubernetes/cel";
import type { ServerProfile } from "../../kubernetes/profiles";
import { memoizedByKey } from "../../support/memo";
import { allOverloads } from "./library";
import type { Overload } from "./library/define";
import type { Feature } from "./syntax/nodes";
import type { CelType } from "./types";

export interface LanguageOptions {
  readonly profile: ServerProfile;
  /** Whether the expression is already in the cluster. A new one may use less. */
  readonly isStored: boolean;
  /** Features that this field has in every version. */
  readonly extensions?: readonly Feature[];
}

export interface Language extends LanguageOptions {
  has(feature: Feature | undefined): boolean;
  /** The functions that it has, by name. */
  readonly functions: ReadonlyMap<string, readonly Overload[]>;
}

export interface Environment {
  readonly language: Language;
  /** A name may contain dots. */
  readonly variables: ReadonlyMap<string, CelType>;
  /** Suggested fixes for using a variable that is declared only for other fields. */
  readonly hints?: ReadonlyMap<string, string>;
  /** Whether a call of Kubernetes' own libraries costs 1, whatever it is given. */
  readonly hasFlatLibraryCost?: boolean;
}

export function dependsOnVersion(feature: Feature): feature is CelFeature {
  return feature in CEL_FEATURES;
}

export const languageOf = memoizedByKey(
  (options: LanguageOptions): Language => {
    const { profile, isStored, extensions = [] } = options;
    const has = (feature: Feature | undefined): boolean =>
      feature === undefined ||
      extensions.includes(feature) ||
      (dependsOnVersion(feature) && profile.minor >= CEL_FEATURES[feature][isStored ? "stored" : "new"]);
    const functions = new Map<string, Overload[]>();
    for (const overload of allOverloads()) {
      const { name, feature, fromMinor = 0, beforeMinor = Infinity } = overload;
      if (has(feature) && profile.minor >= fromMinor && profile.minor < beforeMinor)
        functions.set(name, [...(functions.get(name) ?? []), overload]);
    }
    return { ...options, has, functions };
  },
  ({ profile, isStored, extensions = [] }) => [profile.minor, isStored, ...extensions].join(),
);
