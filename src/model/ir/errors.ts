// The errors that JavaScript itself throws. Their wording differs between versions of Node, and often quotes source code
// or a position, so a policy that catches one sees a fixed message on every engine.

export interface EngineError {
  readonly name: string;
  readonly message: string;
}

export const ENGINE_ERRORS = {
  TypeError: { name: "TypeError", message: "a value is undefined or has the wrong type" },
  RangeError: { name: "RangeError", message: "a value is out of range" },
  SyntaxError: { name: "SyntaxError", message: "invalid syntax" },
  URIError: { name: "URIError", message: "URI malformed" },
  InvalidCharacterError: { name: "InvalidCharacterError", message: "Invalid character" },
  JSON: { name: "SyntaxError", message: "invalid JSON" },
  URL: { name: "TypeError", message: "Invalid URL" },
  version: { name: "TypeError", message: "Invalid version" },
  range: { name: "TypeError", message: "Invalid range" },
} as const satisfies Record<string, EngineError>;

export type EngineErrorKind = keyof typeof ENGINE_ERRORS;

/** What a policy sees of an error that a builtin or the SDK has thrown. */
export function withFixedMessage({ name, message }: EngineError): EngineError {
  const all: readonly EngineError[] = Object.values(ENGINE_ERRORS);
  const known = all.find((error) => error.message === message);
  if (known) return known;
  // The messages about a pattern or a BigInt quote it, so they may mention JSON too.
  if (name === "SyntaxError" && /^(?!Invalid regular|Cannot convert)[^]*JSON/.test(message)) return ENGINE_ERRORS.JSON;
  if (name.startsWith("RE2")) return ENGINE_ERRORS.SyntaxError;
  return all.find((error) => error.name === name) ?? ENGINE_ERRORS.TypeError;
}
