import type ts from "typescript";
import { type Diagnostic, diagnostic } from "../model/diagnostic";
import { inSourceOrder } from "./diagnostic-order";
import { isPolicyFile, modulesOf, policyDefinitionIn, typeErrorsIn } from "./frontend/policy/modules";
import { compilePolicy } from "./frontend/policy";
import { sourcesOf, spanOf } from "./frontend/sources";
import type { CompiledPolicy } from "../model/policy";
import { SDK_LABEL } from "../model/span";

export interface Compilation {
  readonly policies: CompiledPolicy[];
  readonly diagnostics: Diagnostic[];
}

export interface FileCompilation extends Compilation {
  /** The warnings about each policy, including those in the helpers that it calls. */
  readonly warnings: ReadonlyMap<CompiledPolicy, readonly Diagnostic[]>;
}

/** Compiles the policies among `files`. `labelOf` returns a file's name in generated code and findings. */
export function compilePolicies(
  program: ts.Program,
  files: readonly string[],
  labelOf: (file: string) => string,
): FileCompilation {
  const sources = sourcesOf(program, labelOf);
  const candidates = files.flatMap((file) => program.getSourceFile(file) ?? []);
  const entries = candidates.filter((file) => isPolicyFile(sources, file));
  const used = new Set(entries.flatMap((entry) => modulesOf(sources, entry, true)));

  // Report a policy that is not exported or that a syntax error hides, which would otherwise be skipped silently.
  const unexported = candidates
    .filter((file) => !used.has(file))
    .flatMap((file) => {
      if (program.getSyntacticDiagnostics(file).length > 0) return typeErrorsIn(sources, file);
      const definition = policyDefinitionIn(file);
      return definition
        ? [diagnostic("invalid-policy", "this policy is not its file's default export", spanOf(sources, definition))]
        : [];
    });

  const results = entries.map((entry): ReturnType<typeof compilePolicy> => {
    const own = modulesOf(sources, entry, true).filter(({ fileName }) => !labelOf(fileName).startsWith(SDK_LABEL));
    const typeErrors = own.flatMap((file) => typeErrorsIn(sources, file));
    return typeErrors.length > 0 ? { diagnostics: typeErrors } : compilePolicy(sources, entry);
  });
  return {
    policies: results.flatMap(({ policy }) => policy ?? []),
    warnings: new Map(
      results.flatMap(({ policy, diagnostics }) => (policy ? [[policy, inSourceOrder(diagnostics)]] : [])),
    ),
    diagnostics: inSourceOrder([...unexported, ...results.flatMap(({ diagnostics }) => diagnostics)]),
  };
}
