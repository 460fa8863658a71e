// Decides whether one type fits another, and infers type variables on the way. Its choices follow the server's, since
// they decide what is refused: for example, a variable that has met both dyn and int stands for dyn.
import { countSteps } from "../doubt";
import { type CelType, DYN, ERROR, isSameType, typeVariable } from "../types";

export class Unifier {
  private readonly bound = new Map<CelType, CelType>();
  /** The bindings of the current attempt, each with what it replaced. */
  private trail: (readonly [CelType, CelType | undefined])[] = [];
  private variableCount = 0;

  newVariable(): CelType {
    return typeVariable(`#${this.variableCount++}`);
  }

  /** Replaces the type parameters of a signature with new variables. */
  instantiate(signature: readonly CelType[]): readonly CelType[] {
    const fresh = new Map<CelType, CelType>();
    const copy = (type: CelType): CelType => {
      if (type.kind !== "variable") return type.params.length === 0 ? type : { ...type, params: type.params.map(copy) };
      const variable = fresh.get(type) ?? this.newVariable();
      fresh.set(type, variable);
      return variable;
    };
    return signature.map(copy);
  }

  /** Whether each type fits its counterpart. If one does not, no variable is bound. */
  unify(types: readonly CelType[], counterparts: readonly CelType[]): boolean {
    this.trail = [];
    if (this.allFit(types, counterparts)) return true;
    for (const [variable, before] of this.trail.reverse()) {
      if (before) this.bound.set(variable, before);
      else this.bound.delete(variable);
    }
    return false;
  }

  /** Replaces the bound variables, and with `unbound` the others too. */
  resolve(type: CelType, unbound?: CelType): CelType {
    countSteps(1);
    if (type.kind === "variable") {
      const known = this.bound.get(type);
      return known ? this.resolve(known, unbound) : (unbound ?? type);
    }
    if (type.params.length === 0) return type;
    countSteps(10);
    return { ...type, params: type.params.map((param) => this.resolve(param, unbound)) };
  }

  /** The type of a literal that has both types among its items. */
  join(previous: CelType | undefined, next: CelType): CelType {
    if (!previous) return next;
    return this.unify([previous], [next]) ? moreGeneral(previous, next) : DYN;
  }

  private allFit(types: readonly CelType[], counterparts: readonly CelType[]): boolean {
    return (
      types.length === counterparts.length && types.every((type, at) => this.fits(type, counterparts[at] ?? ERROR))
    );
  }

  private fits(a: CelType, b: CelType): boolean {
    countSteps(1);
    if (b.kind === "variable") {
      if (this.bind(b, a)) return true;
      if (this.bound.has(b)) return false;
    }
    if (a.kind === "variable") return this.bind(a, b);
    if (isOpen(a) || isOpen(b)) return true;
    if (a.kind === "null" || b.kind === "null") return a.isNullable === true && b.isNullable === true;
    return a.name === b.name && (a.kind === "type" || this.allFit(a.params, b.params));
  }

  private bind(variable: CelType, type: CelType): boolean {
    const known = this.bound.get(variable);
    if (type === variable || (known && isSameType(type, known))) return true;
    if (known && !this.fits(type, known)) return false;
    const next = known ? moreGeneral(type, known) : type;
    if (this.occursIn(variable, next)) return known !== undefined;
    this.trail.push([variable, this.bound.get(variable)]);
    this.bound.set(variable, next);
    return true;
  }

  private occursIn(variable: CelType, type: CelType): boolean {
    countSteps(1);
    const known = this.bound.get(type);
    return type === variable || (known ? [known] : type.params).some((part) => this.occursIn(variable, part));
  }
}

export function isOpen({ kind }: CelType): boolean {
  return kind === "dyn" || kind === "error";
}

function moreGeneral(a: CelType, b: CelType): CelType {
  return isAsGeneral(a, b) ? a : b;
}

function isAsGeneral(a: CelType, b: CelType): boolean {
  countSteps(1);
  if (a.kind === "dyn" || a.kind === "variable") return true;
  if (a.name !== b.name) return false;
  return a.kind === "type" || a.params.every((param, at) => isAsGeneral(param, b.params[at] ?? ERROR));
}
