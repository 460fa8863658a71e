// What each version of the API server accepts in CEL.
import type { ServerProfile } from "./profiles";

/**
 * The first minor version that accepts each feature in an expression that is already stored, and in a new one.
 * A server compiles a new expression as the previous minor version would, so that a rollback cannot break it.
 * Every modelled version has the rest: optionals, and the libraries for strings, regular expressions, lists (`sum`,
 * `min`, `max`, `isSorted`, `indexOf`), sets, URLs, quantities and the authorizer.
 */
export const CEL_FEATURES = {
  /** `ip()`, `cidr()` and their methods. */
  networks: { stored: 30, new: 31 },
  /** `format.dns1123Label()` and the other named formats. */
  formats: { stored: 31, new: 32 },
  /** `fieldSelector()` and `labelSelector()` of the authorizer. */
  authorizerSelectors: { stored: 31, new: 32 },
  /** `self.namespace` for `self.__namespace__`, in the rules of a CRD. */
  keywordFields: { stored: 31, new: 32 },
  /** `all(key, value, …)`, `exists`, `existsOne`, `transformList`, `transformMap` and `transformMapEntry`. */
  twoVariableComprehensions: { stored: 32, new: 33 },
  /** `first()`, `last()`, `unwrapOpt()` and `optional.unwrap()`. They came with a newer CEL, and so with no delay. */
  optionalLists: { stored: 33, new: 33 },
  semver: { stored: 33, new: 34 },
  /** `sort`, `sortBy`, `flatten`, `distinct`, `slice`, `reverse` and `lists.range`. */
  extendedLists: { stored: 34, new: 35 },
} as const;

export type CelFeature = keyof typeof CEL_FEATURES;

export function acceptsInNewExpressions(feature: CelFeature, { minor }: ServerProfile): boolean {
  return minor >= CEL_FEATURES[feature].new;
}

/** The server ignores a longer result of a `messageExpression`. */
export const MAX_MESSAGE_BYTES = 5120;
