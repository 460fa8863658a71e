// Writes a precondition as a match condition, which can use neither variables nor the Namespace, and must not be an error.
import { hasBytes, mayBeNull } from "../../compiler/cel/decoded";
import { itemName } from "../../compiler/cel/loops";
import { exists, fieldOr } from "../../compiler/cel/macros";
import {
  and,
  binary,
  equals,
  FALSE,
  has,
  method,
  NULL,
  or,
  string,
  type Term,
  tryAt,
  valueOr,
} from "../../compiler/cel/syntax";
import { DEFAULT_PROFILE, type ServerProfile } from "../../kubernetes/profiles";
import type { Field, Precondition, Search } from "../../model/precondition";
import { EMPTY, KIND_NAME, NONE, ofRequest, OPERATION, type PossibleKinds, templateOrPod } from "./request";

interface Subject {
  readonly object: Term;
  /** The kind of the program, and those that the object can have. */
  readonly kind: string;
  readonly kinds: PossibleKinds;
  readonly profile?: ServerProfile;
}

export function preconditionTest(
  precondition: Precondition,
  { object, kind, kinds, profile = DEFAULT_PROFILE }: Subject,
): Term {
  const roots = new Map<Field["root"], Term>([
    ["object", object],
    ["pod", templateOrPod(object, kinds)],
    ["userInfo", ofRequest("userInfo")],
  ]);
  return new Lowering(kind, profile, roots).test(precondition);
}

class Lowering {
  constructor(
    private readonly kind: string,
    private readonly profile: ServerProfile,
    private readonly roots: ReadonlyMap<Field["root"], Term>,
  ) {}

  test(condition: Precondition): Term {
    switch (condition.kind) {
      case "all":
      case "any":
        return (condition.kind === "all" ? and : or)(...condition.parts.map((part) => this.test(part)));
      case "operation":
      case "requestKind": {
        const fact = condition.kind === "operation" ? OPERATION : KIND_NAME;
        return equals(fact, string(condition.value), condition.isNegated ? "!=" : "==");
      }
      case "present":
        return hasBytes(this.kind)
          ? has(...this.pathTo(condition.field))
          : equals(tryAt(...this.pathTo(condition.field)), NULL, "!=");
      case "equals":
        return condition.value === true
          ? this.valueOr(condition.field, FALSE)
          : equals(tryAt(...this.pathTo(condition.field)), string(condition.value));
      case "someItem":
      case "someKey":
        return this.search(condition);
      default:
        return method(this.valueOr(condition.field, string("")), condition.kind, "bool", string(condition.value));
    }
  }

  private search({ kind, sources, name, depth, body }: Search): Term {
    const ranges = sources.map((source) => this.valueOr(source, kind === "someKey" ? EMPTY : NONE));
    // Maps cannot be added.
    const joined = kind === "someKey" ? ranges : [ranges.reduce((all, next) => binary(all, "+", next, "dyn"))];
    const test = (item: Term): Term =>
      new Lowering(this.kind, this.profile, new Map(this.roots).set(depth, item)).test(body);
    return or(...joined.map((range) => exists(range, itemName(name), test)));
  }

  private valueOr(field: Field, fallback: Term): Term {
    const [root, ...keys] = this.pathTo(field);
    return mayBeNull(field.keys.at(-1) ?? "", this.kind, this.profile)
      ? fieldOr(root, keys, fallback)
      : valueOr(root, keys, fallback);
  }

  private pathTo({ root, keys }: Field): [Term, ...Term[]] {
    const term = this.roots.get(root);
    if (!term) throw new Error(`the item of search ${root} is used outside it`);
    return [term, ...keys.map(string)];
  }
}
