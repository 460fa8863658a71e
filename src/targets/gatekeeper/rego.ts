import { regoName } from "../../compiler/rego/names";
import { policyRules } from "../../compiler/rego/entry-rules";
import { array, call, name, object, rule, scalar } from "../../compiler/rego/syntax";
import type { CompiledPolicy } from "../../model/policy";
import type { ScopeTerms } from "../../model/scope-terms";
import { link, policyLibrary, sdkModule } from "../rego/link";
import { scopedFindings } from "../rego/scoped-findings";
import { parseLibrary } from "../../compiler/rego/library";
import { reviewLibrary } from "../conftest/review";
import admission from "./admission.rego";
import { gatekeeperHost } from "./host";
import { TERMS_PARAMETER } from "./names";

/** The `rego` and `libs` of a ConstraintTemplate. `terms` are those that its Constraints pass to it. */
export function gatekeeperRego(policy: CompiledPolicy, terms: readonly ScopeTerms[]): { rego: string; libs: string[] } {
  const sdk = sdkModule();
  const rules = policyRules(policy, { sdk, host: gatekeeperHost(policy) });
  const given = call("js.get", name("input"), array([scalar("parameters"), scalar(TERMS_PARAMETER)]), object([]));
  const violation = rule("set", "violation", [
    { value: object([[scalar("msg"), name("msg")]]), body: scopedFindings("msg", name("findings"), given, terms) },
  ]);
  const module = policyLibrary(policy, [violation, ...rules]);
  const { needed, print } = link([module], sdk, { admission: parseLibrary(admission), review: reviewLibrary() }, "lib");
  return {
    rego: print(regoName(policy.id), module),
    libs: [...needed].map(([packageName, library]) => print(`lib.${packageName}`, library)),
  };
}
