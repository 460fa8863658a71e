// Few programs need the compiler's general techniques. Forcing them on code that compiles without them tests them with
// every construct of the language.
import ts from "typescript";
import { Fallbacks, type Remedy } from "../../src/compiler/frontend/fallbacks";

const isChosen = (place: ts.Node, share: number): boolean =>
  ((place.pos * 7919 + place.end * 104_729) % 1009) / 1009 < share;

/** While `compile` runs, this share of the loops, functions and objects get the general technique. */
export function withForcedFallbacks<Result>(share: number, compile: () => Result): Result {
  const { prototype } = Fallbacks;
  const [has, add] = [Reflect.get(prototype, "has"), Reflect.get(prototype, "add")];
  let asked: Remedy[] = [];
  prototype.has = function (this: Fallbacks, ...[technique, place]: Remedy): boolean {
    // The settings of a policy must remain constants, so its entry point cannot become a handle.
    if (typeof place === "string") return has.call(this, technique, place);
    const isEntryPoint = place && ts.isMethodDeclaration(place) && ["check", "valid"].includes(place.name.getText());
    if (place && !isEntryPoint && isChosen(place, share)) asked.push([technique, place]);
    return has.call(this, technique, place);
  };
  prototype.add = function (this: Fallbacks, remedies: readonly Remedy[]): boolean {
    const isNew = add.call(this, [...remedies, ...asked]);
    asked = [];
    return isNew;
  };
  try {
    return compile();
  } finally {
    Object.assign(prototype, { has, add });
  }
}
