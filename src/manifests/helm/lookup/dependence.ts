// Finds the lines of a template whose output may depend on `lookup`: through a variable, a condition or another template.
import { positionAt } from "../../lines";
import type { SourceFile } from "../../manifest";
import { type Line, outlineOfTemplate } from "../outline";
import { type Action, actionsIn } from "../syntax";
import { callsLookup } from "./redirect";

const OPENS_BLOCK = ["if", "with", "range", "define", "block"];

export class LookupDependence {
  /** The quoted names of the defined templates that may call it. */
  private readonly callers = new Set<string>();
  private readonly isReachedByTpl: boolean;

  /** `tplSources` are the values and files that the templates may render. */
  constructor(templates: readonly string[], tplSources: readonly string[]) {
    this.isReachedByTpl = tplSources.some(callsLookup);
    const definitions = templates.flatMap(definitionsIn);
    for (let known = -1; known < this.callers.size;) {
      known = this.callers.size;
      for (const { name, body } of definitions) if (body.some((one) => this.mayCall(one))) this.callers.add(name);
    }
  }

  /** The lines that have such an action, or that are in a block under one. */
  linesOf(template: SourceFile): Set<number> {
    const [lines, variables] = [new Set<number>(), new Set<string>()];
    const blocks: boolean[] = [];
    let previousEnd = 0;
    for (const action of actionsIn(template.text)) {
      const { tokens, start, end } = action;
      const isInBlock = blocks.includes(true);
      const depends = this.mayCall(action) || tokens.some((token) => variables.has(token.split(".")[0] ?? ""));
      if (isInBlock || depends) {
        const last = positionAt(template, end - 1).line;
        for (let line = positionAt(template, isInBlock ? previousEnd : start).line; line <= last; line++)
          lines.add(line);
        for (const variable of variablesSetBy(action)) variables.add(variable);
      }
      if (tokens[0] === "end") blocks.pop();
      else if (tokens[0] === "else") blocks.push(blocks.pop() === true || depends);
      else if (OPENS_BLOCK.includes(tokens[0] ?? "")) blocks.push(depends);
      previousEnd = end;
    }
    return lines;
  }

  /** Those lines, and the keys above them, because a finding about a mapping may be about any part of it. */
  enclosingLinesOf(template: SourceFile): Set<number> {
    const dependent = [...this.linesOf(template)];
    const enclosing = (siblings: readonly Line[], end: number): number[] =>
      siblings.flatMap(({ position: { line }, pieces, children }, index) => {
        const next = siblings[index + 1]?.position.line ?? end;
        const isOpen = children.length > 0 || /[:|>-]$/.test(pieces.at(-1) ?? "");
        if (!isOpen || !dependent.some((one) => one >= line && one < next)) return [];
        // A document has the line of its first key.
        return [...(pieces[0] === "---" ? [] : [line]), ...enclosing(children, next)];
      });
    return new Set([...dependent, ...enclosing(outlineOfTemplate(template.text), Infinity)]);
  }

  private mayCall({ tokens }: Action): boolean {
    return tokens.some((token, index) => {
      if (token !== "include" && token !== "template")
        return token === "lookup" || (token === "tpl" && this.isReachedByTpl);
      const name = tokens[index + 1] ?? "";
      // A name that is computed may be any.
      return !name.startsWith('"') || this.callers.has(name);
    });
  }
}

function definitionsIn(template: string): { name: string; body: Action[] }[] {
  const definitions: { name: string; body: Action[] }[] = [];
  const open: string[] = [];
  for (const action of actionsIn(template)) {
    const [keyword = "", name = ""] = action.tokens;
    if (open[0] === "define") definitions.at(-1)?.body.push(action);
    if (keyword === "define") definitions.push({ name, body: [] });
    if (keyword === "end") open.pop();
    else if (OPENS_BLOCK.includes(keyword)) open.push(keyword);
  }
  return definitions;
}

/** Those before an assignment, and a dictionary that is changed in place. */
function variablesSetBy({ tokens }: Action): string[] {
  const assignment = tokens.findIndex((token) => token === ":=" || token === "=");
  return tokens.filter(
    (token, index) =>
      /^\$\w+$/.test(token) && (index < assignment || /^(set|unset|merge\w*)$/.test(tokens[index - 1] ?? "")),
  );
}
