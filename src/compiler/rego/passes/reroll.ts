// Loop rerolling. A function that denies is inlined at each call, and the copies of a rule that differ only in which
// field they check become one rule with a loop over those fields.
import { operand } from "../../../model/ir/expr";
import { groupedBy } from "../../../support/grouping";
import { withTestsHoisted } from "../peephole";
import { array, iterate, name, namesInStatement, type RegoRule, type Statement } from "../syntax";
import { generalized } from "./generalize";
import { keyOf, numbered, type Numbered, substituted, withOwnNames } from "./tree";

/** A table with more columns is harder to read than the copies. */
const MAX_COLUMNS = 2;

export function withLoopsRerolled(rules: readonly RegoRule[]): RegoRule[] {
  const copies = groupedBy(
    rules.filter(({ form }) => form === "set"),
    (rule) => keyOf([rule.name, rule.comment]),
  );
  const rerolled = new Map(copies.flatMap(loopsOf).map(({ first, rule }) => [first, rule]));
  return rules.flatMap((rule) => (rule.form === "set" ? (rerolled.get(rule) ?? []) : rule));
}

interface Loop {
  /** The copy whose place the rule takes. */
  readonly first: RegoRule;
  readonly copies: readonly Numbered[];
  readonly rule: RegoRule;
}

/** Each rule joins the first loop that it fits, or else stands for itself. */
function loopsOf(rules: readonly RegoRule[]): Loop[] {
  const loops: Loop[] = [];
  for (const rule of rules) {
    const own = numbered(rule);
    const at = loops.findIndex(({ copies }) => asLoop([...copies, own]));
    const { first = rule, copies = [] } = loops[at] ?? {};
    const merged = at === -1 ? undefined : asLoop([...copies, own]);
    const loop = { first, copies: [...copies, own], rule: { ...rule, ...(merged && withOwnNames(merged)) } };
    loops[at === -1 ? loops.length : at] = loop;
  }
  return loops;
}

function asLoop(copies: readonly Numbered[]): Numbered | undefined {
  const template = generalized(copies);
  const [branch, other] = template?.branches ?? [];
  if (!template || !branch || other || template.holes.size > MAX_COLUMNS) return undefined;
  const holes = [...template.holes].toSorted(([, a], [, b]) => Number(b.roles.has("key")) - Number(a.roles.has("key")));
  const areWords = holes.every(
    ([, { variants, roles }]) => !roles.has("operand") && variants.every(({ kind }) => kind === "scalar"),
  );
  if (!areWords || !holes[0]?.[1].roles.has("key")) return undefined;

  const first = operand(copies, 0);
  const variables = holes.map((_, at) => `#${first.names.size + at}`);
  const rows = copies.map((_, row) => holes.map(([, { variants }]) => operand(variants, row)));
  const loop: Statement =
    variables.length === 1
      ? iterate(operand(variables, 0), array(rows.flat()))
      : { kind: "unpack", names: variables, term: array(rows.map(array)) };
  const { value, body } = substituted(branch, new Map(holes.map(([key], at) => [key, name(operand(variables, at))])));
  const start = body.findIndex((statement) => namesInStatement(statement).some((used) => variables.includes(used)));
  return {
    params: [],
    branches: [{ value, body: withTestsHoisted(body.toSpliced(start === -1 ? body.length : start, 0, loop)) }],
    names: new Map([
      ...first.names,
      ...holes.map(
        ([, { roles }], at) =>
          [operand(variables, at), at === 0 ? "key" : roles.has("key") ? "field" : "value"] as const,
      ),
    ]),
  };
}
