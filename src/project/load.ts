import { resolve } from "node:path";
import type { Diagnostic } from "../compiler/diagnostic";
import type { CompiledPolicy, PolicyInstance } from "../compiler/policy";
import { placeOf } from "../compiler/span";
import { UserError } from "../errors";
import { compareCodePoints } from "../json";
import { compileFiles } from "./compile";
import { CompileError } from "./compile-error";
import { type Config, readConfig } from "./config";
import { paramsProblems } from "./params";
import { allIds, choose, instanceOf, refuseUnknownOnly, unknownNames } from "./selection";
import type { Problem } from "./settings-file";
import { libraryFiles, libraryRoot, type OwnSources, ownSources } from "./sources";

/** The command line's `--config`, `--policies` and `--only`. */
export interface ProjectOptions {
  readonly config?: string;
  readonly policies?: string;
  readonly only?: readonly string[];
}

export interface Project {
  /** The policies that are on, ordered by id. Never empty. */
  readonly instances: readonly PolicyInstance[];
  /** The policies that get a Gatekeeper template and a schema: those that are on, and perhaps all others. */
  readonly published: readonly CompiledPolicy[];
  /** Every id that a configuration could name. */
  readonly knownIds: readonly string[];
  /** The user's own policies that the configuration leaves off. */
  readonly unnamedIds: readonly string[];
  readonly warnings: readonly Diagnostic[];
}

/** Only a build needs the library policies that are off. */
export type Purpose = "build" | "judge";

/** Compiles and configures the selected policies. */
export function loadProject(options: ProjectOptions, purpose: Purpose): Project {
  const { only } = options;
  const config = readConfig(options.config);
  const own = ownSources(options.policies);
  const library = libraryFiles();
  const publishesAll = purpose === "build" && only === undefined && config?.gatekeeper?.templates === "all";

  // The user's ids are known only once their files are compiled, and one program for all files costs the least.
  const libraryIds = [...library.keys()];
  const wanted = new Set(choose(only, config, { library: libraryIds, own: [] }).map(({ id }) => id));
  const needed = [...library].filter(([id]) => publishesAll || wanted.has(id)).map(([, file]) => file);
  const { policies, ownIds, warnings } = compileWithShadowing(own, needed);
  if (own !== undefined && options.policies !== undefined && ownIds.length === 0) {
    throw new UserError(`${options.policies} holds no policy: a .ts file whose default export is definePolicy(...)`);
  }

  const ids = { library: libraryIds, own: ownIds };
  refuseUnknownOnly(only ?? [], ids);
  config?.file.refuse([...unknownNames(config, ids), ...configuredParamsProblems(config, policies)]);

  const choices = choose(only, config, ids);
  const chosen = new Set(choices.map(({ id }) => id));
  const enabled = policies.filter(({ id }) => chosen.has(id));
  const lost = [...chosen].find((id) => !enabled.some((policy) => policy.id === id));
  if (lost !== undefined) throw new UserError(`the library has no policy "${lost}"; reinstall gatewright`);
  if (enabled.length === 0) {
    const selector = only === undefined && config !== undefined ? config.file.name : "--only";
    throw new UserError(`${selector} switches on no policy, so everything would pass; name a preset or a policy`);
  }

  return {
    instances: enabled.map((policy) => instanceOf(policy, choices, config)),
    published: publishesAll ? policies : enabled,
    knownIds: allIds(ids),
    unnamedIds: only === undefined ? ownIds.filter((id) => !chosen.has(id)) : [],
    warnings,
  };
}

interface Compilation {
  readonly policies: readonly CompiledPolicy[];
  readonly ownIds: readonly string[];
  readonly warnings: readonly Diagnostic[];
}

function compileWithShadowing(own: OwnSources | undefined, fromLibrary: readonly string[]): Compilation {
  const ownFiles = new Set(own?.files);
  const roots = own === undefined ? [libraryRoot] : [own.root, libraryRoot];
  const { policies, diagnostics } = compileFiles([...new Set([...fromLibrary, ...ownFiles])], roots);
  const ownPolicies = policies.filter(({ span }) => ownFiles.has(resolve(span.file)));

  const errors = [...diagnostics.filter(({ severity }) => severity === "error"), ...repeatedIds(ownPolicies)];
  if (errors.length > 0) throw new CompileError(errors);

  const byId = new Map([...policies, ...ownPolicies].map((policy) => [policy.id, policy]));
  return {
    policies: [...byId.values()].sort((a, b) => compareCodePoints(a.id, b.id)),
    ownIds: ownPolicies.map(({ id }) => id),
    warnings: diagnostics,
  };
}

function repeatedIds(policies: readonly CompiledPolicy[]): Diagnostic[] {
  return policies.flatMap((policy) => {
    const first = policies.find(({ id }) => id === policy.id) ?? policy;
    if (first === policy) return [];
    const message = `the id "${policy.id}" is already that of the policy at ${placeOf(first.span)}`;
    return [
      { severity: "error", code: "duplicate-id", message, span: policy.span, help: "give one of them another id" },
    ];
  });
}

function configuredParamsProblems(config: Config, policies: readonly CompiledPolicy[]): Problem[] {
  return (config.policies ?? []).flatMap((entry, index) => {
    const policy = policies.find(({ id }) => id === entry.id);
    const problems = policy === undefined ? [] : paramsProblems(policy, instanceOf(policy, [], config).params);
    return problems.map(({ path, message }) => ({ path: ["policies", index, "params", ...path], message }));
  });
}
