// Writes the ValidatingAdmissionPolicy and the binding for one instance, or for several that are linked.
import { managedByLabel } from "../../model/ownership";
import { inexpressible } from "../../compiler/cel/lowering";
import { and, equals, fromJson, list, method, not, or, string, type Term, ternary } from "../../compiler/cel/syntax";
import { isConstant, sameTerm } from "../../compiler/cel/terms";
import { Variables } from "../../compiler/cel/variables";
import { operand } from "../../model/ir/expr";
import { instanceName, messagePrefix } from "../../model/link";
import type { Enforcement } from "../../sdk";
import type { JsonObject } from "../../support/json";
import { type Condition, conditionsOf, derivedConditions, NOT_HARMLESS_UPDATE } from "./conditions";
import { FindingsWriter, NOTHING } from "./findings";
import type { Member } from "./member";
import { constantMessagesOf, messageOf, onOneLine } from "./message";
import { selectorsOf } from "./precondition";
import { resourceRulesOf } from "./resource-rules";
import { type AdmissionObjects, hasOneMessage } from "./unit";

/** Members have one enforcement, one scope and one failure policy. */
export type Members = readonly [Member, ...Member[]];

/** A request passes if it has no findings. */
interface Validation {
  readonly findings: Term;
  /** The server shows this if there is no `messageExpression`, or if that fails. */
  readonly message: string;
  readonly messageExpression?: Term;
}

const API_VERSION = "admissionregistration.k8s.io/v1";
const ACTIONS: Readonly<Record<Enforcement, readonly string[]>> = {
  deny: ["Deny", "Audit"],
  warn: ["Warn", "Audit"],
  dryrun: ["Audit"],
};

/** A client-side apply copies the whole object into an annotation, and annotations are limited to 256 KiB. */
const MAX_BYTES = 250_000;

const MAX_UNBROKEN = 1000;

/** Throws `Inexpressible` if CEL cannot express the instance. */
export function separateObjects(name: string, member: Member): AdmissionObjects {
  const { id, description, span } = member.policy;
  const variables = new Variables([], member.profile);
  const findings = variables.define("findings", new FindingsWriter(member, variables).findings());
  const constant = constantMessagesOf(member.policy);
  const validation: Validation =
    constant?.length === 1
      ? { findings, message: constant.join() }
      : {
          findings,
          message: `the request breaks ${id}`,
          messageExpression: (constant ? onOneLine : messageOf)(findings),
        };
  const code = codeOf([...conditionsOf(member, [member]), ...derivedConditions([member])], variables, [validation]);
  return objectsOf(name, [member], { description, source: span.label }, code);
}

/** Throws `Inexpressible` if the members are too large together. */
export function linkedObjects(name: string, members: Members): AdmissionObjects {
  const variables = new Variables([], members[0].profile);
  const conditions = members.map((member) => conditionsOf(member, members));
  const isCommon = ({ test }: Condition): boolean =>
    conditions.every((others) => others.some((other) => sameTerm(other.test, test)));
  const derived = derivedConditions(members);
  // Having `matchConditions` costs every request one more conversion, which the test of updates alone does not repay.
  const hasMatchConditions =
    derived.length > 0 || conditions[0]?.some((one) => isCommon(one) && one.name !== NOT_HARMLESS_UPDATE) === true;
  // Each member tests its other conditions itself.
  const isShared = (condition: Condition): boolean => hasMatchConditions && isCommon(condition);
  const validations = members.map((member, index): Validation => {
    const own = (conditions[index] ?? []).filter((condition) => !isShared(condition));
    const applies = and(...own.map((condition) => variables.define(camelCase(condition.name), condition.test)));
    const found = ternary(applies, new FindingsWriter(member, variables).findings(), NOTHING);
    const prefix = messagePrefix(member.instance);
    const prefixed = method(found, "replace", "string", string("\n"), string(`\n${prefix}`));
    const findings = variables.define(camelCase(instanceName(member.instance)), prefixed);
    return { findings, message: `${prefix}the request breaks ${member.policy.id}` };
  });
  const instances = members.map(({ instance }) => instance);
  const each = validations.map(({ findings }) => findings);
  const all = each.length > 1 ? variables.define("findings", method(list(each), "join", "string")) : operand(each, 0);
  const shared = hasOneMessage({ instances }) ? variables.define("message", messageOf(all)) : undefined;
  const code = codeOf(
    [...(conditions[0]?.filter(isShared) ?? []), ...derived],
    variables,
    validations.map((one) => ({ ...one, messageExpression: shared ?? messageOf(one.findings) })),
  );
  return objectsOf(name, members, { description: `Links ${instances.map(instanceName).join(", ")}.` }, code);
}

const camelCase = (name: string): string => name.replace(/[-.]+(.)/g, (_, first: string) => first.toUpperCase());

function codeOf(
  conditions: readonly Condition[],
  variables: Variables,
  validations: readonly Validation[],
): JsonObject {
  const { variables: used, expressions } = variables.emit(
    validations.flatMap(({ findings, messageExpression }) => [
      messageExpression ? equals(findings, NOTHING) : isEmpty(findings),
      messageExpression ?? NOTHING,
    ]),
  );
  const tests = variables.emit(conditions.map(({ test }) => test)).expressions;
  return {
    ...(conditions.length > 0 && {
      matchConditions: conditions.map(({ name }, index) => ({ name, expression: unbroken(tests[index]) })),
    }),
    ...(used.length > 0 && {
      variables: used.map(({ name, expression }) => ({ name, expression: unbroken(expression) })),
    }),
    validations: validations.map(({ message, messageExpression }, index) => ({
      expression: unbroken(expressions[2 * index]),
      reason: "Forbidden",
      message,
      ...(messageExpression && { messageExpression: unbroken(expressions[2 * index + 1]) }),
    })),
  };
}

/** Whether there are no findings, without the text of a constant one. */
function isEmpty(findings: Term): Term {
  const term = findings.kind === "variable" ? findings.variable.value : findings;
  if (term.kind === "literal") return fromJson(term.value === "");
  if (term.kind === "conditional") {
    const [test, whenTrue, whenFalse] = term.parts;
    if (isConstant(whenFalse, "")) return or(not(test), isEmpty(whenTrue));
    if (isConstant(whenTrue, "")) return or(test, isEmpty(whenFalse));
  }
  return equals(findings, NOTHING);
}

/** A short expression needs no indentation to be read, so the YAML fills whole lines with it. */
export function unbroken(expression = ""): string {
  const flat = expression.replace(/([([{]?)\n */g, (_, opening: string) => opening || " ");
  return flat.length <= MAX_UNBROKEN ? flat : expression;
}

function objectsOf(name: string, members: Members, annotations: JsonObject, code: JsonObject): AdmissionObjects {
  const [{ instance }] = members;
  const metadata = { name, labels: managedByLabel([instance]) };
  const policy = {
    apiVersion: API_VERSION,
    kind: "ValidatingAdmissionPolicy",
    metadata: { ...metadata, annotations },
    spec: {
      // Fail closed on an error or an exceeded cost limit, unless the server enforces the same rule by itself.
      failurePolicy: instance.isApiServerRule ? "Ignore" : "Fail",
      matchConstraints: { resourceRules: resourceRulesOf(members), ...(selectorsOf(members) as JsonObject) },
      ...code,
    },
  };
  if (Buffer.byteLength(JSON.stringify(policy)) > MAX_BYTES)
    inexpressible("CEL has no functions, and with each call written out it is too large to apply");
  const namespaceSelector = instance.scope?.namespaceSelector as JsonObject | undefined;
  const spec = {
    policyName: name,
    validationActions: ACTIONS[instance.enforcement],
    ...(namespaceSelector && { matchResources: { namespaceSelector } }),
  };
  return { policy, binding: { apiVersion: API_VERSION, kind: "ValidatingAdmissionPolicyBinding", metadata, spec } };
}
