// Each `deny` is a rule that repeats the whole path to it. This writes the start that several rules share only once.
// Shared loops become a list of what they find, and the rules behind a shared test become a set of their own.
import { operand } from "../../../model/ir/expr";
import { groupedBy } from "../../../support/grouping";
import { memoized } from "../../../support/memo";
import { qualified } from "../names";
import {
  array,
  type Branch,
  declaredBy,
  iterate,
  name,
  namesInBranch,
  type RegoRule,
  rule,
  type Statement,
  type Term,
  withoutUnused,
} from "../syntax";
import { COMPREHENSION_COST, costOfBranch, LOOP_COST, RULE_COST, RULE_NAME_COST } from "./cost";
import { NewRules, packagePrefixOf } from "./new-rules";
import { allEqual, isLoop, keyOf, numbered, withOwnNames, wordsIn } from "./tree";

/** A smaller gain is not worth a name. */
const MIN_SAVING = 12;
const MAX_VARIABLES = 4;

/** One definition of a set, with numbered variables. */
interface Member extends Branch {
  readonly rule: RegoRule;
  readonly names: ReadonlyMap<string, string>;
  /** Tests that come before `body`, and are not compared. */
  readonly aside?: readonly Statement[];
}

interface Prefix {
  readonly members: readonly Member[];
  readonly body: readonly Statement[];
  /** The variables that the prefix declares and the rest of some member reads. */
  readonly live: readonly string[];
  readonly saving: number;
}

/** What each member of a prefix becomes, and the list that they then loop over, if any. */
interface Factoring {
  readonly replacements: ReadonlyMap<Member, readonly Member[]>;
  readonly list?: RegoRule;
}

/** A list that several packages use gets `sharedPrefix`. */
export function withPrefixesFactored(rules: readonly RegoRule[], sharedPrefix: string): RegoRule[] {
  const names = new NewRules();
  const lists: RegoRule[] = [];
  function factored(members: readonly Member[]): readonly Member[] {
    const factorings = bestPrefixes(members).map((prefix) =>
      prefix.live.length === 0 ? behindTest(prefix, names) : overList(prefix, names, sharedPrefix),
    );
    const replacements = new Map(factorings.flatMap((one) => [...one.replacements]));
    lists.push(...factorings.flatMap(({ list }) => list ?? []));
    return replacements.size === 0 ? members : factored(members.flatMap((one) => replacements.get(one) ?? one));
  }
  // Rules can share their loops even if they start with different tests.
  const written = rules.filter(({ form }) => form === "set").flatMap(membersOf);
  const members = factored(factored(written).map(withTestsAside)).map(withTestsBack);
  const sets = groupedBy(members.map(ruleOf), (one) => one.name).flat();
  return names.named([...sets, ...lists, ...rules.filter(({ form }) => form !== "set")]);
}

/** Every loop gets both of its variables, so that two rules agree on it whichever of them they use. */
function membersOf(set: RegoRule): Member[] {
  return set.branches.map(({ value, body }) => {
    const opened = body.map((one, at) =>
      one.kind === "iterate" ? iterate(one.item === "_" ? `_${at}` : one.item, one.term, one.key ?? `_key${at}`) : one,
    );
    const { branches, names } = numbered({ params: [], branches: [{ value, body: opened }] });
    return { ...operand(branches, 0), names, rule: set };
  });
}

function withTestsAside(member: Member): Member {
  const start = member.body.findIndex(({ kind }) => kind !== "test");
  return start < 1 ? member : { ...member, aside: member.body.slice(0, start), body: member.body.slice(start) };
}

function withTestsBack({ aside = [], ...member }: Member): Member {
  return { ...member, body: [...aside, ...member.body] };
}

function ruleOf({ rule: own, names, ...branch }: Member): RegoRule {
  return { ...own, ...withOwnNames({ params: [], branches: [withoutUnused(branch)], names }) };
}

const statementKey = memoized<Statement, string>(keyOf, new WeakMap());

function alikeAt(members: readonly Member[], at: number): Member[][] {
  const long = members.filter(({ body }) => body.length > at);
  return groupedBy(long, ({ body }) => statementKey(operand(body, at))).filter(({ length }) => length > 1);
}

/** The prefix that saves most, for each statement with which several members start. */
function bestPrefixes(members: readonly Member[]): Prefix[] {
  return alikeAt(members, 0).flatMap((alike) =>
    prefixesOf(alike, 1)
      .filter(({ saving }) => saving >= MIN_SAVING)
      .toSorted((a, b) => b.saving - a.saving)
      .slice(0, 1),
  );
}

/** The members' first `length` statements, on which they agree, and the longer prefixes that some of them share. */
function prefixesOf(members: readonly Member[], length: number): Prefix[] {
  const body = operand(members, 0).body.slice(0, length);
  const read = new Set(members.flatMap((member) => namesInBranch({ ...member, body: member.body.slice(length) })));
  const live = body.flatMap((one) => declaredBy(one).toReversed()).filter((variable) => read.has(variable));
  const groups = live.length === 0 ? groupedBy(members, (member) => member.rule.name) : [members];
  const loopCost = LOOP_COST + RULE_NAME_COST + live.length;
  const own = groups.map((group) => {
    const overhead = RULE_COST + (live.length === 0 ? loopCost : COMPREHENSION_COST + group.length * loopCost);
    return { members: group, body, live, saving: (group.length - 1) * costOfBranch({ body }) - overhead };
  });
  const longer = alikeAt(members, length).flatMap((alike) => prefixesOf(alike, length + 1));
  const isTest = live.length === 0 && members.every(({ aside }) => !aside);
  const isList = live.length > 0 && live.length <= MAX_VARIABLES && body.some(isLoop);
  return [...(isTest || isList ? own : []), ...longer];
}

function behindTest({ members, body }: Prefix, names: NewRules): Factoring {
  const first = operand(members, 0);
  const [element, set] = first.rule.name.endsWith("stops") ? ["stop", "stops"] : ["message", "denials"];
  const subjects = [...body.flatMap(constantTestedBy), ...body.toReversed().flatMap(({ term }) => wordsIn(term))];
  const setName = names.placeholder(qualified(set, [...subjects, "other"]), packagePrefixOf(first.rule.name));
  const guard: Member = {
    rule: rule("set", first.rule.name, []),
    value: name(element),
    body: [...body, iterate(element, name(setName))],
    names: first.names,
  };
  const replacements = members.map((member) => {
    const rest = { ...member, rule: { ...member.rule, name: setName }, body: member.body.slice(body.length) };
    return [member, member === first ? [guard, rest] : [rest]] as const;
  });
  return { replacements: new Map(replacements) };
}

/** The rules behind `operation == "CREATE"` are named for "CREATE". */
function constantTestedBy(statement: Statement): string[] {
  const { term } = statement;
  const isEquality =
    statement.kind === "test" && !statement.isNegated && term.kind === "infix" && term.operator === "==";
  return isEquality && term.right.kind === "scalar" ? wordsIn(term.right) : [];
}

function overList({ members, body, live }: Prefix, names: NewRules, sharedPrefix: string): Factoring {
  const prefixes = members.map((member) => packagePrefixOf(member.rule.name));
  const given = members.toReversed().flatMap((member) => [...member.names].filter(([, own]) => !own.startsWith("_")));
  const variableNames = new Map(given);
  const items = plural(variableNames.get(operand(live, live.length - 1)) ?? "item");
  const subjects = body.toReversed().flatMap(({ term }) => wordsIn(term));
  const listName = names.placeholder(
    [items, ...qualified(items, subjects)],
    allEqual(prefixes) ? operand(prefixes, 0) : sharedPrefix,
  );

  const single = live.length === 1 ? operand(live, 0) : undefined;
  const item = single === undefined ? array(live.map(name)) : name(single);
  const value: Term = { kind: "comprehension", item, body: withoutUnused({ value: item, body }).body };
  const { branches } = withOwnNames({ params: [], branches: [{ value, body: [] }], names: variableNames });
  const term = name(listName);
  const loop: Statement = single === undefined ? { kind: "unpack", names: live, term } : iterate(single, term);
  return {
    list: rule("value", listName, branches),
    replacements: new Map(members.map((one) => [one, [{ ...one, body: [loop, ...one.body.slice(body.length)] }]])),
  };
}

const plural = (noun: string): string => noun.replace(/(?<![aeiou])y$/, "ie").replace(/(?<=s|ch|x)$/, "e") + "s";
