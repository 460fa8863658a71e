// Compiles one policy file: executes its modules, reads its settings, and builds a program for each matched kind.
import { normalize } from "node:path";
import ts from "typescript";
import { DEFAULT_PROFILE } from "../../../kubernetes/profiles";
import { type Diagnostic, diagnostic } from "../../../model/diagnostic";
import { where } from "../../ir/comprehensions";
import { literal } from "../../../model/ir/constants";
import { eliminateFolds } from "../../passes/eliminate-folds";
import { not } from "../../ir/logic";
import type { Program } from "../../../model/ir/program";
import { paramsSchema } from "./params-schema";
import type { CompiledPolicy, ResolvedImport } from "../../../model/policy";
import { SDK_LABEL } from "../../../model/span";
import { Casts } from "../inputs/casts";
import { toString } from "../expressions/conversions";
import { customKindsIn } from "../inputs/declared-types";
import { Fallbacks } from "../fallbacks";
import { invoke } from "../expressions/functions";
import { peek, truthOf } from "../state/heap";
import { Inputs, type InputTypes } from "../inputs";
import { Machine } from "../state/symbolic-machine";
import { readMember } from "../expressions/members";
import { isJsonModule, loadJsonModule } from "./json-modules";
import { defaultExportOf, importsOf, modulesOf, policyDefinitionIn } from "./modules";
import { CompileError, refuse, refuseAt } from "../compile-error";
import { type Settings, settingsOf } from "./settings";
import type { Sources } from "../sources";
import { executeAll } from "../statements";
import { Cell, isExpr, type Value } from "../state/value";
import { valueOfSymbol } from "../expressions/variables";
import { ignoredResults, neverDenies } from "./check-mistakes";
import { Regions } from "../state/regions";

interface Attempt {
  readonly policy?: CompiledPolicy;
  readonly diagnostics: Diagnostic[];
}

export function compilePolicy(sources: Sources, file: ts.SourceFile): Attempt {
  const fallbacks = new Fallbacks();
  for (;;) {
    const m = new Machine(sources, fallbacks);
    const result = attempt(m, file);
    if (!fallbacks.add(result.diagnostics.flatMap((reported) => m.remedies.get(reported) ?? []))) return result;
  }
}

function attempt(m: Machine, file: ts.SourceFile): Attempt {
  const site = policyDefinitionIn(file) ?? file.statements.at(-1) ?? file;
  try {
    const policy = compileWith(m, file, site);
    return {
      policy: m.diagnostics.some(({ severity }) => severity === "error") ? undefined : policy,
      diagnostics: m.diagnostics,
    };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    m.report(error, site);
    return { diagnostics: m.diagnostics };
  }
}

function compileWith(m: Machine, file: ts.SourceFile, site: ts.Node): CompiledPolicy {
  const { sources } = m;
  const modules = modulesOf(sources, file);
  for (const module of modules) {
    if (isJsonModule(module)) loadJsonModule(m, module);
    else executeAll(m, module.statements);
    // Other policies may share this module, so the modules that import it must not mutate it.
    m.lastModuleCell = Cell.latest;
  }
  for (const { span } of m.effects) {
    const error = diagnostic("invalid-policy", "this can throw while the module loads", span, "move it inside `check`");
    m.diagnostics.push(error);
    m.remedies.set(error, [["unrolled modules"]]);
  }
  m.isLoading = false;

  const exported = defaultExportOf(sources, file) ?? refuse("invalid-policy", "this file has no default export");
  const definition = valueOfSymbol(m, exported);
  const member = (name: string): Value => readMember(m, definition, literal(name), site);
  const settings = settingsOf(m, member);
  const types = inputTypesOf(sources, exported);
  const compiled = settings.match.map((kind) => {
    const [casts, undo] = [new Casts(), m.checkpoint()];
    for (;;) {
      const inputs = new Inputs(m, types, kind, settings.defaults, casts);
      const program = programFor(m, inputs, kind, member, site);
      if (!casts.needsRecompile) return { program, inputs };
      casts.needsRecompile = false;
      undo();
    }
  });
  const programs = compiled.map(({ program }) => program);
  const entryPoint = entryPointOf(member, site);
  if (entryPoint.form === "check") m.diagnostics.push(...mistakesInCheck(m, entryPoint, programs, settings));
  const lookups = [...new Set(programs.flatMap((program) => [...program.lookups.keys()]))].sort();
  return {
    ...settings,
    why: docCommentAbove(site),
    span: m.spanOf(site),
    labels: new Map(modules.map(({ fileName }) => [normalize(fileName), sources.labelOf(fileName)])),
    imports: resolvedImports(sources, modules),
    paramsSchema: paramsSchema(sources.checker, types.params, settings.defaults),
    lookups,
    customKinds: new Map([...types.customKinds].filter(([key]) => lookups.includes(key))),
    ...(compiled.some(({ inputs }) => inputs.readsServer) && { serverMinor: DEFAULT_PROFILE.minor }),
    programs,
  };
}

function resolvedImports(sources: Sources, modules: readonly ts.SourceFile[]): ResolvedImport[] {
  const isOwn = ({ fileName }: ts.SourceFile): boolean => !sources.labelOf(fileName).startsWith(SDK_LABEL);
  return modules.filter(isOwn).flatMap((importer) =>
    importsOf(sources, importer)
      .filter(({ module, isForTypes }) => isOwn(module) && !isForTypes)
      .map(({ specifier, module }) => ({
        importer: normalize(importer.fileName),
        specifier,
        file: normalize(module.fileName),
      })),
  );
}

/** The enclosing statement's doc comment, without tags. TypeScript's own parser would stop at any " @word". */
function docCommentAbove(node: ts.Node): string | undefined {
  const comment = ts.findAncestor(node, ts.isStatement)?.getChildren().findLast(ts.isJSDoc)?.getText() ?? "/***/";
  const text = comment.slice("/**".length, -"*/".length).replace(/^[ \t]*\* ?|\r/gm, "");
  return text.replace(/^ *@\w[^]*/m, "").trim() || undefined;
}

function inputTypesOf({ program, checker, labelOf }: Sources, policy: ts.Symbol): InputTypes {
  const sdk = program.getSourceFiles().find(({ fileName }) => labelOf(fileName) === `${SDK_LABEL}index.ts`);
  const module = sdk && checker.getSymbolAtLocation(sdk);
  const declared = (name: string): ts.Type => {
    const symbol = module && checker.getExportsOfModule(module).find((exported) => exported.name === name);
    return symbol
      ? checker.getDeclaredTypeOfSymbol(checker.getMergedSymbol(symbol))
      : refuse("invalid-policy", 'this policy does not import "gatewright"');
  };
  const params = checker.getPropertyOfType(checker.getTypeOfSymbol(policy), "params");
  return {
    kinds: declared("Kinds"),
    customKinds: customKindsIn(checker, declared("CustomResources")),
    context: declared("Context"),
    params: params && checker.getTypeOfSymbol(params).getNonNullableType(),
  };
}

/** The function that evaluates an object, and where it is declared. */
interface EntryPoint {
  readonly form: "check" | "valid";
  readonly body: Value;
  readonly at: ts.Node;
}

function entryPointOf(member: (name: string) => Value, site: ts.Node): EntryPoint {
  const [first, second] = (["check", "valid"] as const).flatMap((form) => {
    const body = member(form);
    return isExpr(body) ? [] : [{ form, body, at: body.kind === "closure" ? body.declaration : site }];
  });
  if (second) {
    refuseAt(
      nameNodeOf(second.at),
      "invalid-policy",
      "a policy has either `check`, or `valid` and `message`, and this one has both",
      "keep `check`, and move the other's test into it: `if (!test) deny(message)`",
    );
  }
  return first ?? refuse("invalid-policy", "a policy needs either `check`, or `valid` and `message`");
}

/** A function's name, or that of the property or variable that holds it. */
function nameNodeOf(declaration: ts.Node): ts.Node {
  return ts.getNameOfDeclaration(declaration as ts.Declaration) ?? declaration;
}

/** Finds the mistakes in a `check` that TypeScript's types cannot catch. */
function mistakesInCheck(
  m: Machine,
  { body, at }: EntryPoint,
  programs: readonly Program[],
  settings: Settings,
): Diagnostic[] {
  const ignored = body.kind === "closure" ? ignoredResults(m.sources, body.declaration) : [];
  // Another error may be why no `deny` was reached.
  if (ignored.length > 0 || m.diagnostics.some(({ severity }) => severity === "error")) return ignored;
  const effects = programs.flatMap((program) => program.effects);
  const mistake = neverDenies(effects, settings.operations, m.spanOf(nameNodeOf(at)));
  return mistake ? [mistake] : [];
}

function programFor(m: Machine, inputs: Inputs, kind: string, member: (name: string) => Value, site: ts.Node): Program {
  const { store, facts } = m;
  m.effects = [];
  m.regions = new Regions(
    m,
    m.fallbacks.placesOf("handle").filter((place) => !ts.isFunctionLike(place)),
    m.regions,
  );
  const { form, body, at } = entryPointOf(member, site);
  const result = invoke(m, body, [inputs.object, inputs.context], at);
  if (form === "valid") {
    const path = [where(not(truthOf(m, result)))];
    m.record({ kind: "deny", path, value: toString(m, peek(m, member("message")), site), span: m.spanOf(at) });
  }
  Object.assign(m, { store, facts });

  const { effects, diagnostics } = eliminateFolds(m.effects);
  m.diagnostics.push(...diagnostics);
  for (const unsolved of diagnostics) m.remedies.set(unsolved, [["step by step", m.foldSites.get(unsolved.span)]]);
  const outline = { kind, ...inputs.readsIn(effects), limits: [...m.limits.values()] };
  return { ...outline, effects, catchesFromLoop: m.catchesFromLoop };
}
