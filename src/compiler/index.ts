import type ts from "typescript";
import { type Diagnostic, diagnostic } from "../model/diagnostic";
import { isPolicyFile, modulesOf, policyDefinitionIn, typeErrorsIn } from "./frontend/policy/modules";
import { compilePolicy } from "./frontend/policy";
import { sourcesOf, spanOf } from "./frontend/sources";
import type { CompiledPolicy } from "../model/policy";
import { SDK_LABEL } from "../model/span";

export interface Compilation {
  readonly policies: CompiledPolicy[];
  readonly diagnostics: Diagnostic[];
}

/** Compiles the policies among `files`. `labelOf` returns a file's name in generated code and findings. */
export function compilePolicies(
  program: ts.Program,
  files: readonly string[],
  labelOf: (file: string) => string,
): Compilation {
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

  const results = entries.map((entry) => {
    const own = modulesOf(sources, entry, true).filter(({ fileName }) => !labelOf(fileName).startsWith(SDK_LABEL));
    const typeErrors = own.flatMap((file) => typeErrorsIn(sources, file));
    return typeErrors.length > 0 ? { diagnostics: typeErrors } : compilePolicy(sources, entry);
  });
  return {
    policies: results.flatMap((result) => ("policy" in result ? (result.policy ?? []) : [])),
    diagnostics: inSourceOrder([...unexported, ...results.flatMap(({ diagnostics }) => diagnostics)]),
  };
}

/** A function is compiled once per call, so this also keeps one error per position and one warning per line. */
function inSourceOrder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const positionKey = ({ span, severity, code }: Diagnostic): string =>
    [span.file, span.line, severity === "error" && span.column, code].join();
  const distinct = new Map(diagnostics.map((reported) => [positionKey(reported), reported]));
  return [...distinct.values()].sort(
    ({ span: a }, { span: b }) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column,
  );
}
