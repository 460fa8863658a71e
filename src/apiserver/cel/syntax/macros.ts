// The macros that the server's parser expands. With the wrong number of arguments, a macro is an unknown function.
import type { Call, CelNode } from "./nodes";
import { CelSyntaxError } from "./tokens";

/** How many variables each macro declares, keyed by its name and its number of arguments. */
const VARIABLE_COUNTS: ReadonlyMap<string, number> = new Map([
  ...["all/2", "exists/2", "exists_one/2", "filter/2", "map/2", "map/3", "optMap/2", "optFlatMap/2"].map(
    (macro) => [macro, 1] as const,
  ),
  ...["all/3", "exists/3", "exists_one/3", "existsOne/3"].map((macro) => [macro, 2] as const),
  ...["transformList", "transformMap", "transformMapEntry"].flatMap((name) =>
    [3, 4].map((arity) => [`${name}/${arity}`, 2] as const),
  ),
]);

export const MACRO_NAMES: readonly string[] = ["has", ...[...VARIABLE_COUNTS.keys()].map((key) => key.slice(0, -2))];

/** The shortest usage example of a macro, or undefined if there is no macro of that name. */
export function macroUsage(name: string): string | undefined {
  if (name === "has") return "has(a.b)";
  const [, count] = [...VARIABLE_COUNTS].find(([key]) => key.startsWith(`${name}/`)) ?? [];
  return count === undefined ? undefined : `a.${name}(${count === 1 ? "x" : "key, value"}, …)`;
}

/** Expands a call of a macro. Any other call is returned unchanged. */
export function expanded(call: Call): CelNode {
  const { target, name, args, at } = call;
  const [first] = args;
  if (!target) {
    if (name !== "has" || !first || args.length > 1) return call;
    if (first.kind === "field" && first.access === "plain") return { ...first, access: "test" };
    throw new CelSyntaxError("has() takes a field, as in has(a.b); test for a key with 'key' in a", at);
  }
  const isBinding = name === "bind" && args.length === 3 && target.kind === "name" && target.name === "cel";
  const count = isBinding ? 1 : VARIABLE_COUNTS.get(`${name}/${args.length}`);
  if (count === undefined) return call;
  const variables = args.slice(0, count).flatMap((arg) => (arg.kind === "name" ? [arg.name] : []));
  if (new Set(variables).size < count) {
    const wanted = count === 1 ? "the name of a variable" : "the names of two variables";
    throw new CelSyntaxError(`${name}() with ${args.length} arguments starts with ${wanted}; write that first`, at);
  }
  return { kind: "macro", target, name, variables, bodies: args.slice(count), at };
}
