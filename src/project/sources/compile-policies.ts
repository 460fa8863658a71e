import type { Diagnostic } from "../../model/diagnostic";
import type { CompiledPolicy } from "../../model/policy";
import { spanLocation } from "../../model/span";
import { type CompiledFiles, compileFiles, type HostWrapper } from "./compile";
import { CompileError } from "./compile-error";
import { libraryRoot, type OwnSources } from ".";

export function compileLibrary(files: readonly string[]): CompiledFiles {
  return withoutErrors(compileFiles(files, [libraryRoot]));
}

/** The user's policies are compiled apart from the library, so that their custom kind declarations cannot clash. */
export function compileOwn(own: OwnSources | undefined, wrap?: HostWrapper): CompiledFiles {
  return withoutErrors(compileFiles(own?.files ?? [], own ? [own.root, libraryRoot] : [], wrap));
}

function withoutErrors(compiled: CompiledFiles): CompiledFiles {
  const { diagnostics, policies } = compiled;
  const errors = [...diagnostics.filter(({ severity }) => severity === "error"), ...repeatedIds(policies)];
  if (errors.length > 0) throw new CompileError(errors);
  return compiled;
}

function repeatedIds(policies: readonly CompiledPolicy[]): Diagnostic[] {
  return policies.flatMap((policy) => {
    const first = policies.find(({ id }) => id === policy.id) ?? policy;
    if (first === policy) return [];
    const message = `the id "${policy.id}" is already that of the policy at ${spanLocation(first.span)}`;
    return [
      { severity: "error", code: "duplicate-id", message, span: policy.span, help: "give one of them another id" },
    ];
  });
}
