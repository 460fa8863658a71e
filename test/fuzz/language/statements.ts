// Puts statements together: blocks, loops with their accumulators, and the bodies of functions.
import { ACCUMULATORS, type Accumulator, CALLBACK_LOOPS, LOOPS } from "./loop-forms";
import { type Local, type Scope, withLocals, type Written } from "./scope";
import { isSort, shown, type Sort, SORTS } from "./sorts";
import { CONSOLE_CALLS } from "./console-forms";
import { GENERAL_STATEMENTS } from "./general-forms";
import { BRANCHES, DECLARATIONS, FUNCTIONS, NARROWINGS } from "./statement-forms";
import { type Filler, localsIn, type Writer } from "./writer";
import { CLASS_USES, CLASSES } from "./class-forms";
import { regularExpression } from "./patterns";
import { PATTERN_FORMS } from "./pattern-forms";

const ALL_SORTS = Object.keys(SORTS) as Sort[];
const USUAL_SORTS: readonly Sort[] = [...ALL_SORTS, "str", "str", "str", "str", "int", "bool", "bool", "strs", "strs"];

const only = (code: string): Written => ({ code, locals: [] });
const deeper = (scope: Scope): Scope => ({ ...scope, nesting: scope.nesting - 1, depth: Math.min(scope.depth, 2) });

export function fillerFor(hole: string, writer: Writer): Filler | undefined {
  if (hole === "block") return (scope) => block(writer, deeper(scope), writer.random.chance(0.8) ? 1 : 2).code;
  if (hole === "anyRegex" || hole === "anySource") return () => regularExpression(writer.random, hole, writer.isAstral);
  if (hole === "jump") return (scope) => writer.fill(writer.random.pick(scope.jumps), scope);
  if (hole === "report") return (scope) => report(writer, scope, scope.locals.slice(-1));
  const result = hole.replace(/Body$/, "");
  return isSort(result) ? (scope): string => functionBody(writer, scope, result) : undefined;
}

export function block(writer: Writer, outer: Scope, length: number): Written {
  const parts: Written[] = [];
  let scope = outer;
  for (let count = 0; count < length; count++) {
    const part = statement(writer, scope);
    scope = withLocals(scope, part.locals);
    parts.push(part);
    // A wrong value is only noticed if something prints it.
    if (part.locals.length > 0 && scope.canDeny) parts.push(only(report(writer, scope, part.locals)));
  }
  return { code: parts.map(({ code }) => code).join("\n"), locals: parts.flatMap(({ locals }) => locals) };
}

const ALL_BRANCHES = [...BRANCHES, ...GENERAL_STATEMENTS];
const ALL_DECLARATIONS = [...DECLARATIONS, ...PATTERN_FORMS, ...CONSOLE_CALLS];

function statement(writer: Writer, scope: Scope): Written {
  const { random } = writer;
  if (scope.nesting <= 0 || random.chance(scope.nesting > 1 ? 0.2 : 0.6)) return only(report(writer, scope));
  return random.pick([
    (): Written => constant(writer, scope),
    (): Written => writer.write(writer.choose(ALL_DECLARATIONS), { ...scope, depth: 1 }),
    (): Written => writer.write(writer.choose(ALL_BRANCHES), { ...scope, depth: 2 }),
    (): Written => writer.write(writer.choose([...CLASSES, ...CLASS_USES]), { ...scope, depth: 1 }),
    (): Written => accumulation(writer, scope),
    (): Written => accumulation(writer, scope),
    (): Written => searchOfItems(writer, scope),
    (): Written => only(loop(writer, scope, (inner) => block(writer, inner, random.between(1, 2)).code)),
    (): Written =>
      scope.canDeny && random.chance(0.3)
        ? reportingHelper(writer, scope)
        : writer.write(writer.choose(FUNCTIONS), { ...scope, depth: 1 }),
  ])();
}

export function constant(writer: Writer, scope: Scope): Written {
  const sort = writer.random.pick(USUAL_SORTS);
  return writer.write({ code: `const @value: ${SORTS[sort].type} = #${sort};`, gives: { [sort]: "@value" } }, scope);
}

/** Makes values observable: in a finding, or where there is no `deny`, in what the function returns. */
function report(writer: Writer, scope: Scope, locals: readonly Local[] = []): string {
  const { random } = writer;
  if (!scope.canDeny) return writer.fill("if (#bool) #jump", { ...scope, depth: 2 });
  const sort = random.pick(USUAL_SORTS);
  const values = locals.map((local) => shown(local.sort, local.template));
  if (values.length > 0) return writer.fill(`deny(\`@at ${values.join(" ")}\`);`, { ...scope, depth: 0 });
  // Half of a surrogate pair can be printed, so long as nothing is done with it.
  if (writer.isAstral && random.chance(0.1)) return writer.fill("deny(`@at <${#str.slice(#small, #small)}>`);", scope);
  const denial = `deny(\`@at ${shown(sort, `#${sort}`)}\`);`;
  return random.chance(0.25) ? writer.fill(`if (#bool) ${denial}`, { ...scope, depth: 2 }) : writer.fill(denial, scope);
}

function functionBody(writer: Writer, outer: Scope, result: Sort): string {
  const returning = `return #${result};`;
  const scope = { ...outer, jumps: [returning], canDeny: false, depth: 2, nesting: Math.min(outer.nesting - 1, 1) };
  const { code, locals } = writer.random.chance(0.5)
    ? only(loop(writer, scope, (inner) => search(writer, inner, returning), false))
    : block(writer, scope, 1);
  return `${code}\n${writer.fill(returning, withLocals(scope, locals))}`;
}

/** The body of a loop that returns what it finds, unless it leaves in another way first. */
function search(writer: Writer, scope: Scope, returning: string): string {
  const { random } = writer;
  const steps = [
    random.chance(0.5)
      ? narrowed(writer, scope, (inner) => writer.fill(returning, inner))
      : writer.fill(`if (#bool) ${returning}`, scope),
  ];
  if (random.chance(0.5)) steps.splice(random.between(0, 1), 0, writer.fill("if (#bool) #jump", scope));
  return steps.join("\n");
}

/** A function whose loop has two kinds of exit, each of which may narrow a field of the item. */
function searchOfItems(writer: Writer, outer: Scope): Written {
  const { random } = writer;
  const named = writer.namer();
  const start = { ...outer, canDeny: false, depth: 0, nesting: 0 };
  const scope = withLocals({ ...start, depth: 1 }, localsIn(named("@item:item")));
  const exits = [random.pick(["break;", "break;", "continue;", "return #str;"]), "return #str;"].map((exit, at) =>
    at === 0 && random.chance(0.6)
      ? writer.fill(`if (#bool) ${exit}`, scope)
      : narrowed(writer, scope, (inner) => writer.fill(exit, inner)),
  );
  const code = [
    writer.fill(named("const @find = (): string => {\nfor (const @item of #items) {"), start),
    ...(random.chance(0.7) ? exits : exits.toReversed()),
    writer.fill("}\nreturn #str;\n};", start),
  ];
  return { code: code.join("\n"), locals: localsOf({ str: named("@find()") }) };
}

/** Writes a statement under a test that narrows a value, and makes it likely to use that value. */
function narrowed(writer: Writer, scope: Scope, body: (inner: Scope) => string): string {
  const [head = "", bound, tail = ""] = writer
    .namer()(writer.random.pick(NARROWINGS))
    .split(/#then\{(.*)\}/);
  const locals = localsIn(bound).flatMap(asOtherSorts);
  const item = scope.locals.findLast(({ sort, template }) => sort === "item" && !template.includes("#"));
  const test = writer.fill(item ? writer.readingItem(head, item.template) : head, {
    ...scope,
    depth: writer.random.between(0, 1),
  });
  return `${test}\n${body({ ...scope, locals, depth: Math.min(scope.depth, 1), isInPolicy: false })}${tail}`;
}

/** A variable, with an expression of each common sort that fails if the variable has another type. */
function asOtherSorts(local: Local): Local[] {
  const name = local.template;
  const text = { str: `${name}.trim()`, int: `String(${name} + 1)`, strs: `${name}.join()` }[local.sort as string];
  const used = text ?? `${name}.name`;
  const templates = {
    str: used,
    optStr: `(${used} as string | undefined)`,
    small: `(${used}.length % 9)`,
    bool: `${used}.includes("a")`,
  };
  return [local, ...localsOf(templates)];
}

function reportingHelper(writer: Writer, scope: Scope): Written {
  const named = writer.namer();
  const declaration = named("const @check = (@text: string, @each: (count: number) => void): void => {");
  const body = named("#block{text:str}\n@each(#int{text:str});");
  const call = named("@check(#str, (@count) => deny(`@at ${#str{count:int}}`));");
  const inner = { ...scope, jumps: ["return;"], depth: 1 };
  return only([declaration, writer.fill(body, inner), "};", writer.fill(call, inner)].join("\n"));
}

function loop(writer: Writer, scope: Scope, body: (inner: Scope) => string, mayCallBack = true): string {
  const { random } = writer;
  const named = writer.namer();
  const isCallback = mayCallBack && random.chance(0.2);
  const [head = "", bound, tail = ""] = named(random.pick(isCallback ? CALLBACK_LOOPS : LOOPS)).split(/#body\{(.*)\}/);
  const label = !isCallback && random.chance(0.25) ? named("@outer") : undefined;
  const labelled = label ? [`break ${label};`, `continue ${label};`, `continue ${label};`] : [];
  const jumps = isCallback ? ["return;"] : [...scope.jumps, "continue;", "break;", ...labelled];
  const inner = withLocals({ ...deeper(scope), jumps }, localsIn(bound));
  const header = writer.fill(head, { ...scope, depth: random.between(0, 1) });
  return `${label ? `${label}: ` : ""}${header}\n${body(inner)}${tail}`;
}

/** An accumulator with its own name in place of `@it`. */
function instanceOf(writer: Writer): Accumulator {
  const name = writer.namer()("@built");
  return JSON.parse(JSON.stringify(writer.random.pick(ACCUMULATORS)).replaceAll("@it", name)) as Accumulator;
}

function localsOf(templates: Accumulator["midway"] = {}): Local[] {
  return Object.entries(templates).map(([sort, template]) => ({ sort: sort as Sort, template }));
}

function accumulation(writer: Writer, scope: Scope): Written {
  const { random } = writer;
  const first = instanceOf(writer);
  const second = random.chance(0.25) ? instanceOf(writer) : undefined;
  const declared = [first, ...(second ? [second] : [])].map(({ declaration, gives }) =>
    writer.write({ code: declaration, gives }, { ...scope, depth: 0 }),
  );
  const loopCode = loop(writer, scope, (inner) => {
    const reading = withLocals(inner, localsOf(first.midway));
    const jump = (): string[] => (random.chance(0.18) ? [writer.fill("if (#bool) #jump", inner)] : []);
    const steps = [update(writer, first, inner)];
    if (second) steps.splice(random.between(0, 1), 0, update(writer, second, reading));
    if (scope.canDeny && random.chance(0.15)) steps.push(report(writer, reading, localsOf(first.midway)));
    return [...jump(), ...steps, ...jump()].join("\n");
  });
  return {
    code: [...declared.map(({ code }) => code), loopCode].join("\n"),
    locals: declared.flatMap(({ locals }) => locals),
  };
}

function update(writer: Writer, { updates, isKeyed }: Accumulator, scope: Scope): string {
  const { random } = writer;
  const step = (inner: Scope): string => writer.fill(random.pick(updates), { ...inner, depth: 1 });
  const guarded = (inner: Scope): string => `if (${writer.expression("bool", inner)}) {\n${step(inner)}\n}`;
  const nested = (): string =>
    loop(writer, scope, (inner) =>
      random.chance(0.3) ? `${writer.fill("if (#bool) #jump", inner)}\n${step(inner)}` : step(inner),
    );
  const once = [
    (): string => step(scope),
    (): string => step(scope),
    (): string => guarded(scope),
    (): string => narrowed(writer, scope, step),
    nested,
  ];
  const twice = [
    (): string => `${guarded(scope)} else {\n${step(scope)}\n}`,
    (): string => `${guarded(scope)}\n${step(scope)}`,
  ];
  return random.pick(isKeyed ? once : [...once, ...twice])();
}
