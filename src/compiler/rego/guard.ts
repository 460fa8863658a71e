// Generates the type guard: a table of paths and expected types for each object that a policy reads.
import { operand } from "../../model/ir/expr";
import { expectedType, type Guard, type GuardTarget } from "../../model/ir/guards";
import type { Reads } from "../../model/ir/program";
import type { Module } from "./module";
import {
  array,
  type Branch,
  call,
  fromJson,
  index,
  isOneOf,
  iterate,
  name,
  namesIn,
  object,
  scalar,
  set,
  type Statement,
  type Term,
  test,
  withoutUnused,
} from "./syntax";

/** A value to check, with the loops that reach it and its path for messages. */
interface GuardedValue {
  readonly loops: readonly Statement[];
  readonly holder: Term;
  readonly place: readonly Term[];
}

type Field = readonly [path: readonly string[], reads: Reads];

const HOLDERS: Readonly<Record<GuardTarget, { readonly holder: Term; readonly prefix?: Term }>> = {
  subject: { holder: name("review.subject") },
  pod: { holder: name("review.pod"), prefix: name("review.pod_path") },
  oldPod: { holder: name("review.old_pod"), prefix: name("review.old_pod_path") },
  request: { holder: name("review.request") },
};

/** The fields that are reached from an object without a loop, in sorted order. */
function fieldsBelow({ fields, rest, restKeys }: Reads, path: readonly string[] = []): Field[] {
  const named = rest && restKeys !== "all" ? restKeys.map((key) => [key, rest] as const) : [];
  return [...fields, ...named]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([key, reads]): Field[] => [[[...path, key], reads], ...fieldsBelow(reads, [...path, key])]);
}

/** The reads that apply to every item of an array, and to every value of a map. */
function membersOf({ element, rest, restKeys }: Reads): { member: Reads; type: "array" | "object" }[] {
  const candidates = [
    [element, "array"],
    [restKeys === "all" ? rest : undefined, "object"],
  ] as const;
  return candidates.flatMap(([member, type]) => (member && member.types.length > 0 ? [{ member, type }] : []));
}

/** Whether one table entry can give the type of both a collection and its members, as in "array of string". */
function isPlainCollection(reads: Reads): boolean {
  return reads.types.length === 1 && reads.fields.size === 0;
}

function typeInTable(reads: Reads): string {
  const members = isPlainCollection(reads) ? membersOf(reads).map(({ member }) => member) : [];
  return [reads, ...members].map(expectedType).join(" of ");
}

/** A key that is equal for reads that need the same checks. */
function signatureOf(reads: Reads): string {
  const own = ([path, part]: Field): unknown => [
    path,
    typeInTable(part),
    part.absence === "malformed",
    part.fields.size,
    part.arms.map(({ key, values, reads: own }) => [key, values, signatureOf(own)]),
    membersOf(part).map(({ member }) => signatureOf(member)),
  ];
  return JSON.stringify([[[], reads] as Field, ...fieldsBelow(reads)].map(own));
}

/** Generates rule branches that each produce messages about type mismatches. */
export class GuardWriter {
  private readonly mismatch: string;

  constructor(
    private readonly module: Module,
    private readonly prefix?: Term,
  ) {
    this.mismatch = module.localName("mismatch", () => false);
  }

  branchesFor(holder: Term, reads: Reads, place: readonly Term[] = []): Branch[] {
    return this.ofObject({ loops: [], holder, place }, reads);
  }

  check(callee: string, { loops, holder, place }: GuardedValue, types: Term): Branch {
    const { prefix, mismatch } = this;
    const path = !prefix ? array(place) : place.length === 0 ? prefix : call("array.concat", prefix, array(place));
    return withoutUnused({
      value: name(mismatch),
      body: [...loops, iterate(mismatch, call(callee, holder, path, types))],
    });
  }

  private ofObject(scope: GuardedValue, root: Reads): Branch[] {
    const fields = fieldsBelow(root).filter(([, { types }]) => types.length > 0);
    const table = (callee: string, entries: readonly Field[], typeOf: (reads: Reads) => string): Branch[] =>
      entries.length === 0
        ? []
        : [this.check(callee, scope, object(entries.map(([path, reads]) => [fromJson(path), scalar(typeOf(reads))])))];

    // Lists that need the same checks, such as a Pod's three container lists, share their rules.
    const alike = new Map<string, Field[]>();
    for (const field of fields.filter(([, reads]) => membersOf(reads).length > 0)) {
      const signature = JSON.stringify(field[0].slice(0, -1)) + signatureOf(field[1]);
      alike.set(signature, [...(alike.get(signature) ?? []), field]);
    }
    return [
      ...table("guard.fields", fields, typeInTable),
      ...table(
        "guard.required",
        fields.filter(([, { absence }]) => absence === "malformed"),
        expectedType,
      ),
      ...this.ofMembers(scope, root, "item", false),
      ...[[[], root] as Field, ...fields].flatMap((field) => this.ofArms(scope, field)),
      ...[...alike.values()].flatMap((siblings) => this.ofSiblings(scope, siblings)),
    ];
  }

  private ofArms({ loops, holder: root, place }: GuardedValue, [path, { arms }]: Field): Branch[] {
    const holder = path.reduce((base, step) => index(base, scalar(step)), root);
    return arms.flatMap(({ key, values, reads }) => {
      const tag = index(holder, scalar(key));
      return this.ofObject(
        { loops: [...loops, isOneOf(tag, values)], holder, place: [...place, ...path.map(scalar)] },
        reads,
      );
    });
  }

  private ofSiblings(scope: GuardedValue, siblings: readonly Field[]): Branch[] {
    const [path, reads] = operand(siblings, 0);
    const names = siblings.map(([own]) => own.at(-1) ?? "");
    const variable = siblings.length > 1 ? this.local("field", scope) : undefined;
    const steps = path.map((step, at) =>
      variable !== undefined && at === path.length - 1 ? name(variable) : scalar(step),
    );
    const loops = variable === undefined ? scope.loops : [...scope.loops, iterate(variable, fromJson(names))];
    const inner = {
      loops,
      holder: steps.reduce((base, step) => index(base, step), scope.holder),
      place: [...scope.place, ...steps],
    };
    return this.ofMembers(inner, reads, operand(names, 0).replace(/s$/, ""), isPlainCollection(reads));
  }

  private ofMembers(scope: GuardedValue, reads: Reads, itemName: string, isInTable: boolean): Branch[] {
    return membersOf(reads).flatMap(({ member, type }) => {
      const declared = type === "object" ? [...reads.fields.keys()].map(scalar) : [];
      const holder = declared.length > 0 ? call("object.remove", scope.holder, set(declared)) : scope.holder;
      const here = { ...scope, holder, loops: [...scope.loops, test(call(`is_${type}`, scope.holder))] };
      const key = this.local(type === "array" ? "i" : "key", here);
      const item = this.local(itemName, here, key);
      const checks = [
        ...(isInTable ? [] : ["guard.members"]),
        ...(member.absence === "malformed" ? ["guard.null_members"] : []),
      ];
      return [
        ...checks.map((callee) => this.check(callee, here, scalar(expectedType(member)))),
        ...this.ofObject(
          { loops: [...here.loops, iterate(item, holder, key)], holder: name(item), place: [...here.place, name(key)] },
          member,
        ),
      ];
    });
  }

  private local(wanted: string, { loops, holder }: GuardedValue, ...others: readonly string[]): string {
    const taken = [
      this.mismatch,
      ...others,
      ...namesIn(holder),
      ...loops.flatMap((loop) => (loop.kind === "iterate" ? [loop.item, loop.key, ...namesIn(loop.term)] : [])),
    ];
    return this.module.localName(wanted, (candidate) => taken.includes(candidate));
  }
}

export function guardBranches(module: Module, { holder, reads }: Guard): Branch[] {
  return new GuardWriter(module, HOLDERS[holder].prefix).branchesFor(HOLDERS[holder].holder, reads);
}
