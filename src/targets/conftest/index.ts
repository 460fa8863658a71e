// Generates the Rego modules that conftest, opa and the Wasm bundle run.
import { type Library, parseLibrary } from "../../compiler/rego/library";
import type { Module } from "../../compiler/rego/module";
import { regoName, unique } from "../../compiler/rego/names";
import { compacted } from "../../compiler/rego/passes";
import { lowerPackage } from "../../compiler/rego/policy";
import { optimize } from "../../compiler/optimize";
import { instanceName } from "../../model/link";
import { cached, type OutputCache } from "../../model/output-cache";
import type { PolicyInstance } from "../../model/policy";
import { scopeTermsOf } from "../../model/scope-terms";
import { once } from "../../support/memo";
import { libraryOf, link, mentionsIn, policyLibrary, SDK, sdkModule } from "../rego/link";
import admission from "./admission.rego";
import frame from "./frame.rego";
import main from "./main.rego";
import { type PackagedInstance, policiesLibrary } from "./policies";
import { hostFor, reviewLibrary } from "./review";
import { schemasLibrary } from "./schemas";
import { type PolicyModule, SHARED, withSharedRules } from "./shared-rules";

const ROOT = "gatewright";

/** The modules of some policies and of their helpers, and the rules of other packages that they use. */
interface Part {
  readonly files: readonly (readonly [path: string, text: string])[];
  readonly mentions: readonly string[];
}

/**
 * Returns package `main` and every module that it needs, by path. The library's policies and the user's are compiled
 * apart, so that an edit of the user's leaves the library's Rego as it is.
 */
export function conftestModules(instances: readonly PolicyInstance[], cache?: OutputCache): Map<string, string> {
  const packaged = withPackageNames(instances);
  const ofLibrary = packaged.filter(({ policy }) => policy.isFromLibrary);
  const own = packaged.filter(({ policy }) => !policy.isFromLibrary);
  const parts = [partOf(ofLibrary, ROOT, cache), partOf(own, ofLibrary.length > 0 ? `${ROOT}.own` : ROOT, cache)];
  const entry = parseLibrary(main);
  const libraries = {
    ...requestLibraries(),
    frame: frameLibrary(instances),
    policies: policiesLibrary(packaged),
    schemas: schemasLibrary(instances, cache),
  };
  const mentions = [...mentionsIn(entry), ...parts.flatMap((part) => part.mentions)];
  const { needed, print } = link(mentions, sdkModule(), libraries, () => ROOT);
  const file = (packageName: string, module: Library): [string, string] => [
    pathOf(packageName),
    print(packageName, module),
  ];
  return new Map([
    file("main", entry),
    ...parts.flatMap(({ files }) => files),
    ...[...needed].map(([home, module]) => file(`${ROOT}.${home}`, module)),
  ]);
}

const requestLibraries = once(() => ({ admission: parseLibrary(admission), review: reviewLibrary() }));

function pathOf(packageName: string): string {
  return `${packageName.replaceAll(".", "/")}/${packageName.split(".").at(-1) ?? ""}.rego`;
}

/** The packages of the part's helpers lie under `helperRoot`. */
function partOf(instances: readonly PackagedInstance[], helperRoot: string, cache: OutputCache | undefined): Part {
  const members = instances.map(({ packageName, policy, params }) => ({ packageName, policy, params }));
  return cached(cache, ["conftest", members, helperRoot], () => {
    const sdk = sdkModule();
    const { own, shared } = compacted(withSharedRules(members.map((member) => lowered(member, sdk))), SHARED);
    const packages = members.map(
      ({ packageName, policy }, at) => [`${ROOT}.policy.${packageName}`, policyLibrary(policy, own[at] ?? [])] as const,
    );
    const libraries = {
      ...requestLibraries(),
      [SHARED]: libraryOf("The helpers that several policies have in common.", shared),
    };
    const isHelpers = (home: string): boolean => home === SDK || home === SHARED;
    const mentions = packages.flatMap(([, module]) => mentionsIn(module));
    const { needed, print } = link(mentions, sdk, libraries, (home) => (isHelpers(home) ? helperRoot : ROOT));
    const helpers = [...needed].flatMap(([home, module]) =>
      isHelpers(home) ? [[`${helperRoot}.${home}`, module] as const] : [],
    );
    return {
      files: [...packages, ...helpers].map(([name, module]) => [pathOf(name), print(name, module)] as const),
      mentions: [...needed].flatMap(([home, { rules }]) =>
        isHelpers(home) ? [] : rules.map(({ name }) => `${home}.${name}`),
      ),
    };
  });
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

function lowered(
  { packageName, policy, params }: Pick<PackagedInstance, "packageName" | "policy" | "params">,
  sdk: Module,
): PolicyModule {
  return { packageName, rules: lowerPackage(optimize(policy, params), { sdk, host: hostFor(policy) }) };
}
