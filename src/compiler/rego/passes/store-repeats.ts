// Stores a long path or a call in a variable, if a rule repeats it.
import { operand } from "../../../model/ir/expr";
import { firstFree, qualified } from "../names";
import { type Branch, name, namesIn, namesInBranch, type RegoRule, subtermsOf, type Term } from "../syntax";
import { ASSIGNMENT_COST, costOfTerm, TERM_COST } from "./cost";
import { keyOf, mapParts, mapTerms, numbered, withOwnNames, wordsIn } from "./tree";

/** A smaller gain is not worth a line. */
const MIN_SAVING = 4;

interface Repeat {
  readonly term: Term;
  /** The position of the first statement that fails if the term is undefined. */
  readonly at: number;
  readonly saving: number;
}

export function withRepeatsStored(rule: RegoRule): RegoRule {
  const definition = numbered(rule);
  const names = new Map(definition.names);
  const branches = definition.branches.map((written) => {
    const taken = new Set([rule.name, ...definition.names.values(), ...namesInBranch(written)]);
    let branch = written;
    for (let repeat = bestRepeat(branch); repeat; repeat = bestRepeat(branch)) {
      const [subject = "value", ...others] = wordsIn(repeat.term, names);
      const [variable, own] = [
        `#${names.size}`,
        firstFree([subject, ...qualified(subject, others)], (one) => taken.has(one)),
      ];
      names.set(variable, own);
      taken.add(own);
      branch = withStored(branch, repeat, variable);
    }
    return branch;
  });
  return names.size === definition.names.size ? rule : { ...rule, ...withOwnNames({ ...definition, branches, names }) };
}

function bestRepeat({ value, body }: Branch): Repeat | undefined {
  const evaluated = body.map((statement) => {
    if (statement.kind === "test") return statement.isNegated ? [] : subtermsOf(statement.term);
    return statement.kind === "assign" ? subtermsOf(statement.term) : [statement.term];
  });
  const counts = new Map<string, number>();
  const repeats: Repeat[] = [];
  // Going backwards, the counts are those of the statements from `at` on.
  for (let at = body.length; at >= 0; at--) {
    const count = (term: Term): Term => {
      if (canBeStored(term)) counts.set(keyOf(term), (counts.get(keyOf(term)) ?? 0) + 1);
      return mapParts(term, count);
    };
    const isValue = at === body.length;
    mapTerms(isValue ? { value, body: [] } : { body: [operand(body, at)] }, count);
    for (const term of (evaluated[at] ?? (value ? [value] : [])).flatMap(withSubterms).filter(canBeStored)) {
      const uses = counts.get(keyOf(term)) ?? 0;
      repeats.push({ term, at, saving: (uses - 1) * costOfTerm(term) - uses * TERM_COST - ASSIGNMENT_COST });
    }
  }
  return repeats.filter(({ saving }) => saving >= MIN_SAVING).toSorted((a, b) => b.saving - a.saving)[0];
}

const withSubterms = (term: Term): Term[] => [term, ...subtermsOf(term).flatMap(withSubterms)];

/** Assigning a path of `data` would copy all that is under it out of OPA's store. */
function canBeStored(term: Term): boolean {
  return (term.kind === "index" || term.kind === "call") && !namesIn(term).some((used) => /^data\b/.test(used));
}

function withStored({ value, body }: Branch, { term, at }: Repeat, variable: string): Branch {
  const key = keyOf(term);
  const replaced = (part: Term): Term =>
    part.kind === term.kind && keyOf(part) === key ? name(variable) : mapParts(part, replaced);
  const rest = mapTerms({ value, body: body.slice(at) }, replaced);
  return { value: rest.value, body: [...body.slice(0, at), { kind: "assign", name: variable, term }, ...rest.body] };
}
