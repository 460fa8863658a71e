// The export of `gatewright/eslint`. Its declarations are emitted alone, so they must not use another module's types.
import { resolve, sep } from "node:path";
import type { ESLint, Linter, Rule } from "eslint";
import { version } from "../../package.json";
import type { Diagnostic } from "../model/diagnostic";
import { DEFAULT_FOLDER } from "../project/sources";
import { reasonOf } from "../support/errors";
import { type Json, stringAt } from "../support/json";
import { diagnosticsIn } from "./diagnostics";

type Report = Rule.ReportDescriptor & Pick<Diagnostic, "severity">;

/** The two rules share one compilation of each text. */
const reportsByText = new WeakMap<object, readonly Report[]>();

function policyFolderOf({ settings, cwd, filename }: Rule.RuleContext): string {
  const names = resolve(cwd, filename).split(sep);
  const enclosing = names.slice(0, names.lastIndexOf(DEFAULT_FOLDER) + 1).join(sep);
  return resolve(cwd, stringAt(settings as Json, "gatewright", "policies") ?? (enclosing || DEFAULT_FOLDER));
}

function reportsFor(context: Rule.RuleContext): Report[] {
  const { cwd, filename, sourceCode } = context;
  try {
    const diagnostics = diagnosticsIn(resolve(cwd, filename), sourceCode.text, policyFolderOf(context));
    return diagnostics.map(({ severity, code, message, help, span }) => {
      const start = { line: span.line, column: span.column - 1 };
      const end = Math.min(sourceCode.getIndexFromLoc(start) + span.length, sourceCode.text.length);
      return {
        severity,
        message: `${message} [${code}]${help === undefined ? "" : `\nhelp: ${help}`}`,
        loc: { start, end: sourceCode.getLocFromIndex(end) },
      };
    });
  } catch (error) {
    // An exception would stop ESLint's other rules too.
    const message = `gatewright could not check this file: ${reasonOf(error)}`;
    return [{ severity: "error", message, loc: { line: 1, column: 0 } }];
  }
}

function ruleFor(wanted: Diagnostic["severity"]): Rule.RuleModule {
  return {
    meta: { type: "problem", docs: { description: `Report the ${wanted}s of the policy compiler` }, schema: [] },
    create: (context) => ({
      Program(): void {
        const reports = reportsByText.get(context.sourceCode) ?? reportsFor(context);
        reportsByText.set(context.sourceCode, reports);
        for (const { severity, ...report } of reports) if (severity === wanted) context.report(report);
      },
    }),
  };
}

/** ESLint cannot parse TypeScript by itself, and the rules need only the text. */
const emptyParser: Linter.Parser = {
  meta: { name: "gatewright", version },
  parse(text: string): unknown {
    const start = { line: 1, column: 0 };
    const place = { range: [0, text.length], loc: { start, end: start } };
    return { type: "Program", sourceType: "module", body: [], tokens: [], comments: [], ...place };
  },
};

const base: ESLint.Plugin = {
  meta: { name: "gatewright", version },
  rules: { errors: ruleFor("error"), warnings: ruleFor("warning") },
};

const recommended: Linter.Config = {
  name: "gatewright/recommended",
  files: [`**/${DEFAULT_FOLDER}/**/*.ts`],
  plugins: { gatewright: base },
  rules: { "gatewright/errors": "error", "gatewright/warnings": "warn" },
};

const standalone: Linter.Config = {
  ...recommended,
  name: "gatewright/standalone",
  languageOptions: { parser: emptyParser },
};

const plugin: ESLint.Plugin & { configs: Record<"recommended" | "standalone", Linter.Config> } = Object.assign(base, {
  configs: { recommended, standalone },
});

export = plugin;
