// What is known of an object of a built-in kind, which the API server has decoded into Go types and written out again.
import { builtInKind } from "../../kubernetes/kinds";
import type { ServerProfile } from "../../kubernetes/profiles";
import { type Expr, type ExprOf, operand, unnamed, type Variable } from "../../model/ir/expr";
import { stringValues } from "../../model/ir/types";

/** These hold raw bytes or raw JSON, in which anything may be null or a fraction. */
const RAW_KINDS = ["ConfigMap", "Secret", "apiextensions.k8s.io/CustomResourceDefinition"];

/** Whether a map in this kind can hold bytes. The server keeps a null there, which is the zero value of bytes. */
export const hasBytes = (kind: string): boolean => kind === "ConfigMap" || kind === "Secret";

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

/** The server omits an empty field, but writes null for a timestamp, raw JSON or a field that lacks `omitempty`. */
const NULLABLE_IN_PODS = words(
  "apiGroup conditions extra fieldsV1 monitors nodeSelectorTerms requestMappings secretRef selector sources",
);
const NULLABLE_ELSEWHERE = words(
  `addresses admissionReviewVersions apiGroups audiences boundObjectRef command currentMetrics data devices drivers
  endpoints expirationSeconds groups items limits names namespaces nominalConcurrencyShares nonResourceRules
  nonResourceURLs parameters pathType paths ports request requests resourceRules resources rules scope secretNamespace
  service sideEffects subjects topologyKeys values verbs versions`,
);
/** The fields that have gained `omitempty`, each with the minor version. */
const OMITTED_SINCE: ReadonlyMap<string, number> = new Map([["onPodConditions", 31]]);
const TIMESTAMP = /(^time|Time|Timestamp|At)$/;

/** Whether the server has typed the fields of this value. A part that the policy's types leave unknown has the id 0. */
function isTypedObject({ type }: Expr, kind: string): boolean {
  const isTyped = type.every(
    (variant) => variant.tag === "undefined" || (variant.tag === "object" && variant.input && variant.input.id !== 0),
  );
  return isTyped && isTypedKind(kind);
}

const isTypedKind = (kind: string): boolean => builtInKind(kind) !== undefined && !RAW_KINDS.includes(kind);

/** Whether the server may write null for a field of this name, somewhere in an object of this kind. */
export function mayBeNull(name: string, kind: string, { minor }: ServerProfile): boolean {
  const wasNullable = minor < (OMITTED_SINCE.get(name) ?? 0);
  const isNullable = NULLABLE_IN_PODS.has(name) || (kind !== "Pod" && (NULLABLE_ELSEWHERE.has(name) || wasNullable));
  return !isTypedKind(kind) || isNullable || TIMESTAMP.test(name);
}

/** Whether a field, if it is there, is not null. Then `has` and `orValue` treat it as JavaScript would. */
export function isNeverNull(
  { object, key }: ExprOf<"field">,
  kind: string,
  profile: ServerProfile,
  isMapValue: boolean,
): boolean {
  const isNullable = (name: string): boolean => mayBeNull(name, kind, profile);
  return isTypedObject(object, kind) && (isMapValue || stringValues(key.type)?.some(isNullable) === false);
}

/** Whether a value is as the server wrote it, so that a number is an int and a quantity is a canonical string. */
export function isDecoded(written: Expr, kind: string, variables: ReadonlySet<Variable>): boolean {
  const expr = unnamed(written);
  const isSo = (part: Expr): boolean => isDecoded(part, kind, variables);
  switch (expr.kind) {
    case "literal":
      return typeof expr.value !== "number" || Number.isSafeInteger(expr.value);
    case "list":
      return expr.items.length === 0;
    case "variable":
      return variables.has(expr.variable);
    case "field":
      return isTypedObject(expr.object, kind) && !expr.type.some((one) => one.tag === "object" && one.input?.id === 0);
    case "otherwise":
      return isSo(expr.value) && isSo(expr.fallback);
    case "call":
      if (expr.primitive === "mapValue") return isTypedObject(operand(expr.args, 0), kind);
      return expr.primitive === "filledList" && isSo(operand(expr.args, 0));
    default:
      return false;
  }
}
