// Updates of custom resources whose old object was stored under a laxer CRD, and the server's verdict on each.
import type { Json, JsonObject } from "../../../../src/support/json";
import {
  ANYTHING,
  definitionOf,
  INTEGER,
  keyedBy,
  list,
  object,
  resourceOf,
  rules,
  STRING,
  versionWith,
} from "./definitions";

const SHORT = { ...STRING, maxLength: 2 };
const FROZEN = { ...SHORT, ...rules("self == oldSelf") };
const POSITIVE = { ...INTEGER, ...rules("self > 0") };

const SCHEMAS = {
  short: SHORT,
  needy: object({ a: STRING, b: STRING }, { required: ["a"] }),
  open: { ...ANYTHING, required: ["a"] },
  plain: list(SHORT),
  keyed: list(object({ id: INTEGER, text: SHORT, frozen: FROZEN }, { required: ["id"] }), keyedBy("id")),
  set: list(INTEGER, { "x-kubernetes-list-type": "set" }),
  frozenSet: list(INTEGER, { "x-kubernetes-list-type": "set", ...rules("self == oldSelf") }),
  frozen: FROZEN,
  frozenObject: object({ a: { ...INTEGER, default: 1 }, b: INTEGER }, rules("self == oldSelf")),
  positive: POSITIVE,
  positives: list(POSITIVE),
  failing: object({ a: INTEGER }, rules("self.a > 0")),
  growing: { ...INTEGER, ...rules({ rule: "self > oldSelf.orValue(5)", optionalOldSelf: true }) },
};

export const LAX_DEFINITION = definitionOf("Update", [versionWith(object({ spec: ANYTHING }))]);
export const STRICT_DEFINITION = definitionOf("Update", [versionWith(object({ spec: object(SCHEMAS) }))]);

// prettier-ignore
const UPDATES: readonly (readonly [keyof typeof SCHEMAS, old: Json | undefined, now: Json, isAccepted: boolean])[] = [
  ["short", "long", "long", true],
  ["short", "long", "longer", false],
  ["needy", { b: "1" }, { b: "1" }, true],
  ["needy", { b: "1" }, { b: "2" }, false],
  ["needy", { a: "1" }, {}, false],
  ["open", { b: 1 }, { b: 1 }, false],
  ["plain", ["long"], ["long"], true],
  ["plain", ["long"], ["long", "a"], false],
  ["keyed", [{ id: 1, text: "long" }], [{ id: 2 }, { id: 1, text: "long" }], true],
  ["keyed", [{ id: 1, text: "long" }], [{ id: 2, text: "long" }], false],
  ["keyed", [{ id: 1, frozen: "a" }], [{ id: 2, frozen: "b" }, { id: 1, frozen: "a" }], true],
  ["keyed", [{ id: 1, frozen: "a" }], [{ id: 1, frozen: "b" }], false],
  ["set", [1, 1], [2, 2], true],
  ["set", [1], [1, 1], false],
  ["frozenSet", [1, 2], [2, 1], true],
  ["frozenSet", [1, 2], [1, 3], false],
  ["frozen", undefined, "a", true],
  ["frozen", "a", "b", false],
  ["frozenObject", { a: 1 }, {}, true],
  ["frozenObject", { b: 1 }, {}, false],
  ["positive", 0, 0, true],
  ["positive", 0, -1, false],
  ["positives", [0], [0], true],
  ["positives", [0], [0, 1], false],
  ["failing", {}, {}, false],
  ["growing", undefined, 5, false],
  ["growing", 1, 2, true],
  ["growing", 1, 1, false],
];

export interface UpdateCase {
  readonly title: string;
  readonly old: JsonObject;
  readonly object: JsonObject;
  readonly isAccepted: boolean;
}

export const UPDATE_CASES: readonly UpdateCase[] = UPDATES.map(([name, old, now, isAccepted], at) => ({
  title: `${name}: ${JSON.stringify(old ?? null)} to ${JSON.stringify(now)}`,
  old: resourceOf("Update", { spec: old === undefined ? {} : { [name]: old } }, `case-${at}`),
  object: resourceOf("Update", { spec: { [name]: now } }, `case-${at}`),
  isAccepted,
}));
