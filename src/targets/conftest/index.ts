// Generates the Rego modules that conftest, opa and the Wasm bundle run.
import type { Host } from "../../compiler/rego/entry-rules";
import { type Library, parseLibrary } from "../../compiler/rego/library";
import { regoName, unique } from "../../compiler/rego/names";
import { policyRules } from "../../compiler/rego/entry-rules";
import { array, call, fromJson, name, rule, scalar, set } from "../../compiler/rego/syntax";
import type { PolicyInstance } from "../../model/policy";
import { scopeTermsOf } from "../../model/scope-terms";
import type { Json, JsonObject } from "../../support/json";
import admission from "./admission.rego";
import main from "./main.rego";
import { libraryOf, link, policyLibrary, sdkModule } from "../rego/link";
import { scopedFindings } from "../rego/scoped-findings";

/** In conftest the parameters are known at build time, and no API server has validated the input. */
function conftestHost(defaults: JsonObject, params: JsonObject): Host {
  // The merge happens in Rego because OPA's type checker rejects a reference to a key that a literal lacks.
  const all = [{ value: call("js.merge", fromJson(defaults), fromJson(params)), body: [] }];
  return {
    request: name("review.request"),
    params: { all, needGuard: false, one: () => undefined, itemsOf: () => undefined },
  };
}

/** Returns package `main` and every module that it needs, by path. */
export function conftestModules(instances: readonly PolicyInstance[]): Map<string, string> {
  const sdk = sdkModule();
  const packages = new Map<string, Library>();
  const branches = instances.map((instance) => {
    const { policy, name: instanceName = policy.id, enforcement, params } = instance;
    const packageName = unique(regoName(instanceName), (taken) => packages.has(taken));
    const rules = policyRules(policy, { sdk, host: conftestHost(policy.defaults, params) });
    packages.set(packageName, policyLibrary(policy, rules));
    const messages = name(`data.gatewright.policy.${packageName}.findings`);
    const terms = scopeTermsOf(instance);
    return {
      value: array([scalar(policy.id), scalar(enforcement), name("message")]),
      body: scopedFindings("message", messages, fromJson((terms ?? {}) as Json), terms ? [terms] : []),
    };
  });
  const findings =
    branches.length > 0 ? rule("set", "findings", branches) : rule("value", "findings", [{ value: set([]), body: [] }]);
  const entry = parseLibrary(main);
  const index = libraryOf("The findings of every enabled policy, as [policy id, enforcement, message].", [findings]);

  const { needed, print } = link([entry, index, ...packages.values()], sdk, admission, "gatewright");
  const file = (packageName: string, module: Library): [string, string] => [
    `${packageName.replaceAll(".", "/")}/${packageName.split(".").at(-1) ?? ""}.rego`,
    print(packageName, module),
  ];
  return new Map([
    file("main", entry),
    file("gatewright.policies", index),
    ...[...packages].map(([packageName, module]) => file(`gatewright.policy.${packageName}`, module)),
    ...[...needed].map(([packageName, module]) => file(`gatewright.${packageName}`, module)),
  ]);
}
