// Run-time type tests. `undefined` is represented by CEL's null, like an absent field in Kubernetes.
import { NUMBER_TAGS, type Tag, tagsOf, type Type } from "../../model/ir/types";
import { bind } from "./macros";
import { asDouble, isNotNaN, isIntegral } from "./numbers";
import { and, atom, binary, call, double, equals, FALSE, fromJson, not, NULL, or, type Term, TRUE } from "./syntax";
import { sameTerm, sizeOf } from "./terms";

/** Represents JavaScript's `null`, which must differ from `undefined`. */
export const NIL: Term = fromJson({ "\0": "null" });

export const hasType = (value: Term, name: string): Term => equals(call("type", "dyn", value), atom(name, "dyn"));
export const isNumber = (value: Term): Term => or(hasType(value, "int"), hasType(value, "double"));

/** Whether a value of this type has one of the tags. */
export function tagTest(value: Term, type: Type, tags: readonly Tag[]): Term {
  const possible = tagsOf(type);
  const [wanted, others] = [
    possible.filter((tag) => tags.includes(tag)),
    possible.filter((tag) => !tags.includes(tag)),
  ];
  if (wanted.length === 0 || others.length === 0) return others.length === 0 ? TRUE : FALSE;
  if (wanted.join() === "undefined" || others.join() === "undefined")
    return equals(value, NULL, wanted[0] === "undefined" ? "==" : "!=");
  return bind("tested", value, (tested) => {
    const [yes, no] = [anyOf(tested, wanted, possible), anyOf(tested, others, possible)];
    return sizeOf(yes) <= sizeOf(no) ? yes : not(no);
  });
}

function anyOf(value: Term, tags: readonly Tag[], possible: readonly Tag[]): Term {
  const isNumeric = (tag: Tag): boolean => NUMBER_TAGS.includes(tag);
  const numeric = tags.filter(isNumeric);
  const kinds =
    numeric.length === possible.filter(isNumeric).length ? [] : numeric.map((tag) => numberTest(asDouble(value), tag));
  const numbers = and(
    possible.every(isNumeric) ? TRUE : isNumber(value),
    kinds.length === 0 ? TRUE : or(...distinct(kinds)),
  );
  const rest = tags.filter((tag) => !isNumeric(tag)).map((tag) => otherTest(value, tag, possible));
  return or(...distinct(rest), ...(numeric.length > 0 ? [numbers] : []));
}

function distinct(terms: readonly Term[]): Term[] {
  return terms.filter((term, index) => terms.findIndex((other) => sameTerm(other, term)) === index);
}

function numberTest(value: Term, tag: Tag): Term {
  const isFinite = equals(binary(value, "-", value, "double"), double(0));
  if (tag === "nan") return not(isNotNaN(value));
  if (tag === "infinity") return and(isNotNaN(value), not(isFinite));
  return tag === "integer" ? isIntegral(value) : and(isFinite, not(isIntegral(value)));
}

function otherTest(value: Term, tag: Tag, possible: readonly Tag[]): Term {
  switch (tag) {
    case "undefined":
      return equals(value, NULL);
    case "null":
      return equals(value, NIL);
    case "boolean":
      return hasType(value, "bool");
    case "string":
      return hasType(value, "string");
    case "object":
      return and(hasType(value, "map"), possible.includes("null") ? equals(value, NIL, "!=") : TRUE);
    default:
      return hasType(value, "list");
  }
}
