// The conformance cases of the CEL specification, from @bufbuild/cel-spec, and how we run one.
import { tests } from "@bufbuild/cel-spec/testdata/conformance.js";
import { typingOf } from "../../../src/apiserver/cel/checker";
import { CostMeter } from "../../../src/apiserver/cel/cost/limits";
import { languageOf } from "../../../src/apiserver/cel/environment";
import { plan } from "../../../src/apiserver/cel/interpreter/planner";
import { parse } from "../../../src/apiserver/cel/syntax/parser";
import { CelSyntaxError } from "../../../src/apiserver/cel/syntax/tokens";
import * as types from "../../../src/apiserver/cel/types";
import {
  BuiltMap,
  CelMap,
  Failure,
  isList,
  type Result,
  typeNameOf,
  TypeValue,
  Uint,
  type Value,
} from "../../../src/apiserver/cel/values";
import { DEFAULT_PROFILE } from "../../../src/kubernetes/profiles";
import { arrayAt, objectAt } from "../../../src/kubernetes/review";
import { isJsonObject, type Json, type JsonObject, stringAt, valueAt } from "../../../src/support/json";

export interface SpecCase {
  /** Such as "logic/AND/false_left". */
  readonly name: string;
  readonly expression: string;
  /** A `SimpleTest` message, as JSON. */
  readonly definition: JsonObject;
}

export const SPEC_CASES: readonly SpecCase[] = (tests.suites ?? []).flatMap((file) =>
  (file.suites ?? []).flatMap((section) =>
    (section.tests ?? []).map(({ original }) => ({
      name: [file.name, section.name, original.name].join("/"),
      expression: original.expr,
      definition: original as JsonObject,
    })),
  ),
);

/** The server gives what we give for these, and not what the specification asks. A conformance test shows that. */
const SERVER_DIFFERS = new RegExp(
  [
    "^fields/qualified_identifier_resolution/(map_key_float|map_value_repeat_key)",
    "^optionals/optionals/(map_null_entry_no_such_key|map_present_key_invalid_field)",
    "^type_deductions/legacy_nullable_types/null_assignable_to_abstract",
    "^string_ext/value_errors/(last)?indexof_out_of_range",
    "^string_ext/format/.*(scientific notation|(NaN|infinity) support for decimal|infinity support for fixed-point)",
    "^string_ext/format/(list support|map support|dyntype NaN/infinity support|dyntype support for (lists|maps))",
  ].join("|"),
);

const mentions = (pattern: RegExp, ...parts: (Json | undefined)[]): boolean => pattern.test(JSON.stringify(parts));

/** Why a case does not apply to Kubernetes. The first reason that fits counts. */
const REASONS: Readonly<Record<string, (one: SpecCase) => boolean>> = {
  "a library that Kubernetes lacks": ({ name }) => /^(block|encoders|math|proto2)_ext\//.test(name),
  "a Protocol Buffers message or enum": ({ name, expression, definition }) =>
    name.startsWith("enums/") ||
    mentions(
      /TestAllTypes|TestRequired|cel\.expr\.conformance|objectValue|protobuf\.Any/,
      expression,
      definition.typeEnv,
      definition.bindings,
    ),
  "a container for names": ({ definition: { container } }) =>
    container !== undefined && !mentions(/conformance/, container),
  "a function that the case declares": ({ definition }) => mentions(/"function"/, definition.typeEnv),
  "a field name in backticks": ({ name }) => name.startsWith("fields/quoted_map_fields/"),
  "the server differs": ({ name }) => SERVER_DIFFERS.test(name),
};

export function whyLeftOut(one: SpecCase): string | undefined {
  return Object.entries(REASONS).find(([, applies]) => applies(one))?.[0];
}

/** The one field of a message that is a choice. */
function choiceIn(message: Json | undefined): readonly [string, Json] {
  return Object.entries(isJsonObject(message) ? message : {})[0] ?? ["", null];
}

function valueFrom(message: Json | undefined): Value {
  const [choice, content] = choiceIn(message);
  const text = typeof content === "object" ? "" : String(content);
  switch (choice) {
    case "nullValue":
      return null;
    case "boolValue":
      return content === true;
    case "int64Value":
      return BigInt(text);
    case "uint64Value":
      return new Uint(BigInt(text));
    case "doubleValue":
      return Number(content);
    case "stringValue":
      return text;
    case "bytesValue":
      return Buffer.from(text, "base64");
    case "typeValue":
      return new TypeValue(text);
    case "listValue":
      return arrayAt(content, "values").map(valueFrom);
    case "mapValue":
      return new BuiltMap(
        arrayAt(content, "entries").map((one) => [valueFrom(valueAt(one, "key")), valueFrom(valueAt(one, "value"))]),
      );
    default:
      throw new Error(`a value of the kind ${choice} cannot be read`);
  }
}

function typeFrom(message: Json | undefined): types.CelType {
  const [choice, content] = choiceIn(message);
  const { BOOL, BYTES, DOUBLE, INT: INT64, STRING, UINT: UINT64 } = types;
  const simple = Object.entries({ BOOL, BYTES, DOUBLE, INT64, STRING, UINT64 }).find(([name]) => name === content);
  if (simple) return simple[1];
  if (choice === "null") return types.NULL;
  if (choice === "listType") return types.listOf(typeFrom(valueAt(content, "elemType")));
  if (choice === "mapType")
    return types.mapOf(typeFrom(valueAt(content, "keyType")), typeFrom(valueAt(content, "valueType")));
  return choice === "abstractType" ? types.optionalOf(typeFrom(valueAt(content, "parameterTypes", 0))) : types.DYN;
}

/** Shows the type too, because the specification tells 1 from 1.0. */
function textOf(value: Result): string {
  if (value instanceof Failure) return "an error";
  if (isList(value)) return `[${value.map(textOf).join(", ")}]`;
  if (value instanceof CelMap)
    return `{${value
      .keys()
      .map((key) => `${textOf(key)}: ${textOf(value.get(key) ?? null)}`)
      .sort()
      .join(", ")}}`;
  const content = value instanceof Uint8Array ? [...value] : value;
  const asText = (_: string, part: unknown): unknown =>
    typeof part === "bigint" || typeof part === "number" ? String(part) : part;
  return `${typeNameOf(value)} ${JSON.stringify(content, asText)}`;
}

function asksOnlyForType({ typedResult }: JsonObject): boolean {
  return typedResult !== undefined && valueAt(typedResult, "result") === undefined;
}

/** A case that states no result must be true. */
export function expectedOf({ definition }: SpecCase): string {
  if ("evalError" in definition) return "an error";
  const { typedResult } = definition;
  const value = definition.value ?? valueAt(typedResult, "result") ?? { boolValue: true };
  const type = typedResult === undefined ? [] : [types.typeText(typeFrom(valueAt(typedResult, "deducedType")))];
  return [...type, ...(asksOnlyForType(definition) ? [] : [textOf(valueFrom(value))])].join(" of ");
}

/**
 * Runs the case as the specification's own runner does. That has none of the server's extra checks, such as the one that
 * a literal's items have one type, and some cases ask it to ignore type errors too.
 */
export function actualOf({ expression, definition }: SpecCase): string {
  const tree = parse(expression);
  if (tree instanceof CelSyntaxError) return `a syntax error: ${tree.message}`;
  const declared = arrayAt(definition, "typeEnv").map(
    (one) => [stringAt(one, "name") ?? "", typeFrom(valueAt(one, "ident", "type"))] as const,
  );
  const values = Object.entries(objectAt(definition, "bindings") ?? {}).map(
    ([name, one]) => [name, valueFrom(valueAt(one, "value"))] as const,
  );
  const language = languageOf({ profile: DEFAULT_PROFILE, isStored: true, extensions: ["bindings"] });
  const environment = {
    language,
    variables: new Map([...values.map(([name]) => [name, types.DYN] as const), ...declared]),
  };
  const typing = typingOf(tree, environment);
  const [error] = definition.disableCheck === true ? [] : typing.errors;
  if (error) return `a type error: ${error.text}`;
  const run = (): Result =>
    plan(tree, typing, environment).run({ meter: new CostMeter(), variables: new Map(values), slots: [] });
  const type = "typedResult" in definition ? [types.typeText(typing.typeOf(tree))] : [];
  return [...type, ...(asksOnlyForType(definition) ? [] : [textOf(run())])].join(" of ");
}
