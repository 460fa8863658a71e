// Runs the loop of a macro.
import { countSteps, withoutDoubt } from "../doubt";
import { shortTypeName } from "../types";
import { BuiltMap, CelMap, Failure, isList, type List, type Result, typeNameOf } from "../values";
import type { Frame, Step } from "./frame";

export interface Loop {
  readonly macro: string;
  readonly range: Step;
  readonly initial: Step;
  readonly condition: Step;
  readonly step: Step;
  readonly result: Step;
  readonly canEndEarly: boolean;
  /** The accumulator's slot. The variables have the next ones. */
  readonly slot: number;
  readonly hasTwoVariables: boolean;
}

/** The lists that were made from maps. The server has their items in a random order. */
const shuffled = new WeakSet<List>();

export function looping(loop: Loop): Step {
  return (frame) => {
    const range = loop.range(frame);
    if (range instanceof Failure) return range;
    if (!isList(range) && !(range instanceof CelMap))
      return new Failure(`${loop.macro}() needs a list or a map, and not ${shortTypeName(typeNameOf(range))}`);
    const items = isList(range) ? range : range.keys();
    const isShuffled = items.length > 1 && (!isList(range) || shuffled.has(range));
    const iterate = iteration(loop, frame, range, items);
    const initial = loop.initial(frame);
    frame.slots[loop.slot] = ownCopy(initial);

    const hasRandomCost = isShuffled && loop.canEndEarly;
    if (hasRandomCost) frame.meter.beginTentative();
    let at = 0;
    while (at < items.length && iterate(at)) at++;
    if (hasRandomCost) {
      // The server may come to the deciding item first, or last. The other items are run only for their cost.
      const decided = frame.slots[loop.slot];
      withoutDoubt(() => {
        for (; at < items.length; at++) {
          frame.slots[loop.slot] = initial;
          iterate(at);
        }
      });
      frame.slots[loop.slot] = decided;
      frame.meter.endTentative(decided !== !initial);
    }

    const result = loop.result(frame);
    if (isShuffled && isList(result)) shuffled.add(result);
    return result;
  };
}

/** Gives a function that runs the loop for one item, and says whether to go on. */
function iteration(loop: Loop, frame: Frame, range: List | CelMap, items: List): (at: number) => boolean {
  const { slot, hasTwoVariables, condition, step } = loop;
  const { slots } = frame;
  return (at) => {
    // An iteration can be free, as in `filter(x, false)`.
    countSteps(1);
    const item = items[at] ?? null;
    slots[slot + 1] = hasTwoVariables && isList(range) ? BigInt(at) : item;
    if (hasTwoVariables) slots[slot + 2] = isList(range) ? item : (range.get(item) ?? null);
    if (condition(frame) === false) return false;
    slots[slot] = step(frame);
    return true;
  };
}

/** The steps of a loop add to its list or map in place. */
function ownCopy(initial: Result): Result {
  if (isList(initial)) return [];
  return initial instanceof CelMap ? new BuiltMap() : initial;
}
