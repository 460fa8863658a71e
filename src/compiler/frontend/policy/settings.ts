// Reads and validates the constant settings of a policy's definition.
import { isJsonObject, type Json, type JsonObject } from "../../../support/json";
import type { Enforcement, Operation } from "../../../sdk";
import { type Constant, constantOf } from "../../../model/ir/constants";
import type { CompiledPolicy } from "../../../model/policy";
import { peek } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { refuse } from "../compile-error";
import { isData } from "../state/snapshot";
import type { Value } from "../state/value";

export type Settings = Pick<
  CompiledPolicy,
  "id" | "description" | "match" | "enforcement" | "operations" | "immutable" | "gatekeeperKind" | "defaults"
>;

/** The id becomes a Gatekeeper constraint kind, whose length is limited. */
const MAX_ID_LENGTH = 59;

export function settingsOf(m: Machine, member: (name: string) => Value): Settings {
  function constant(name: string): Constant {
    const value = member(name);
    if (value.kind === "poison") throw value.error;
    const known = isData(m.store, value) ? constantOf(peek(m, value)) : undefined;
    return known ? known.value : refuse("invalid-policy", `\`${name}\` must be constant data`);
  }

  const [id, description] = [constant("id"), constant("description")];
  if (typeof id !== "string" || !/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id) || id.length > MAX_ID_LENGTH) {
    refuse(
      "invalid-policy",
      `the id must be kebab-case, of at most ${MAX_ID_LENGTH} characters`,
      'write an id such as "no-latest-tag"',
    );
  }
  const match = [...new Set([constant("match")].flat() as string[])];
  const operations = (constant("operations") ?? ["CREATE", "UPDATE"]) as Operation[];
  if (match.length === 0 || operations.length === 0)
    refuse("invalid-policy", "this policy matches nothing", "list at least one kind and operation");
  const gatekeeperKind = constant("gatekeeperKind");
  if (
    gatekeeperKind !== undefined &&
    (typeof gatekeeperKind !== "string" || !/^[A-Z][A-Za-z0-9]*$/.test(gatekeeperKind))
  ) {
    refuse(
      "invalid-policy",
      "`gatekeeperKind` must be letters and digits, and start with a capital",
      'write a kind such as "K8sNoLatestTag"',
    );
  }
  const defaults = asJson(constant("params") ?? {});
  return {
    id,
    description: typeof description === "string" ? description : "",
    match: match.includes("*") ? ["*"] : match,
    enforcement: (constant("enforcement") ?? "deny") as Enforcement,
    operations,
    immutable: constant("immutable") === true,
    gatekeeperKind,
    defaults: isJsonObject(defaults) ? defaults : refuse("invalid-policy", "`params` must be an object"),
  };
}

function asJson(value: Constant): Json {
  if (value === undefined || (typeof value === "number" && !Number.isFinite(value))) {
    return refuse(
      "invalid-policy",
      `a parameter's default cannot be ${String(value)}`,
      "use a value that JSON can hold, or leave the parameter out",
    );
  }
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(asJson);
  const present = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(present.map(([key, field]) => [key, asJson(field)])) satisfies JsonObject;
}
