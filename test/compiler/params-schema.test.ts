import Ajv from "ajv";
import ts from "typescript";
import { paramsSchema } from "../../src/compiler/frontend/policy/params-schema";

const SOURCE = `
  /** Must be whole. */
  type Integer = number & { readonly __integer?: never };
  enum Version { Old = "1.30", New = "1.31" }
  enum Level { Low, High }
  interface Tree { name: string; children?: Tree[] }
  interface Team {
    /** What the team is called. */
    name: string;
    /** @default ["x"] */
    aliases?: string[];
  }
  const HOUR = 3600;

  export const inferred = {
    /** How long a job may run. */
    deadline: 12 * HOUR,
    names: ["a"],
    strict: true,
    nested: { depth: 2 },
  };
  export const empty = { list: [], object: {} };
  export const none = {} as Record<string, never>;
  export const records = {} as {
    limits: Record<string, number>;
    groups: Readonly<Record<string, Team[]>>;
    indexed: { [name: string]: boolean };
    fixed: Record<"a" | "b", string>;
    optional?: Partial<Record<string, string>>;
  };
  export const integers = {} as {
    /**
     * How many.
     * @minimum 1
     */
    count: Integer;
    optional?: Integer;
    list: Integer[];
    byName: Record<string, Integer>;
    either: Integer | string;
  };
  export const lists = {} as { frozen: readonly string[]; pair: readonly [string, number]; open: [string, ...number[]] };
  export const choices = {} as {
    mode: "audit" | "enforce";
    only: "this";
    version: Version;
    maybeVersion?: Version;
    level: Level;
    quantity: string | number;
    nullable: string | null;
    shape: { kind: "a"; size: number } | { kind: "b" };
  };
  export const merged = {} as { team: Team & { size: number }; name: string & { brand?: never } };
  export const teams = {} as { teams: Team[]; owner: string; note?: string };
  export const recursive = {} as { tree: Tree };
`;

const options = { strict: true, lib: ["lib.es5.d.ts"], types: [] };
const host = ts.createCompilerHost(options);
const { readFile } = host;
host.readFile = (file) => (file === "params.ts" ? SOURCE : readFile(file));
const program = ts.createProgram(["params.ts"], options, host);
const checker = program.getTypeChecker();
const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile("params.ts")));

function schemaOf(name, defaults = {}) {
  return paramsSchema(checker, checker.getTypeOfSymbol(exported.find((symbol) => symbol.name === name)), defaults);
}

function accepts(name, property, value) {
  return new Ajv({ strict: false }).validate(schemaOf(name).properties[property], value);
}

test("an inferred type gets its doc comments and its computed defaults, on top-level properties only", () => {
  const defaults = { deadline: 43200, names: ["a"], strict: true, nested: { depth: 2 } };
  expect(schemaOf("inferred", defaults)).toEqual({
    type: "object",
    additionalProperties: false,
    properties: {
      deadline: { type: "number", description: "How long a job may run.", default: 43200 },
      names: { type: "array", items: { type: "string" }, default: ["a"] },
      strict: { type: "boolean", default: true },
      nested: {
        type: "object",
        properties: { depth: { type: "number" } },
        required: ["depth"],
        additionalProperties: false,
        default: { depth: 2 },
      },
    },
  });
});

test("only a parameter with no default is required, and a @default tag is no default", () => {
  const schema = schemaOf("teams", { teams: [] });
  expect(schema.required).toEqual(["owner"]);
  expect(schema.properties.teams.items.properties).toEqual({
    name: { type: "string", description: "What the team is called." },
    aliases: { type: "array", items: { type: "string" } },
  });
});

test("a policy with no parameters accepts none", () => {
  const nothing = { type: "object", additionalProperties: false };
  expect(paramsSchema(checker, undefined, {})).toEqual(nothing);
  expect(schemaOf("none")).toEqual(nothing);
});

test("Integer is an integer, with the property's own description and bounds", () => {
  expect(schemaOf("integers").properties.count).toEqual({ type: "integer", description: "How many.", minimum: 1 });
});

test.each([
  ["empty", "list", [], ["a"]],
  ["empty", "object", {}, { a: 1 }],
  ["records", "limits", { a: 1 }, { a: "1" }],
  ["records", "groups", { a: [{ name: "x" }] }, { a: [{ name: "x", other: 1 }] }],
  ["records", "indexed", { a: true }, { a: 1 }],
  ["records", "fixed", { a: "", b: "" }, { a: "", b: "", c: "" }],
  ["records", "optional", { a: "x" }, { a: 1 }],
  ["integers", "optional", 1, 1.5],
  ["integers", "list", [1], [1.5]],
  ["integers", "byName", { a: 1 }, { a: 1.5 }],
  ["integers", "either", "50%", 1.5],
  ["lists", "frozen", ["a"], [1]],
  ["lists", "pair", ["a", 1], ["a", 1, 2]],
  ["lists", "open", ["a", 1, 2], ["a", "b"]],
  ["choices", "mode", "audit", "other"],
  ["choices", "only", "this", "that"],
  ["choices", "version", "1.30", 1.3],
  ["choices", "maybeVersion", "1.31", 1.31],
  ["choices", "level", 1, 2],
  ["choices", "quantity", 0.5, true],
  ["choices", "nullable", null, 1],
  ["choices", "shape", { kind: "b" }, { kind: "a" }],
  ["merged", "team", { name: "x", size: 1 }, { name: "x" }],
  ["merged", "name", "x", {}],
  ["recursive", "tree", { name: "a", children: [{ name: "b" }] }, { name: 1 }],
])("%s.%s accepts %j and refuses %j", (name, property, good, bad) => {
  expect(accepts(name, property, good)).toBe(true);
  expect(accepts(name, property, bad)).toBe(false);
});

test("no schema holds a reference, and nothing is printed", () => {
  const warn = jest.spyOn(console, "warn");
  expect(JSON.stringify(exported.map(({ name }) => schemaOf(name)))).not.toContain("$ref");
  expect(warn).not.toHaveBeenCalled();
});
