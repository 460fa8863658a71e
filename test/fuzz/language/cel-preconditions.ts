// Tests the preconditions of generated programs. That of a whole program seldom excludes anything, and the target uses
// none beside a type guard, so each denial is tested by itself on the inputs that are not malformed.
import { and, equals, method, not, string, type Term, ternary } from "../../../src/compiler/cel/syntax";
import type { Variables } from "../../../src/compiler/cel/variables";
import { preconditionOf } from "../../../src/compiler/preconditions";
import type { PolicyInstance } from "../../../src/model/policy";
import { ALWAYS } from "../../../src/model/precondition";
import { FindingsWriter, NOTHING } from "../../../src/targets/vap/findings";
import { memberOf } from "../../../src/targets/vap/member";
import { preconditionTest } from "../../../src/targets/vap/precondition-cel";
import { OBJECT } from "../../../src/targets/vap/request";

const startsWith = (findings: Term, start: string): Term =>
  method(findings, "startsWith", "bool", string(`\n${start}`));

/** A finding that the TypeScript never gives, if a precondition excludes a request that it must not. */
export function wrongExclusions(instance: PolicyInstance, variables: Variables): Term[] {
  const member = memberOf(instance);
  const [program, ...others] = member.policy.programs;
  if (!program || others.length > 0) return [];
  const failures = program.effects.filter(({ kind }) => kind === "fail");
  const denials = program.effects.filter(({ kind }) => kind === "deny");
  return [failures, ...denials.map((denial) => [denial])].flatMap((effects) => {
    const precondition = preconditionOf({ ...program, effects });
    if (effects.length === 0 || precondition === ALWAYS) return [];
    const programs = [{ ...program, effects: [...new Set([...failures, ...effects])] }];
    const writer = new FindingsWriter({ ...member, policy: { ...member.policy, programs } }, variables);
    const findings = variables.keep("alone", writer.findings());
    const fails = startsWith(findings, "policy failed at ");
    const happens = effects === failures ? fails : and(not(fails), equals(findings, NOTHING, "!="));
    const passes = preconditionTest(precondition, { object: OBJECT, kind: program.kind, kinds: member.kinds });
    // Unlike "||", a conditional does not hide an error in the precondition.
    const outcome = ternary(passes, NOTHING, ternary(happens, string("\nexcluded by its precondition"), NOTHING));
    return variables.keep("exclusion", ternary(startsWith(findings, "malformed: "), NOTHING, outcome));
  });
}
