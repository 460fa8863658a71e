// Generates the Rego modules that conftest, opa and the Wasm bundle run.
import { type Library, parseLibrary } from "../../compiler/rego/library";
import type { Module } from "../../compiler/rego/module";
import { regoName, unique } from "../../compiler/rego/names";
import { compacted } from "../../compiler/rego/passes";
import { lowerPackage } from "../../compiler/rego/policy";
import { optimize } from "../../compiler/optimize";
import { instanceName } from "../../model/link";
import type { PolicyInstance } from "../../model/policy";
import { scopeTermsOf } from "../../model/scope-terms";
import { libraryOf, link, policyLibrary, sdkModule } from "../rego/link";
import admission from "./admission.rego";
import frame from "./frame.rego";
import main from "./main.rego";
import { type PackagedInstance, policiesLibrary } from "./policies";
import { hostFor, reviewLibrary } from "./review";
import { schemasLibrary } from "./schemas";
import { type PolicyModule, SHARED, withSharedRules } from "./shared-rules";

/** Returns package `main` and every module that it needs, by path. */
export function conftestModules(instances: readonly PolicyInstance[]): Map<string, string> {
  const packaged = withPackageNames(instances);
  const sdk = sdkModule();
  const { own, shared } = compacted(withSharedRules(packaged.map((instance) => lowered(instance, sdk))), SHARED);
  const packages = packaged.map(
    ({ packageName, policy }, at) => [packageName, policyLibrary(policy, own[at] ?? [])] as const,
  );
  const entry = parseLibrary(main);
  const libraries = {
    admission: parseLibrary(admission),
    frame: frameLibrary(instances),
    policies: policiesLibrary(packaged),
    review: reviewLibrary(),
    schemas: schemasLibrary(instances),
    [SHARED]: libraryOf("The helpers that several policies have in common.", shared),
  };
  const { needed, print } = link([entry, ...packages.map(([, module]) => module)], sdk, libraries, "gatewright");
  const file = (packageName: string, module: Library): [string, string] => [
    `${packageName.replaceAll(".", "/")}/${packageName.split(".").at(-1) ?? ""}.rego`,
    print(packageName, module),
  ];
  return new Map([
    file("main", entry),
    ...packages.map(([packageName, module]) => file(`gatewright.policy.${packageName}`, module)),
    ...[...needed].map(([packageName, module]) => file(`gatewright.${packageName}`, module)),
  ]);
}

/** If no instance has a scope or an exemption, the frame leaves out the rules for them. */
function frameLibrary(instances: readonly PolicyInstance[]): Library {
  return parseLibrary(instances.some(scopeTermsOf) ? frame : frame.replace(" in scoped_messages(", " in messages("));
}

function withPackageNames(instances: readonly PolicyInstance[]): PackagedInstance[] {
  const taken = new Set<string>();
  return instances.map((instance) => {
    const packageName = unique(regoName(instanceName(instance)), (name) => taken.has(name));
    taken.add(packageName);
    return { ...instance, packageName };
  });
}

function lowered({ packageName, policy, params }: PackagedInstance, sdk: Module): PolicyModule {
  return { packageName, rules: lowerPackage(optimize(policy, params), { sdk, host: hostFor(policy) }) };
}
