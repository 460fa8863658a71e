// The guard against wrong types: a table of paths and types for each object that a policy reads.
import { expectedType, type Guard, type Holder } from "../ir/guards";
import type { Reads } from "../ir/program";
import type { Module } from "./module";
import {
  array,
  type Branch,
  call,
  fromJson,
  index,
  iterate,
  name,
  object,
  scalar,
  set,
  type Statement,
  type Term,
  test,
  withoutUnused,
} from "./syntax";

/** An object to check, with the loops that lead to it. */
interface Scope {
  readonly loops: readonly Statement[];
  readonly holder: Term;
  readonly place: readonly Term[];
}

type Field = readonly [path: readonly string[], reads: Reads];

const HOLDERS: Readonly<Record<Holder, { readonly holder: Term; readonly prefix?: Term }>> = {
  subject: { holder: name("review.subject") },
  pod: { holder: name("review.pod"), prefix: name("review.pod_path") },
  oldPod: {
    holder: name("review.old_pod"),
    prefix: call("array.concat", fromJson(["oldObject"]), name("review.pod_path")),
  },
  request: { holder: name("review.request") },
};

/** The fields that are reached from an object without a loop. */
function fieldsBelow({ fields, rest, restKeys }: Reads, path: readonly string[] = []): Field[] {
  const named = rest && restKeys !== "all" ? restKeys.map((key) => [key, rest] as const) : [];
  return [...fields, ...named].flatMap(([key, reads]): Field[] => [
    [[...path, key], reads],
    ...fieldsBelow(reads, [...path, key]),
  ]);
}

/** Branches that each give messages as `problem`. */
export class GuardWriter {
  private readonly problem: string;

  constructor(
    private readonly module: Module,
    private readonly prefix?: Term,
  ) {
    this.problem = module.localName("problem", () => false);
  }

  branchesFor(holder: Term, reads: Reads, place: readonly Term[] = []): Branch[] {
    return this.ofObject({ loops: [], holder, place }, reads);
  }

  table(callee: string, holder: Term, types: Term, scope: Scope = { loops: [], holder, place: [] }): Branch {
    const place = !this.prefix
      ? array(scope.place)
      : scope.place.length === 0
        ? this.prefix
        : call("array.concat", this.prefix, array(scope.place));
    return withoutUnused({
      value: name(this.problem),
      body: [...scope.loops, iterate(this.problem, call(callee, holder, place, types))],
    });
  }

  private ofObject(scope: Scope, root: Reads): Branch[] {
    const fields = fieldsBelow(root);
    const tableOf = (callee: string, entries: readonly Field[]): Branch[] =>
      entries.length === 0
        ? []
        : [
            this.table(
              callee,
              scope.holder,
              object(entries.map(([path, reads]) => [fromJson(path), scalar(expectedType(reads))])),
              scope,
            ),
          ];
    return [
      ...tableOf(
        "guard.fields",
        fields.filter(([, { types }]) => types.length > 0),
      ),
      ...tableOf(
        "guard.required",
        fields.filter(([, { absence }]) => absence === "malformed"),
      ),
      ...[[[], root] as Field, ...fields].flatMap(([path, reads]) => this.ofMembers(scope, path, reads)),
    ];
  }

  private ofMembers(scope: Scope, path: readonly string[], reads: Reads): Branch[] {
    const collection = path.reduce((base, key) => index(base, scalar(key)), scope.holder);
    const declared = [...reads.fields.keys()].map(scalar);
    const kinds = [
      { member: reads.element, check: "is_array", key: "i", members: collection },
      {
        member: reads.restKeys === "all" ? reads.rest : undefined,
        check: "is_object",
        key: "key",
        members: declared.length > 0 ? call("object.remove", collection, set(declared)) : collection,
      },
    ];
    return kinds.flatMap(({ member, check, key, members }) => {
      if (!member || member.types.length === 0) return [];
      const here = {
        loops: [...scope.loops, test(call(check, collection))],
        holder: members,
        place: [...scope.place, ...path.map(scalar)],
      };
      const isTaken = (candidate: string): boolean =>
        here.loops.some((loop) => loop.kind === "iterate" && [loop.item, loop.key].includes(candidate));
      const [item, position] = [
        this.module.localName(
          path.at(-1)?.replace(/s$/, "") ?? "item",
          (taken) => taken === key || taken === this.problem || isTaken(taken),
        ),
        this.module.localName(key, isTaken),
      ];
      const checks = member.absence === "malformed" ? ["guard.members", "guard.null_members"] : ["guard.members"];
      return [
        ...checks.map((callee) => this.table(callee, members, scalar(expectedType(member)), here)),
        ...this.ofObject(
          {
            loops: [...here.loops, iterate(item, members, position)],
            holder: name(item),
            place: [...here.place, name(position)],
          },
          member,
        ),
      ];
    });
  }
}

export function guardBranches(module: Module, { holder, reads }: Guard): Branch[] {
  return new GuardWriter(module, HOLDERS[holder].prefix).branchesFor(HOLDERS[holder].holder, reads);
}
