// The rules around a policy's own: they choose what it reports, and apply `immutable`, selectors and exemptions.
import type { Module } from "../../compiler/rego/module";
import type { PolicyRules } from "../../compiler/rego/policy";
import {
  type Branch,
  call,
  index,
  infix,
  isOneOf,
  iterate,
  name,
  type RegoRule,
  scalar,
  set,
  type Statement,
  type Term,
  test,
} from "../../compiler/rego/syntax";
import type { CompiledPolicy } from "../../model/policy";
import { isForContainers, type ScopeTerms } from "../../model/scope-terms";
import { groupedBy } from "../../support/grouping";
import { inputAt, requestTests, review } from "./requests";

/** A value, and the statements that must succeed for it to count. */
export interface Guarded extends Branch {
  readonly value: Term;
}

/** What decides whether findings are reported. Linked policies that agree in all of it share one frame. */
export interface Selection {
  /** The result of `requestTests`. */
  readonly requests: readonly (readonly Statement[])[];
  /** The operation of these requests, if it is one that has a frame to itself. */
  readonly operation: "DELETE" | "UPDATE" | undefined;
  readonly immutable: boolean;
  /** The label selectors and exemptions: a term for them, and the values that it may have. */
  readonly terms: Term;
  readonly possibleTerms: readonly ScopeTerms[];
}

/** Updates and deletions need steps of their own. With a frame apart, OPA's index spares every other request those. */
export function selectionsOf(
  policy: CompiledPolicy,
  named: Term,
  scope: Pick<Selection, "terms" | "possibleTerms">,
): Selection[] {
  const apart = (one: string | undefined): Selection["operation"] =>
    one === "UPDATE" || one === "DELETE" ? one : undefined;
  return groupedBy(policy.operations, apart).map((operations) => {
    const operation = apart(operations[0]);
    return {
      requests: requestTests(policy, named, operations),
      operation,
      immutable: operation === "UPDATE" && policy.immutable,
      ...scope,
    };
  });
}

/** The variables of a frame's body. A rule that it mentions must not have one of these names. */
export const FRAME_VARIABLES: readonly string[] = ["terms", "remainder", "kept", "restored"];

const define = (
  module: Module,
  wanted: string,
  form: RegoRule["form"],
  branches: readonly Branch[],
  comment?: string,
): Term => name(module.define(wanted, { form, params: [], branches, comment }));

/** The set of a policy's messages. A wrong type, or else a failure, is reported instead of the denials. */
export function outcomeOf({ denials, stops, malformed }: PolicyRules, module: Module, wanted: string): Term {
  const setOf = ([first]: readonly RegoRule[]): Term | undefined => first && name(first.name);
  const ifAny = (items: Term | undefined, valueOf: (items: Term) => Term): Branch[] =>
    items ? [{ value: valueOf(items), body: [test(infix(call("count", items), ">", scalar(0)))] }] : [];
  const errors = [
    ...ifAny(setOf(malformed), (mismatches) => mismatches),
    ...ifAny(setOf(stops), (all) => set([index(call("min", all), scalar(1))])),
  ];
  const value = setOf(denials) ?? set([]);
  return errors.length === 0 ? value : define(module, wanted, "value", [...errors, { value, body: [] }]);
}

/** `findings` is a set of messages or, in a linked template, an object of such sets. The rules go into `module`. */
export function framed(findings: Term, selection: Selection, module: Module, subject: string): Guarded {
  const frame = selectedBy(findings, selection, module, subject);
  if (selection.operation !== "DELETE") return frame;
  const ofDeletion = define(module, `${subject} deletion findings`, "value", [frame]);
  return {
    value: name("kept"),
    body: [
      isOneOf(inputAt("review", "operation"), ["DELETE"]),
      { kind: "assign", name: "restored", term: review("with_deleted_object") },
      { kind: "assign", name: "kept", term: ofDeletion, withInput: name("restored") },
    ],
  };
}

function selectedBy(findings: Term, selection: Selection, module: Module, subject: string): Guarded {
  const { requests, operation = "", immutable, terms, possibleTerms } = selection;
  const prefix = `${subject} ${operation.toLowerCase()}`.trim();
  const [only, other] = requests;
  const tests =
    only && !other
      ? only
      : [
          test(
            define(
              module,
              `${prefix} is selected`,
              "predicate",
              requests.map((body) => ({ body })),
            ),
          ),
        ];
  const value = immutable ? withoutPreexisting(findings, module, subject) : findings;
  if (possibleTerms.length === 0) return { value, body: tests };

  const isIncluded = [
    { kind: "assign", name: "terms", term: terms } as const,
    test(call("scope.includes_object", name("terms"))),
  ];
  if (!possibleTerms.some(({ exemptions }) => exemptions?.some(isForContainers)))
    return { value, body: [...tests, ...isIncluded] };
  const selected = define(module, `${prefix} selected findings`, "value", [{ value, body: tests }]);
  return {
    value: name("kept"),
    body: [
      ...isIncluded,
      { kind: "assign", name: "remainder", term: call("scope.input_without_exempt", name("terms")) },
      { kind: "assign", name: "kept", term: selected, withInput: name("remainder") },
    ],
  };
}

/** For an update of a Pod this gives only what new ephemeral containers cause, and is undefined if there are none. */
function withoutPreexisting(findings: Term, module: Module, prefix: string): Term {
  const isTable = findings.kind === "object";
  const all = isTable ? define(module, `${prefix} outcomes`, "value", [{ value: findings, body: [] }]) : findings;
  const runs: Term = {
    kind: "comprehension",
    item: name("run"),
    body: [
      iterate("variant", review("ephemeral_variants")),
      { kind: "assign", name: "run", term: all, withInput: name("variant") },
    ],
  };
  const caused = isTable
    ? call("review.without_preexisting", all, name("runs"))
    : infix(all, "-", call("review.preexisting", name("runs")));
  return define(module, `${prefix} new findings`, "value", [
    { value: all, body: [test(infix(review("kind"), "==", scalar("Pod")), true)] },
    {
      value: caused,
      body: [{ kind: "assign", name: "runs", term: runs }, test(infix(call("count", name("runs")), ">", scalar(0)))],
    },
  ]);
}
