// Describes Gatekeeper to the Rego back end: where a template's inputs are, and which types are already checked.
import { type Expr, stringLiteralOf } from "../../model/ir/expr";
import type { Program, Reads } from "../../model/ir/program";
import { childrenOf, exprsOf, memoized } from "../../model/ir/traverse";
import type { CompiledPolicy } from "../../model/policy";
import type { Guarantee, Host, Params } from "../../compiler/rego/entry-rules";
import {
  array,
  call,
  fromJson,
  index,
  infix,
  isOneOf,
  name,
  NULL,
  scalar,
  type Statement,
  type Term,
  test,
} from "../../compiler/rego/syntax";
import { isJsonArray, isJsonObject, type Json, valueAt } from "../../support/json";
import { builtInKind, groupAndKind } from "../../kubernetes/kinds";
import { arrayAt } from "../../kubernetes/review";

const inputAt = (...path: readonly string[]): Term => path.map(scalar).reduce(index, name("input"));

export function gatekeeperHost(policy: CompiledPolicy): Host {
  const objectAsSent = policy.operations.includes("DELETE") ? undefined : inputAt("review", "object");
  return {
    params: paramsOf(policy),
    request: inputAt("review"),
    object: objectAsSent && canReadObjectDirectly(policy.programs) ? objectAsSent : undefined,
    objectAsSent,
    guarantee: policy.programs.every((program) => isGuaranteed(program, policy)) ? guaranteeFor(policy) : undefined,
  };
}

const isEmptyList = (value: Json | undefined): boolean => isJsonArray(value) && value.length === 0;

const isScalar = (value: Json): boolean => typeof value !== "object";

function paramsOf({ defaults, paramsSchema }: CompiledPolicy): Params {
  const given = inputAt("parameters");
  // object.union merges nested objects too, but a given parameter must replace its default entirely.
  const merge = Object.values(defaults).some(isJsonObject) ? "js.merge" : "object.union";
  return {
    all: [
      { value: call(merge, fromJson(defaults), given), body: [test(call("is_object", given))] },
      { value: fromJson(defaults), body: [] },
    ],
    needGuard: paramsSchema.required !== undefined,
    one(key): Term | undefined {
      const fallback = valueAt(defaults, key);
      if (fallback === undefined) return inputAt("parameters", key);
      const isShort = isScalar(fallback) || (isJsonArray(fallback) && fallback.length <= 1 && fallback.every(isScalar));
      const path = array([scalar("parameters"), scalar(key)]);
      return isShort ? call("object.get", name("input"), path, fromJson(fallback)) : undefined;
    },
    itemsOf: (key) => (isEmptyList(valueAt(defaults, key)) ? inputAt("parameters", key) : undefined),
  };
}

/** A request from the API server is recognized by `requestKind`, which gator and the audit never set. */
function guaranteeFor({ paramsSchema, programs }: CompiledPolicy): Guarantee {
  // Gatekeeper does not check required parameters if a Constraint has no `parameters` at all.
  const hasRequired = arrayAt(paramsSchema, "required")
    .filter((key) => typeof key === "string")
    .map((key) => test(infix(inputAt("parameters", key), "!=", NULL)));
  const sentKind = inputAt("review", "requestKind", "kind");
  const areObjects = programs.flatMap(({ kind, reads }) =>
    kind === "*"
      ? ownFieldsOf(reads.get("object")).map(([key]) => test(call("is_object", inputAt("review", "object", key))))
      : [],
  );
  const holds = [test(infix(sentKind, "!=", scalar(""))), ...hasRequired, ...areObjects];
  return {
    holds,
    holdsFor(program, operations): Statement[] {
      const { group, kind } = groupAndKind(program.kind);
      const isOperation = isOneOf(inputAt("review", "operation"), operations);
      if (kind === "*") return [isOperation, ...holds];
      return [
        isOperation,
        isOneOf(sentKind, [kind]),
        isOneOf(inputAt("review", "kind", "group"), [group]),
        ...hasRequired,
      ];
    },
  };
}

function anyRead(reads: Reads | undefined, holds: (part: Reads) => boolean): boolean {
  if (reads === undefined) return false;
  const parts = [...reads.fields.values(), reads.element, reads.rest, ...reads.arms.map((arm) => arm.reads)];
  return holds(reads) || parts.some((part) => anyRead(part, holds));
}

const IN_EVERY_KIND = ["apiVersion", "kind", "metadata"];

/** The fields read from an object of any kind, other than those that every kind has. */
function ownFieldsOf(reads: Reads | undefined): [string, Reads][] {
  return [...(reads?.fields ?? [])].filter(([key]) => !IN_EVERY_KIND.includes(key));
}

/** Whether the guard requires only that the value is an object. */
function isAnyObject(reads: Reads): boolean {
  const asksMore = (part: Reads): boolean => part !== reads && (part.types.length > 0 || part.absence === "malformed");
  return reads.types.join() === "object" && !anyRead(reads, asksMore);
}

/** The API server never sends a null in a list or a map, and never omits a string that its schema requires. */
function mayLackField({ fields }: Reads, isSchemaKnown: boolean): boolean {
  return [...fields.values()].some(
    ({ absence, types }) => absence === "malformed" && !(isSchemaKnown && types.join() === "string"),
  );
}

/** Whether the guard is sure to pass once the API server has decoded the objects and validated the parameters. */
function isGuaranteed({ kind, reads, lookups }: Program, { paramsSchema }: CompiledPolicy): boolean {
  const isDecoded = (key: string, read: Reads | undefined): boolean => {
    // `guaranteeFor` tests these fields of the object itself.
    const isTested = ([, own]: [string, Reads]): boolean => read === reads.get("object") && isAnyObject(own);
    if (key === "*") return !read?.rest && ownFieldsOf(read).every(isTested);
    // A CRD's group always contains a dot, so a kind without one is built in, if only in an older Kubernetes.
    const isCurrent = builtInKind(key) !== undefined;
    const isBuiltIn = isCurrent || !groupAndKind(key).group.includes(".");
    return isBuiltIn && !anyRead(read, (part) => mayLackField(part, isCurrent));
  };
  // A structural schema cannot express a union, so the server does not validate one.
  const takesUnion = anyRead(reads.get("params"), ({ types, arms }) => types.length > 1 || arms.length > 0);
  return (
    [reads.get("object"), reads.get("oldObject")].every((read) => isDecoded(kind, read)) &&
    [...lookups].every(([key, read]) => isDecoded(key, read)) &&
    !(takesUnion && paramsSchema.required !== undefined)
  );
}

/** The inputs that come from the workload, which is hidden while the policy evaluates the Pod template. */
const OF_WORKLOAD = ["oldObject", "workloadKind", "workloadMetadata", "replicas"];

/** Whether the policy reads nothing that `review` changes: the namespace, or a Pod's fields beyond spec and status. */
function canReadObjectDirectly(programs: readonly Program[]): boolean {
  const hasPods = programs.some(({ kind }) => kind === "Pod");
  const keyIn = (expr: Expr, isHolder: (holder: Expr) => boolean): string | undefined =>
    expr.kind === "field" && isHolder(expr.object) ? stringLiteralOf(expr.key) : undefined;
  const isObject = (expr: Expr): boolean => expr.kind === "input" && expr.name === "object";
  const isMetadata = (expr: Expr): boolean => keyIn(expr, isObject) === "metadata";

  const isUnaffected: (expr: Expr) => boolean = memoized((expr) => {
    if (expr.kind === "input") return !isObject(expr) && !(hasPods && OF_WORKLOAD.includes(expr.name));
    const [key, metadataKey] = [keyIn(expr, isObject), keyIn(expr, isMetadata)];
    if (key !== undefined) return hasPods ? ["spec", "status"].includes(key) : key !== "metadata";
    return metadataKey === undefined ? childrenOf(expr).every(isUnaffected) : metadataKey !== "namespace";
  });
  const inspects = programs.some(({ lookups }) => lookups.size > 0);
  return !(hasPods && (programs.length > 1 || inspects)) && programs.flatMap(exprsOf).every(isUnaffected);
}
