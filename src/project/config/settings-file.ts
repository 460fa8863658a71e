import { type ErrorCode, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { readFileText, whyNotText, whyUnreadable } from "../../manifests/files";
import { MAX_SETTINGS_MEBIBYTES, TOO_DEEP } from "../../manifests/limits";
import { Unreadable } from "../../manifests/unreadable";
import { reasonOf, UserError } from "../../support/errors";
import type { Json, JsonPath } from "../../support/json";
import { settingsValue } from "./settings-value";

/** A mistake in one part of a settings file. */
export interface ConfigDiagnostic {
  readonly path: JsonPath;
  readonly message: string;
}

/** Makes the paths of diagnostics about a nested value relative to its ancestor. */
export function withPathPrefix(prefix: JsonPath, diagnostics: readonly ConfigDiagnostic[]): ConfigDiagnostic[] {
  return diagnostics.map(({ path, message }) => ({ path: [...prefix, ...path], message }));
}

/** A YAML file that people write by hand: gatewright.yaml, or a fixture's params.yaml. */
export interface SettingsFile {
  readonly name: string;
  readonly value: Json;
  /** The position of a value, as "file:line:column". */
  placeOf(path: JsonPath): string;
  /** A scalar as it is written, without its quotes. The value of `1.30` is 1.3. */
  sourceOf(path: JsonPath): string | undefined;
  /** If there are any diagnostics, throws an error that lists them with their positions. */
  refuse(diagnostics: readonly ConfigDiagnostic[]): void;
}

const PLAINER_MESSAGES: Partial<Record<ErrorCode, string>> = {
  MULTIPLE_DOCS: "this file must hold one YAML document",
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

const HINTS = [
  [/^```/m, " (remove the Markdown fence)"],
  [/\u00a0/, " (the file holds no-break spaces, which YAML does not take for spaces)"],
] as const;

export function readSettingsFile(name: string): SettingsFile {
  const lineCounter = new LineCounter();
  const text = readText(name);
  const document = parseDocument(text, {
    lineCounter,
    prettyErrors: false,
    merge: true,
    stringKeys: true,
    uniqueKeys: false,
  });
  const placeAt = (offset: number): string => {
    const { line, col } = lineCounter.linePos(offset);
    return `${name}:${line}:${col}`;
  };
  const at = (offset: number, message: string): string => `${placeAt(offset)}: ${message}`;

  // A warning is an unknown tag or the like, which would otherwise be read as plain text.
  const [syntaxError] = [...document.errors, ...document.warnings];
  if (syntaxError !== undefined) {
    const message = PLAINER_MESSAGES[syntaxError.code] ?? syntaxError.message;
    const hint = HINTS.find(([sign]) => sign.test(text))?.[1] ?? "";
    throw new UserError(at(syntaxError.pos[0], message + hint));
  }

  let value: Json;
  try {
    value = settingsValue(document);
  } catch (error) {
    throw new UserError(error instanceof Unreadable ? at(error.offset, error.message) : `${name}: ${reasonOf(error)}`);
  }

  return {
    name,
    value,
    placeOf: (path) => placeAt(offsetOf(document.contents, path) ?? 0),
    sourceOf(path): string | undefined {
      const node = document.getIn(path, true);
      return isScalar(node) ? node.source : undefined;
    },
    refuse(diagnostics): void {
      if (diagnostics.length === 0) return;
      const placed = diagnostics.map(({ path, message }) => ({
        offset: offsetOf(document.contents, path) ?? 0,
        message,
      }));
      const lines = placed.sort((a, b) => a.offset - b.offset).map(({ offset, message }) => at(offset, message));
      throw new UserError(lines.join("\n"));
    },
  };
}

function readText(name: string): string {
  let text: string;
  try {
    text = readFileText(name, MAX_SETTINGS_MEBIBYTES);
  } catch (error) {
    throw new UserError(`${name}: ${whyUnreadable(error)}`);
  }
  const notText = whyNotText(text);
  if (notText !== undefined) throw new UserError(`${name}: ${notText}`);
  // The parser does not treat a lone carriage return as a line break, though YAML does.
  return text.replace(/\r(?!\n)/g, "\n");
}

/** The offset of the key or item at a path or, if the file lacks it, of its nearest ancestor. */
function offsetOf(node: unknown, [step, ...rest]: JsonPath): number | undefined {
  const startOf = (part: unknown): number | undefined => (isNode(part) ? part.range?.[0] : undefined);
  if (step === undefined) return undefined;
  if (isSeq(node)) return offsetOf(node.items[Number(step)], rest) ?? startOf(node.items[Number(step)]);
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
  return pair && (offsetOf(pair.value, rest) ?? startOf(pair.key));
}
