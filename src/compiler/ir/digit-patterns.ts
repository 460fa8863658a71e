// Reads from a regular expression that part of a matching string is an integer in decimal.
import { type AST, RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";
import { memoized } from "../../support/memo";

/** The form of a string that consists of at least one digit, after an optional minus sign if `isSigned`. */
export interface Digits {
  readonly maxLength: number;
  readonly isSigned: boolean;
}

/** The form of what follows the first `offset` characters of any string that matches the RE2 pattern. */
export function digitsAfter(pattern: string, offset: number): Digits | undefined {
  const [start, ...elements] = sequenceOf(parsed(pattern));
  const end = elements.pop();
  if (!isAnchor(start, "start") || !isAnchor(end, "end") || offset < 0) return undefined;
  const isOneUnit = (element: AST.Element): boolean => element.type === "Character" && element.value <= 0xffff;
  return elements.slice(0, offset).every(isOneUnit) ? digitsOf(elements.slice(offset)) : undefined;
}

/** The form of a group that takes part in every match. */
export function digitsInGroup(pattern: string, index: number): Digits | undefined {
  const tree = parsed(pattern);
  const groups: AST.CapturingGroup[] = [];
  if (tree) visitRegExpAST(tree, { onCapturingGroupEnter: (group) => groups.push(group) });
  const group = groups[index - 1];
  return group && sequenceOf(tree).includes(group) ? digitsOf([group]) : undefined;
}

/** The strict syntax of the `u` flag rejects what only RE2 has, such as `(?i)`, `\z` and `[[:digit:]]`. */
const parsed = memoized((pattern: string): AST.Pattern | undefined => {
  try {
    return new RegExpParser({ ecmaVersion: 2018 }).parsePattern(pattern, 0, pattern.length, { unicode: true });
  } catch {
    return undefined;
  }
});

/** The elements that every match consists of, or none if there are alternatives. */
function sequenceOf(node: AST.Pattern | AST.Group | undefined): AST.Element[] {
  const [only, other] = node?.alternatives ?? [];
  const opened = (element: AST.Element): AST.Element[] =>
    element.type === "Group" && element.alternatives.length === 1 ? sequenceOf(element) : [element];
  return only && !other ? only.elements.flatMap(opened) : [];
}

function isAnchor(element: AST.Element | undefined, kind: "start" | "end"): boolean {
  return element?.type === "Assertion" && element.kind === kind;
}

function digitsOf(elements: readonly AST.Element[]): Digits | undefined {
  const [first, second] = elements;
  const [only, other] = first?.type === "CapturingGroup" && !second ? first.alternatives : [];
  if (only && !other) return digitsOf(only.elements);
  const isSigned = first?.type === "Quantifier" && first.max === 1 && first.element.raw === "-";
  const [min, max] = lengthOfAll(elements.slice(isSigned ? 1 : 0));
  return min >= 1 ? { maxLength: max, isSigned } : undefined;
}

/** The least and the greatest number of digits. They are NaN if anything else can match. */
type Length = readonly [min: number, max: number];

function lengthOfAll(elements: readonly AST.Element[]): Length {
  return elements.map(lengthOf).reduce(([min, max], [least, most]) => [min + least, max + most], [0, 0]);
}

function lengthOf(element: AST.Element): Length {
  if (element.type === "Quantifier") {
    const [min, max] = lengthOf(element.element);
    return [min * element.min, max === 0 || element.max === 0 ? 0 : max * element.max];
  }
  if (element.type !== "Group" && element.type !== "CapturingGroup") return isDigit(element) ? [1, 1] : [NaN, NaN];
  const lengths = element.alternatives.map(({ elements }) => lengthOfAll(elements));
  return [Math.min(...lengths.map(([min]) => min)), Math.max(...lengths.map(([, max]) => max))];
}

function isDigit(node: AST.Element | AST.CharacterClassElement): boolean {
  switch (node.type) {
    case "Character":
      return /\d/.test(String.fromCodePoint(node.value));
    case "CharacterSet":
      return node.kind === "digit" && !node.negate;
    case "CharacterClassRange":
      return isDigit(node.min) && isDigit(node.max);
    case "CharacterClass":
      return !node.negate && node.elements.length > 0 && node.elements.every(isDigit);
    default:
      return false;
  }
}
