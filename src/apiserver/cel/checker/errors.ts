// The errors of compiling an expression, and the wording of those about functions.
import { CEL_FEATURES } from "../../../kubernetes/cel";
import { suggestionFor } from "../../../support/suggestions";
import { dependsOnVersion, type Language } from "../environment";
import { allOverloads } from "../library";
import type { Overload } from "../library/define";
import { MACRO_NAMES, macroUsage } from "../syntax/macros";
import { type Feature, operatorSignOf } from "../syntax/nodes";
import { type CelType, typeText } from "../types";

export interface CompileError {
  /** Says what is wrong, and how to fix it. */
  readonly text: string;
  readonly at: number;
  /** The variable, or the function as `name()`, that the environment lacks. */
  readonly missing?: string;
  /** Whether a newer server might have a function that makes the expression valid. */
  readonly isAboutLibrary?: boolean;
}

const MAX_LISTED_SIGNATURES = 4;

/** `what` is a function or a macro, as `name()`. */
export function missingFeature(what: string, feature: Feature, { profile, isStored }: Language): string {
  if (!dependsOnVersion(feature)) {
    return feature === "bindings"
      ? "only device selectors have cel.bind(); write the value out"
      : `only the mutations of a MutatingAdmissionPolicy have ${what}`;
  }
  const first = CEL_FEATURES[feature][isStored ? "stored" : "new"];
  return `Kubernetes ${profile.version} does not accept ${what}; it needs 1.${first} or later`;
}

export function unknownFunction(name: string, language: Language): string {
  const feature = allOverloads().find((overload) => overload.name === name)?.feature;
  if (feature) return missingFeature(`${name}()`, feature, language);
  const usage = macroUsage(name);
  if (usage !== undefined) return `${name}() cannot be called like this; write it as in ${usage}`;
  const known = [...language.functions.keys(), ...MACRO_NAMES].filter((one) => /^[a-z]/.test(one));
  return `Kubernetes ${language.profile.version} has no function ${name}()${suggestionFor(name, known)}`;
}

export function noOverload(
  call: Pick<Overload, "name" | "isMethod" | "params">,
  overloads: readonly Overload[],
): string {
  const { name, params } = call;
  const [first = "", second = "", third = ""] = params.map(typeText);
  const sign = operatorSignOf(name);
  if (name === "_?_:_") {
    return ["bool", "dyn"].includes(first)
      ? `the branches of ?: are ${second} and ${third}; give them one type, or put one in dyn()`
      : `a condition must be a bool, and not ${first}`;
  }
  if (name === "@insert") return `transformMapEntry() must give a map for each item, and not ${second}`;
  if (name === "@sortBy") return `sortBy() cannot order ${second}; give it a number, a string or a time for each item`;
  if (sign?.startsWith("[")) return `${first} cannot be indexed by ${second}`;
  if (sign !== undefined) {
    return params.length === 1
      ? `"${sign}" does not take ${first}`
      : `"${sign}" does not take ${first} and ${second}; ${operatorFix(sign, params)}`;
  }
  const signatures = [...new Set(overloads.map(signatureText))];
  const listed = signatures.slice(0, MAX_LISTED_SIGNATURES).join(" or ");
  const rest = signatures.length > MAX_LISTED_SIGNATURES ? ", among others" : "";
  return `there is no ${signatureText(call)}; use ${listed}${rest}`;
}

function operatorFix(sign: string, operands: readonly CelType[]): string {
  if (sign === "in") return "the right side must be a list of the left side's type, or a map with such keys";
  return operands.some(({ kind }) => kind === "null")
    ? "test for an absent field with has()"
    : "convert one of them, as with int(), double() or string()";
}

function signatureText({ name, isMethod, params }: Pick<Overload, "name" | "isMethod" | "params">): string {
  const types = params.map(typeText);
  return isMethod ? `${types[0] ?? ""}.${name}(${types.slice(1).join(", ")})` : `${name}(${types.join(", ")})`;
}
