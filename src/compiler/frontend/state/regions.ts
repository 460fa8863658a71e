// Arrays, objects, Sets and Maps that are changed through several references, compared by identity, or nested without
// bound. Each expression that creates them has a region, which is a list of their contents, and a pointer is a handle
// that holds an index into it. A region is an ordinary variable, so loops and branches treat it like any other.
import type ts from "typescript";
import { call } from "../../ir/calls";
import { mapped } from "../../ir/comprehensions";
import { list, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { elementOf, isOnly, objectsOf, type ObjectVariant, tagsOf, type Type } from "../../../model/ir/types";
import { isWrapper, ITEMS_KEY } from "../../../model/ir/located-types";
import { refuse, refuseUnless } from "../compile-error";
import { ownField } from "../../ir/unfold";
import { conditional, named, shared } from "../../ir/values";
import { withoutLayout } from "./array-layouts";
import { changedSince, isThrow, startOf } from "../exceptions/thrown";
import { handle, handleKey, holdsHandles, isClassKey, keyOfHandle, splitHandle, variantsIn, withType } from "./handles";
import { logOf } from "./key-order";
import { partsOf, snapshotIn } from "./snapshot";
import type { Machine } from "./symbolic-machine";
import {
  type Argument,
  Cell,
  type Closure,
  type Content,
  contentIn,
  type Environment,
  isExpr,
  type Store,
  type Value,
} from "./value";
import { MATCH_KEY } from "../regex/matches";

/** Marks an object that is stored as a log of writes, which keeps the order of its keys. */
const LOG = handleKey("entries");

export class Regions {
  private readonly bySite = new Map<ts.Node, { readonly key: string; readonly cell: Cell }>();
  /** The functions that are known to let a pointer escape. */
  private readonly leaking = new Set<ts.Node>();
  private readonly written = new Set<Cell>();
  private readonly readOnly = new Set<Cell>();
  private readonly byKey = new Map<string, Cell>();
  /** Each object that a module keeps behind a pointer has a region to itself, which lasts from request to request. */
  private readonly ofModules: Map<string, Cell>;
  /** The wrapper of an array acts as a read-only pointer. It holds the array itself, so its region stays empty. */
  private readonly wrapped = new Cell(list([]));
  /** How many times JSON.parse has returned objects that carry their position. */
  readonly parseCount = new Cell(literal(0), "parses");

  /** A region must exist before any loop that changes it starts. */
  constructor(
    private readonly m: Machine,
    sites: readonly ts.Node[] = [],
    earlier?: Regions,
  ) {
    this.ofModules = earlier?.ofModules ?? new Map<string, Cell>();
    for (const site of sites) {
      const leader = m.fallbacks.leaderOf(site);
      const { line } = m.spanOf(leader);
      const key = handleKey(`line ${line} #${this.byKey.size}`);
      const region = this.bySite.get(leader) ?? { key, cell: new Cell(list([]), "heap") };
      this.bySite.set(site, region).set(leader, region);
      this.byKey.set(region.key, region.cell);
    }
  }

  readonly isPointer = (key: string): boolean =>
    key === ITEMS_KEY || key === MATCH_KEY || this.byKey.has(key) || this.ofModules.has(key);

  /** The regions that a value of this type can point into. */
  cellsOf(type: Type): Cell[] {
    return type.flatMap((variant) =>
      isWrapper(variant) || keyOfHandle(variant) === MATCH_KEY
        ? this.wrapped
        : (this.byKey.get(keyOfHandle(variant) ?? "") ?? this.ofModules.get(keyOfHandle(variant) ?? "") ?? []),
    );
  }

  /** A pointer into one of several regions costs a test at each use, so the next attempt merges those of one kind. */
  merge(regions: readonly Cell[]): void {
    const firstOfKind = new Map<string, ts.Node>();
    for (const [site, { cell }] of regions.length > 1 ? this.bySite : []) {
      const kind = regions.includes(cell) ? kindOf(elementOf(this.contents(cell).type)) : "";
      if (!firstOfKind.has(kind)) firstOfKind.set(kind, site);
      if (kind !== "") this.m.fallbacks.group(firstOfKind.get(kind) ?? site, site);
    }
  }

  /** Adds an object to its site's region, and returns a pointer to it. */
  allocate(site: ts.Node, content: Expr): Expr {
    const region = this.regionOf(site);
    const address = shared(call("length", this.contents(region.cell)));
    this.put(region.cell, address, content);
    return handle(region.key, address);
  }

  allocateInModule(content: Expr): Expr {
    const key = handleKey(`module's object #${this.ofModules.size}`);
    this.ofModules.set(key, new Cell(list([content]), "table"));
    return handle(key, literal(0));
  }

  /** Adds an object for each item of a list. */
  allocateAll(site: ts.Node, items: Expr, contentFor: (item: Expr) => Expr): void {
    const { cell } = this.regionOf(site);
    this.m.write(
      cell,
      named(
        "heap",
        call(
          "concat",
          this.contents(cell),
          mapped(items, (item) => packed(contentFor(item))),
        ),
      ),
    );
  }

  /** The pointer that an object will have if `offset` others are added to the region before it. */
  upcomingPointer(site: ts.Node, offset: Expr): Expr {
    const { key, cell } = this.regionOf(site);
    return handle(key, call("add", call("length", this.contents(cell)), offset));
  }

  private regionOf(site: ts.Node): { readonly key: string; readonly cell: Cell } {
    const region = this.bySite.get(site);
    if (!region) throw new Error("this expression has no region");
    return region;
  }

  /** Replaces the object that a pointer into one region refers to. */
  store(pointer: Expr, content: Expr): void {
    const [[region], key] = [this.cellsOf(pointer.type), splitHandle(pointer, this.isPointer)?.key];
    if (key === ITEMS_KEY || key === MATCH_KEY)
      refuseUnless({ culprits: [this.load(pointer)] }, "mutates-input", "this value cannot be changed in place");
    if (!region || key === undefined) return;
    if (this.readOnly.has(region)) refuseSharedChange();
    this.written.add(region);
    this.put(region, ownField(pointer, key), content);
  }

  /** Refuses any later change in the regions of these pointers. In a loop, an earlier change is a later one too. */
  makeReadOnly(pointers: readonly Expr[]): void {
    for (const region of pointers.flatMap(({ type }) => this.cellsOf(type))) {
      if (this.written.has(region) && this.m.firstRepeatedCell !== Infinity) refuseSharedChange();
      this.readOnly.add(region);
    }
  }

  /** A value, or the current content of the object if the value is a pointer. Pointers inside that remain. */
  load(given: Expr, unpack = unpacked): Expr {
    const regions = this.cellsOf(given.type);
    const [region] = regions;
    this.merge(regions);
    const split = region && splitHandle(given.type.length > 1 ? shared(given) : given, this.isPointer);
    if (!split) return given;
    if (split.key === MATCH_KEY)
      return conditional(
        split.test,
        ownField(ownField(split.handle, MATCH_KEY), "items"),
        this.load(split.other, unpack),
      );
    if (split.key === ITEMS_KEY)
      return conditional(split.test, ownField(split.handle, ITEMS_KEY), this.load(split.other, unpack));
    const contents = this.contents(region);
    const content = unpack({
      ...call("item", contents, ownField(split.handle, split.key)),
      type: elementOf(contents.type),
    });
    return conditional(split.test, content, this.load(split.other));
  }

  /** Narrows a value that is known to be neither an array nor a pointer to one. */
  withoutArrays(value: Expr): Expr {
    return withType(
      value,
      value.type.filter((variant) => !isOnly(this.load(withType(value, [variant])).type, "array")),
    );
  }

  /** A list in which each item is loaded. */
  loadItems(items: Expr): Expr {
    return this.cellsOf(elementOf(items.type)).length > 0 ? mapped(items, (item) => this.load(item)) : items;
  }

  /** Whether following pointers from a value of this type can lead to the same region twice. */
  containsItself(type: Type, outer: readonly Cell[] = []): boolean {
    return this.cellsOf([...variantsIn(type)]).some(
      (region) => outer.includes(region) || this.containsItself(this.contents(region).type, [...outer, region]),
    );
  }

  /**
   * Makes a call. One that is given no pointer starts with empty regions, and if it lets none escape, its objects are
   * dropped afterwards. The caller's loops then need not carry them.
   */
  scoped({ declaration, env }: Closure, args: readonly Argument[], run: () => Value): Value {
    const { m } = this;
    const regions = [...this.byKey.values()];
    if (regions.length === 0 || this.leaking.has(declaration)) return run();
    const given = [...args.map((arg) => (arg.kind === "spread" ? arg.items : arg)), ...this.variablesIn(env, m.store)];
    if (this.mayPoint([...given, ...m.cursors.map(({ collection }) => collection)], m.store)) return run();

    const [start, firstEffect, undo] = [startOf(m), m.effects.length, m.checkpoint()];
    const others = (store: Store): Store => new Map([...store].filter(([cell]) => !regions.includes(cell)));
    m.store = others(m.store);
    const result = run();
    const exits = [
      { value: result, store: m.store },
      ...m.effects.slice(firstEffect).flatMap(({ thrown }) => thrown ?? []),
    ];
    const leaks = exits.some(({ value, store }) =>
      this.mayPoint([value, ...changedSince(start, others(store)).map(([, content]) => content)], store),
    );
    if (leaks) {
      this.leaking.add(declaration);
      undo();
      return run();
    }
    const own = [...start.store].filter(([cell]) => regions.includes(cell));
    const restored = (store: Store): Store => new Map([...others(store), ...own]);
    m.store = restored(m.store);
    m.effects = m.effects.map((effect, at) =>
      at >= firstEffect && isThrow(effect)
        ? { ...effect, thrown: { ...effect.thrown, store: restored(effect.thrown.store) } }
        : effect,
    );
    return result;
  }

  private variablesIn(env: Environment, store: Store): Content[] {
    return env.localCells().map((cell) => contentIn(store, cell));
  }

  /** Whether a pointer may be reachable from any of these values. */
  private mayPoint(values: readonly Content[], store: Store): boolean {
    const reached = new Set(values);
    const add = (parts: readonly Content[]): void => {
      for (const part of parts) reached.add(part);
    };
    for (const value of reached) {
      if (isExpr(value) && holdsHandles(value.type)) return true;
      if (value.kind === "closure") add(this.variablesIn(value.env, store));
      else if (value.kind === "native") add(value.captures ?? []);
      else if (value.kind === "ref") add([contentIn(store, value.cell)]);
      else if (value.kind === "entry") add([contentIn(store, value.owner)]);
      else add(value.kind === "former" ? [value.value] : partsOf(store, value));
    }
    return false;
  }

  private contents(region: Cell): Expr {
    return snapshotIn(this.m.store, this.m.read(region));
  }

  private put(region: Cell, address: Expr, content: Expr): void {
    this.m.write(region, named("heap", call("withItem", this.contents(region), address, packed(content))));
  }
}

function refuseSharedChange(): never {
  return refuse("shared-mutation", "a typed array is changed, and shares its items with a subarray", "use slice()");
}

/** Classes keep separate regions, so that the type of a pointer says which methods it has. */
function kindOf(type: Type): string {
  return [...tagsOf(type), ...objectsOf(type).flatMap(({ fields }) => [...fields.keys()].filter(isClassKey))].join();
}

/** Whether the type does not say in which order the keys come. */
function hasComputedKeys({ input, layers, rest }: ObjectVariant): boolean {
  return layers !== undefined || (!input && rest.length > 0);
}

function packed(content: Expr): Expr {
  return objectsOf(content.type).some(hasComputedKeys) ? handle(LOG, logOf(content)) : content;
}

function unpacked(given: Expr): Expr {
  const stored = withoutLayout(given);
  const split = splitHandle(shared(stored), (key) => key === LOG);
  return split ? conditional(split.test, call("fromEntries", ownField(split.handle, LOG)), split.other) : stored;
}
