// Gives compiled policies. The compiler is loaded and run only for those that are not in the compile cache.
import type { Compilation } from "../../compiler";
import type { Diagnostic } from "../../model/diagnostic";
import type { CompiledPolicy } from "../../model/policy";
import { spanLocation } from "../../model/span";
import { libraryIr } from "../cache/library-ir";
import { ownIr } from "../cache/own-ir";
import { CompileError } from "./compile-error";
import type { OwnSources } from ".";

export function compileLibrary(files: readonly string[]): Compilation {
  return withoutErrors(libraryIr(files));
}

/** The user's policies are compiled apart from the library, so that their custom kind declarations cannot clash. */
export function compileOwn(own: OwnSources | undefined): Compilation {
  return own ? withoutErrors(ownIr(own)) : { policies: [], diagnostics: [] };
}

export function withoutErrors<Compiled extends Compilation>(compiled: Compiled): Compiled {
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
