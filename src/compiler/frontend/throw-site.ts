import ts from "typescript";

/**
 * The token that V8 blames when using the value of `node` throws. The reference engine reads the line from V8's stack,
 * so a compiled failure must name the same one.
 */
export function throwSiteOf(node: ts.Node): ts.Node {
  if (ts.isPropertyAccessExpression(node)) return node.name;
  if (ts.isElementAccessExpression(node)) return lastTokenOf(node.expression);
  if (ts.isCallExpression(node))
    return ts.isIdentifier(node.expression) || ts.isPropertyAccessExpression(node.expression)
      ? throwSiteOf(node.expression)
      : lastTokenOf(node.expression);
  if (ts.isObjectBindingPattern(node)) return node.elements[0] ?? node;
  if (ts.isArrayBindingPattern(node))
    return ts.isVariableDeclaration(node.parent) && node.parent.initializer
      ? throwSiteOf(node.parent.initializer)
      : node;
  return isTransparent(node) ? throwSiteOf(node.expression) : node;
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
