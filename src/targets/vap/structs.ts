// Changes a field of a built-in object for a server that cannot build a map whose keys are computed. The copy lists every
// field that the server's schema has.
import { schemasOf } from "../../apiserver/openapi/model";
import { bind } from "../../compiler/cel/macros";
import { dyn, map, optionalAt, string, type Term } from "../../compiler/cel/syntax";
import { builtInKind, groupAndKind } from "../../kubernetes/kinds";
import type { ServerProfile } from "../../kubernetes/profiles";

/** The fields that any of these kinds has at a path. */
export function fieldsAt(kinds: readonly string[], path: readonly string[], profile: ServerProfile): string[] {
  const { servedType, structOf } = schemasOf(profile);
  const fields = kinds.flatMap((key) => {
    const { group, kind } = groupAndKind(key);
    const root = servedType(`${group && `${group}/`}${builtInKind(key)?.version ?? ""}`, kind) ?? "";
    return Object.keys(structOf(path.reduce((type, step) => structOf(type)?.[step]?.type ?? "", root)) ?? {});
  });
  return [...new Set(fields)];
}

/** A copy of a struct. `changed` gives the fields that differ, as optionals if they may be absent. */
export function copyOf(
  struct: Term,
  fields: readonly string[],
  changed: (struct: Term, field: string) => Term | undefined,
): Term {
  return bind("original", dyn(struct), (original) =>
    dyn(map(fields.map((field) => [string(field), changed(original, field) ?? optionalAt(original, string(field))]))),
  );
}
