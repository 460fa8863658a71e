// The little of Go's template syntax that is needed to find calls in a chart.

const STRING = /"(?:[^"\\\n]|\\.)*"|`[^`]*`/.source;

/** An action that is not a comment. In a values file, its quotation marks may be escaped. */
export const ACTION = new RegExp(String.raw`\{\{(?!-?\s*/\*)(?:${STRING}|\\.|[^"\x60\\])*?\}\}`, "gs");

/** The tokens of an action: strings, names, parentheses, pipes, assignments and the closing braces. */
export const TOKEN = new RegExp(String.raw`${STRING}|\\.|[$.\w]+|[()|]|:?=|(?:\s-)?\}\}$`, "gs");

export interface Action {
  readonly start: number;
  readonly end: number;
  readonly tokens: readonly string[];
}

export function actionsIn(template: string): Action[] {
  return [...template.matchAll(ACTION)].map(({ 0: text, index }) => ({
    start: index,
    end: index + text.length,
    tokens: text.match(TOKEN) ?? [],
  }));
}
