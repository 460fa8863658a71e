import { ABSENT, literal } from "../../../model/ir/constants";
import type { Machine } from "../state/symbolic-machine";
import { refuse } from "../compile-error";
import { hasLayout, typedArrayClassOf } from "../state/array-layouts";
import { type Native, type Value } from "../state/value";
import { ARRAY_FUNCTIONS, NEW_ARRAY } from "./array-constructors";
import { ARRAY_EDIT_METHODS } from "./array-edits";
import { ARRAY_LOOP_METHODS } from "./array-loops";
import { ARRAY_METHODS } from "./arrays";
import { type Builtin, type Builtins, BuiltinUse } from "./builtin";
import { intlMembers } from "./intl";
import { BUFFER_FUNCTIONS } from "./buffers";
import { ENCODING_CONSTRUCTORS, ENCODING_FUNCTIONS, URL_FUNCTIONS } from "./encodings";
import { MAP_METHODS, NEW_MAP, NEW_SET, NEW_WEAK_MAP, NEW_WEAK_SET, SET_METHODS } from "./collections";
import { CONSOLE_FUNCTIONS } from "./console";
import { BOOLEAN_METHODS, GLOBAL_FUNCTIONS, MATH_FUNCTIONS, NUMBER_FUNCTIONS } from "./numbers";
import { NUMBER_METHODS } from "./number-formats";
import { BIGINT_FUNCTIONS, TO_BIGINT } from "./bigints";
import { DATE_FUNCTIONS, NEW_DATE, refuseClock } from "./dates";
import { JSON_FUNCTIONS, STRUCTURED_CLONE } from "./json";
import { MAP_FUNCTIONS, OBJECT_FUNCTIONS } from "./objects";
import { MATCH_PROPERTIES, NEW_REGEXP, REGEXP_METHODS, STRING_PATTERN_METHODS } from "./regexps";
import { forSpecialArray } from "./special-arrays";
import { STRING_FUNCTIONS, STRING_METHODS } from "./strings";
import { plainMethodFor, TYPED_ARRAY_CONSTRUCTORS, TYPED_ARRAY_FUNCTIONS } from "./typed-arrays";

const RECEIVERS = { String, Number, Boolean, Array, Set, Map, RegExp };

export type Receiver = keyof typeof RECEIVERS;

/** The table of supported builtins. */
export interface Library {
  readonly methods: Readonly<Record<Receiver, Builtins>>;
  /** Static members, such as `Math.floor`. */
  readonly statics: Readonly<Record<string, Builtins>>;
  readonly functions: Builtins;
  readonly constructors: Builtins;
}

let cached: Library | undefined;

/** The table is built on first use, because its parts and the expression evaluator import each other. */
export function library(): Library {
  return (cached ??= {
    methods: {
      String: { ...STRING_METHODS, ...STRING_PATTERN_METHODS },
      Array: { ...ARRAY_METHODS, ...ARRAY_LOOP_METHODS, ...MATCH_PROPERTIES, ...ARRAY_EDIT_METHODS },
      Number: NUMBER_METHODS,
      Boolean: BOOLEAN_METHODS,
      Set: SET_METHODS,
      Map: MAP_METHODS,
      RegExp: REGEXP_METHODS,
    },
    statics: {
      Array: ARRAY_FUNCTIONS,
      Object: OBJECT_FUNCTIONS,
      Number: NUMBER_FUNCTIONS,
      Math: MATH_FUNCTIONS,
      BigInt: BIGINT_FUNCTIONS,
      Date: DATE_FUNCTIONS,
      String: STRING_FUNCTIONS,
      Intl: intlMembers(),
      Buffer: BUFFER_FUNCTIONS,
      URL: URL_FUNCTIONS,
      ...TYPED_ARRAY_FUNCTIONS,
      JSON: JSON_FUNCTIONS,
      Map: MAP_FUNCTIONS,
      console: CONSOLE_FUNCTIONS,
    },
    functions: {
      ...GLOBAL_FUNCTIONS,
      BigInt: TO_BIGINT,
      ...ENCODING_FUNCTIONS,
      Array: NEW_ARRAY,
      structuredClone: STRUCTURED_CLONE,
      RegExp: NEW_REGEXP,
    },
    constructors: {
      ...ENCODING_CONSTRUCTORS,
      ...TYPED_ARRAY_CONSTRUCTORS,
      Array: NEW_ARRAY,
      Date: NEW_DATE,
      Set: NEW_SET,
      Map: NEW_MAP,
      WeakSet: NEW_WEAK_SET,
      WeakMap: NEW_WEAK_MAP,
      RegExp: NEW_REGEXP,
    },
  });
}

function own<Entry>(table: Readonly<Record<string, Entry>>, name: string): Entry | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

function callOf(m: Machine, builtin: Builtin | undefined, receiver: Value, name: string): Native["call"] {
  if (!builtin || !("lower" in builtin)) return undefined;
  return (args, site) => {
    const max = builtin.maxArguments ?? Infinity;
    if (args.length > max)
      refuse(
        "unsupported-builtin",
        `${name}() compiles with ${max === 0 ? "no argument" : "one argument only"}`,
        "apply it to a slice(), or leave the argument out",
      );
    return builtin.lower(new BuiltinUse(m, receiver, args, site));
  };
}

function builtinValue(m: Machine, builtin: Builtin, receiver: Value, name: string): Value {
  return "property" in builtin
    ? builtin.property(m, receiver)
    : { kind: "native", name, call: callOf(m, builtin, receiver, name) };
}

/** Whether the receiver's prototype has a property of this name in JavaScript. */
export function isBuiltinName(receiver: Receiver, name: string): boolean {
  return Object.hasOwn(RECEIVERS[receiver].prototype, name);
}

export function memberOf(m: Machine, receiver: Receiver, self: Value, name: string): Value {
  const isSpecial = receiver === "Array" && hasLayout(m, self);
  const isTyped = isSpecial && typedArrayClassOf(m, self) !== undefined;
  const builtin = own(library().methods[receiver], isTyped ? plainMethodFor(name) : name);
  if (builtin) return builtinValue(m, isSpecial ? forSpecialArray(name, builtin) : builtin, self, name);
  if (!isBuiltinName(receiver, name) && receiver !== "RegExp") return ABSENT;
  return refuse(
    "unsupported-builtin",
    `${name} of ${receiver === "Array" ? "an" : "a"} ${receiver} cannot be compiled`,
  );
}

export function globalNamed(m: Machine, name: string): Value {
  if (name === "undefined") return ABSENT;
  if (name === "NaN" || name === "Infinity") return literal(Number(name));
  const { statics, functions, constructors } = library();
  const [members, plain, newable] = [own(statics, name), own(functions, name), own(constructors, name)];
  if (!members && !plain && !newable) refuse("unsupported-builtin", `${name} cannot be compiled`);
  const member = (key: string): Value | undefined => {
    if (name === "Date" && key === "now") refuseClock();
    if (name === "Math" && key === "random") refuse("outside-world", "a policy cannot use random numbers");
    const builtin = members && own(members, key);
    const value = builtin && builtinValue(m, builtin, ABSENT, `${name}.${key}`);
    return value?.kind === "native" ? { ...value, isUnique: true } : value;
  };
  return {
    kind: "native",
    name,
    isUnique: plain !== undefined,
    member,
    call: callOf(m, plain, ABSENT, name),
    construct: callOf(m, newable, ABSENT, name),
  };
}
