// Names a rule's variables once the rule is complete, when it is known which names it must not shadow.
import { unique } from "./names";
import {
  type Branch,
  call,
  declaredBy,
  mapSubterms,
  name,
  namesInBranch,
  type RegoRule,
  type Statement,
  type Term,
} from "./syntax";

/** Picks a variable's name, given the name that it has so far and those that are in use where it is declared. */
export type Namer = (current: string, isTaken: (candidate: string) => boolean) => string;

export interface Definition {
  readonly params: readonly string[];
  readonly branches: readonly Branch[];
}

/** Renames the parameters and variables of a rule. Comprehensions that are side by side can use the same names. */
export function withVariablesNamed(
  { params, branches }: Definition,
  pick: Namer,
  rename = (mentioned: string): string => mentioned,
): Definition {
  const mentioned = new Set(
    branches.flatMap(namesInBranch).flatMap((used) => (params.includes(used) ? [] : rename(used).split(".", 1))),
  );

  function declare(current: string, scope: Map<string, string>): string {
    if (current === "_") return current;
    const visible = new Set(scope.values());
    const picked = pick(current, (candidate) => mentioned.has(candidate) || visible.has(candidate));
    scope.set(current, picked);
    return picked;
  }

  function inTerm(term: Term, scope: ReadonlyMap<string, string>): Term {
    if (term.kind === "name") return name(scope.get(term.name) ?? rename(term.name));
    if (term.kind === "call") return call(rename(term.name), ...term.args.map((arg) => inTerm(arg, scope)));
    if (term.kind !== "comprehension") return mapSubterms(term, (part) => inTerm(part, scope));
    const { value = term.item, body } = inBranch({ value: term.item, body: term.body }, scope);
    return { ...term, item: value, body };
  }

  function inStatement(statement: Statement, outer: Map<string, string>): Statement {
    const scope = statement.kind === "every" ? new Map(outer) : outer;
    const names = declaredBy(statement).map((current) => declare(current, scope));
    const [first = "", key] = names;
    const term = inTerm(statement.term, scope);
    switch (statement.kind) {
      case "test":
        return { ...statement, term };
      case "assign":
        return { ...statement, name: first, term };
      case "iterate":
        return { ...statement, key, item: first, term };
      case "unpack":
        return { ...statement, names, term };
      case "every":
        return { ...statement, key, item: first, term, body: inBranch({ body: statement.body }, scope).body };
    }
  }

  function inBranch({ value, body }: Branch, outer: ReadonlyMap<string, string>): Branch {
    const scope = new Map(outer);
    const statements = body.map((statement) => inStatement(statement, scope));
    return { value: value && inTerm(value, scope), body: statements };
  }

  const scope = new Map<string, string>();
  return {
    params: params.map((param) => declare(param, scope)),
    branches: branches.map((branch) => inBranch(branch, scope)),
  };
}

/** Renames the rules and functions that a rule mentions, and any variable that would then shadow one of them. */
export function withMentionsRenamed(rule: RegoRule, rename: (mentioned: string) => string): RegoRule {
  return { ...rule, ...withVariablesNamed(rule, unique, rename) };
}

/** Renames a rule and the rules that it mentions. */
export function renamed(rule: RegoRule, rename: (name: string) => string): RegoRule {
  return { ...withMentionsRenamed(rule, rename), name: rename(rule.name) };
}

/** A string that is equal for definitions that differ only in the names of their variables. */
export function definitionKey(definition: Definition): string {
  let count = 0;
  return JSON.stringify(withVariablesNamed(definition, () => `#${count++}`));
}
