// What an expression of a policy can read: the request, and the variables that the policy has declared so far.
import { memoized } from "../../support/memo";
import { suggestionFor } from "../../support/suggestions";
import { variableTypeOf } from "./admission-types";
import { type Compilation, compile } from "./compilation";
import { type Environment, languageOf } from "./environment";
import { PATCH_TYPES, type PatchForm } from "./library/patches";
import { type CelType, DYN, objectType } from "./types";

export interface PolicyVariable {
  readonly name: string;
  readonly compilation: Compilation;
  readonly previous: PolicyVariable | undefined;
}

function* variablesUpTo(last: PolicyVariable | undefined): Generator<PolicyVariable> {
  for (let variable = last; variable; variable = variable.previous) yield variable;
}

function variableNamed(name: string, last: PolicyVariable | undefined): PolicyVariable | undefined {
  for (const variable of variablesUpTo(last)) if (variable.name === name) return variable;
  return undefined;
}

/** The type of `variables`, once `last` is declared. A variable that does not compile has no static type. */
export function variablesType(last: PolicyVariable | undefined): CelType {
  return objectType("kubernetes.variables", {
    typeOf: (name) => {
      const compilation = variableNamed(name, last)?.compilation;
      return compilation?.kind === "program"
        ? variableTypeOf(compilation.typing.typeOf(compilation.tree))
        : compilation && DYN;
    },
    whyMissing: (name) => ` here${suggestionFor(name, [...variablesUpTo(last)].map((one) => one.name).reverse())}`,
  });
}

/** Compiles each expression once. */
export class PolicyScope {
  private readonly environment: Environment;

  constructor(
    private readonly base: Environment,
    private readonly last?: PolicyVariable,
  ) {
    this.environment = { ...base, variables: new Map(base.variables).set("variables", variablesType(last)) };
  }

  private readonly inner = memoized((name: string) =>
    memoized(
      (expression: string) =>
        new PolicyScope(this.base, { name, compilation: this.compile(expression), previous: this.last }),
    ),
  );

  private readonly compiled = memoized((form: PatchForm | undefined) =>
    memoized((expression: string) => {
      if (!form) return compile(expression, this.environment);
      const { language } = this.environment;
      const withPatches = languageOf({ ...language, extensions: [...(language.extensions ?? []), "patches"] });
      return compile(expression, { ...this.environment, language: withPatches }, [PATCH_TYPES[form]]);
    }),
  );

  withVariable(name: string, expression: string): PolicyScope {
    return this.inner(name)(expression);
  }

  variable(name: string): PolicyVariable | undefined {
    return variableNamed(name, this.last);
  }

  compile(expression: string, form?: PatchForm): Compilation {
    return this.compiled(form)(expression);
  }
}
