import ts from "typescript";

/**
 * The token at which V8 reports an error when using the value of `node` throws. The reference engine reads the line
 * from V8's stack trace, so a compiled failure must report the same line.
 */
export function throwSiteOf(node: ts.Node): ts.Node {
  if (ts.isPropertyAccessExpression(node))
    return ts.isOptionalChain(node) || followsCall(node.expression) ? lastTokenOf(node.expression) : node.name;
  if (ts.isElementAccessExpression(node)) return lastTokenOf(node.expression);
  if (ts.isCallExpression(node)) return lastTokenOf(node.expression);
  if (ts.isObjectBindingPattern(node)) return node.elements[0] ?? node;
  if (ts.isArrayBindingPattern(node))
    return ts.isVariableDeclaration(node.parent) && node.parent.initializer
      ? throwSiteOf(node.parent.initializer)
      : node;
  return isTransparent(node) ? throwSiteOf(node.expression) : node;
}

/** After the first call in a chain, V8 reports the token before a dot instead of the name after it. */
function followsCall(node: ts.Node): boolean {
  if (ts.isOptionalChain(node)) return false;
  const isLink = isTransparent(node) || ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
  return isLink ? followsCall(node.expression) : ts.isCallExpression(node);
}

function lastTokenOf(node: ts.Node): ts.Node {
  return isTransparent(node) ? lastTokenOf(node.expression) : (node.getLastToken() ?? node);
}

type Transparent =
  | ts.ParenthesizedExpression
  | ts.AssertionExpression
  | ts.SatisfiesExpression
  | ts.NonNullExpression
  | ts.ExpressionWithTypeArguments;

/** Whether a node has no meaning at run time beyond the expression inside it. */
export function isTransparent(node: ts.Node): node is Transparent {
  return [
    ts.isParenthesizedExpression,
    ts.isAssertionExpression,
    ts.isSatisfiesExpression,
    ts.isNonNullExpression,
    ts.isExpressionWithTypeArguments,
  ].some((is) => is(node));
}
