// Compiles an expression as the server does: it parses it, checks its types and its literals, and plans it.
import { isNewerThanModelled } from "../../kubernetes/profiles";
import type { JsonPath } from "../../support/json";
import { errorAt, type FieldError } from "../field-error";
import { type Typing, typingOf } from "./checker";
import type { CompileError } from "./checker/errors";
import { literalErrors } from "./checker/literals";
import { watched } from "./doubt";
import type { Environment } from "./environment";
import type { Step } from "./interpreter/frame";
import { plan } from "./interpreter/planner";
import type { CelNode } from "./syntax/nodes";
import { parse } from "./syntax/parser";
import { CelSyntaxError } from "./syntax/tokens";
import { BOOL, type CelType, isSameType, STRING, typeText } from "./types";

export interface Program {
  readonly kind: "program";
  readonly tree: CelNode;
  readonly typing: Typing;
  readonly run: Step;
}

export interface Refusal {
  readonly kind: "refusal";
  /** What the server reports. It is empty if we cannot tell. */
  readonly errors: readonly CompileError[];
  /** Why the expression cannot be evaluated. It continues the sentence "It was not decided, as …". */
  readonly reason: string;
}

export type Compilation = Program | Refusal;

const MAX_STEPS = 10_000_000;
const EXCERPT_LENGTH = 24;

/** `resultTypes` are the types that the field may have. Without them, any type will do. */
export function compile(source: string, environment: Environment, resultTypes?: readonly CelType[]): Compilation {
  const tree = parse(source);
  if (tree instanceof CelSyntaxError)
    return { kind: "refusal", errors: [{ text: tree.message, at: tree.at }], reason: "it cannot be parsed" };
  const { result, doubt } = watched(
    (): Compilation => {
      const typing = typingOf(tree, environment);
      if (typing.errors.length > 0) return refusal(typing.errors);
      const { run, errors: planErrors } = plan(tree, typing, environment);
      const errors = [
        ...literalErrors(tree, typing, environment.language),
        ...planErrors,
        ...resultErrors(typing.typeOf(tree), resultTypes).map((text) => ({ text, at: source.length })),
      ];
      return errors.length > 0 ? refusal(errors) : { kind: "program", tree, typing, run };
    },
    { stepsLeft: MAX_STEPS },
  );
  return result && doubt === undefined ? result : { kind: "refusal", errors: [], reason: doubt ?? "" };
}

function refusal(found: readonly CompileError[]): Refusal {
  const byText = new Map<string, CompileError>();
  for (const error of found.toSorted((a, b) => a.at - b.at)) if (!byText.has(error.text)) byText.set(error.text, error);
  const errors = [...byText.values()];
  const missing = errors.find((error) => error.missing !== undefined)?.missing;
  const reason =
    missing === undefined ? `it does not compile (${errors[0]?.text ?? ""})` : `${missing} is not available offline`;
  return { kind: "refusal", errors, reason };
}

function resultErrors(type: CelType, wanted: readonly CelType[] | undefined): string[] {
  const [first] = wanted ?? [];
  if (!first || wanted?.some((one) => isSameType(one, type))) return [];
  const fix = new Map<CelType, string>([
    [BOOL, 'add "== true"'],
    [STRING, "put it in string()"],
  ]).get(first);
  if (fix === undefined) return [`it must be of type ${typeText(first)}, and not ${typeText(type)}`];
  return type.kind === "dyn"
    ? [`it must be a ${first.name}, and the server does not know the type of such a field; ${fix}`]
    : [`it must be a ${first.name}, and not ${typeText(type)}`];
}

/** What the server says of the field at `path`, which holds `source`. */
export function compileErrors(
  compilation: Compilation,
  source: string,
  path: JsonPath,
  { language }: Environment,
): FieldError[] {
  if (compilation.kind === "program") return [];
  const { errors, reason } = compilation;
  const unchecked = (why: string): FieldError[] => [
    { ...errorAt(path, `was not compiled, as ${why}; try it with kubectl --dry-run=server`), level: "unchecked" },
  ];
  if (errors.length === 0) return unchecked(reason);
  // A library that we do not know may declare names and macros too, so none of the other errors is certain.
  const unknown = isNewerThanModelled(language.profile) && errors.find(({ isAboutLibrary }) => isAboutLibrary);
  if (unknown) {
    const call = unknown.missing ?? "a function in a way";
    return unchecked(`it calls ${call} that gatewright does not know of in Kubernetes ${language.profile.version}`);
  }
  return errors.map(({ text, at }) => errorAt(path, `does not compile${excerptAt(source, at)}: ${text}`));
}

function excerptAt(source: string, at: number): string {
  const [line = ""] = source.slice(at, at + EXCERPT_LENGTH).split(/[\r\n]/);
  if (line === "") return "";
  return ` at \`${line.toWellFormed()}${at + line.length < source.trimEnd().length ? "…" : ""}\``;
}
