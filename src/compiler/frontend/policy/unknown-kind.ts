// Reports a kind that is not in `Kinds`. TypeScript's own error omits the kind, and repeats at each use of the object.
import ts from "typescript";
import { suggestionFor } from "../../../support/suggestions";
import { type Diagnostic, diagnostic } from "../../../model/diagnostic";
import { type Sources, spanOf } from "../sources";

const HELP = 'write "group/Kind", with no version; for a custom resource, first run "gatewright types" on its CRD';

/** The unknown kinds in a file's `match` and lookups. */
export function unknownKindsIn(sources: Sources, node: ts.Node): Diagnostic[] {
  const diagnostics = ts.isCallExpression(node) ? unknownKindsOfCall(sources, node) : [];
  node.forEachChild((child) => void diagnostics.push(...unknownKindsIn(sources, child)));
  return diagnostics;
}

function unknownKindsOfCall(sources: Sources, { expression, arguments: [first] }: ts.CallExpression): Diagnostic[] {
  const [signature] = sources.typeAt(expression).getCallSignatures();
  const declared = signature?.declaration?.typeParameters?.[0];
  const constraint = declared && ts.isTypeParameterDeclaration(declared) ? declared.constraint : undefined;
  if (first === undefined || constraint?.getText() !== "keyof Kinds") return [];
  const keys = sources.checker.getTypeFromTypeNode(constraint);
  if (!keys.isUnion() || !keys.types.every((key) => key.isStringLiteral())) return [];
  const kinds = keys.types.map(({ value }) => value);
  return kindsWritten(first)
    .filter(({ text }) => !kinds.includes(text))
    .map((literal) => {
      const message = `no kind is called "${literal.text}"${hintFor(literal.text, kinds)}`;
      return diagnostic("type-error", message, spanOf(sources, literal), HELP);
    });
}

function kindsWritten(node: ts.Node): ts.StringLiteralLike[] {
  if (ts.isStringLiteralLike(node)) return [node];
  if (ts.isArrayLiteralExpression(node)) return node.elements.flatMap(kindsWritten);
  if (ts.isObjectLiteralExpression(node)) return node.properties.flatMap(kindsWritten);
  return ts.isPropertyAssignment(node) && node.name.getText() === "match" ? kindsWritten(node.initializer) : [];
}

/** Authors most often omit or mistake the API group, so first compare the names without it. */
function hintFor(written: string, kinds: readonly string[]): string {
  const bareKind = (kind: string): string => kind.slice(kind.lastIndexOf("/") + 1).toLowerCase();
  const name = bareKind(written);
  const alike = kinds.filter((kind) => [bareKind(kind), `${bareKind(kind)}s`].includes(name));
  if (alike.length > 0) return `; did you mean ${alike.map((kind) => `"${kind}"`).join(" or ")}?`;
  const suggestion = suggestionFor(written, kinds);
  return suggestion.endsWith("?") ? suggestion : "";
}
